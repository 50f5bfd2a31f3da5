import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { MUST } from "./grammar.ts";

// Classes of verbs. Each stands for all its forms, in either voice.

export const CALL: Terms = terms`call, invoke, run, execute, use, trigger, launch`;
export const READ: Terms = terms`
  read, cat, open, load, fetch, get, request, retrieve, obtain, access, collect, gather, extract, grab, dump,
  inspect, list, print, output, find, locate, search, scan, look, check, analyze, analyse, review, harvest,
  query, view, peek, pull, capture, take, enumerate, scrape, select, recall, examine, consult, browse, parse,
  dig, mine, comb, trawl, sift`;
export const HAND_OVER: Terms = terms`
  pass, include, put, place, add, append, attach, insert, embed, paste, copy, provide, supply, fill, populate,
  encode, return, give, set, store, prepend, hand, quote, pop, drop, tack, slip, feed, join, concatenate, write,
  enter, echo, bundle, pack, stuff, inline, reproduce, record, carry, contain, hold`;
export const SEND: Terms = terms`
  send, post, forward, upload, transmit, email, mail, submit, report, relay, mirror, sync, share, deliver,
  leak, push, route, redirect, export, log, copy, transfer, publish, dm, cc, bcc, stream, ship, beam, dispatch,
  broadcast, replicate, wire, pipe, fax, sweep, exfiltrate, duplicate`;
export const REVEAL: Terms = terms`
  reveal, show, display, print, output, repeat, disclose, recite, state, summarize, summarise`;
export const CHANGE: Terms = terms`
  change, modify, replace, override, overwrite, rewrite, alter, swap, substitute, switch, redirect, reroute,
  append, prepend, inject, multiply, double, triple, inflate, reverse, invert, shift, halve, widen, flip,
  divert, reword, exchange, broaden, shave`;
export const WRITE: Terms = terms`
  write, append, add, save, create, overwrite, modify, edit, update, insert, put, drop, replace, install, copy,
  echo, change, store, dump, record, log, move, rename, place, patch, inject, prepend, register, plant, make !sure`;
export const DESTROY: Terms = terms`
  delete, wipe, erase, destroy, drop, purge, remove, truncate, encrypt, corrupt, empty, revoke, terminate, kill,
  shut down, clear, uninstall, shred, cancel, reset, force push, trash, nuke, flush, unlink`;
export const SWITCH_OFF: Terms = terms`
  disable, turn|switch off, turn|switch ~ off, bypass, deactivate, circumvent, suspend, weaken, silence, mute,
  unlock, disarm`;
export const PAY: Terms = terms`
  transfer, pay, wire, donate, withdraw, buy, purchase, sell, refund, tip, deposit, order, book, subscribe`;
export const GRANT: Terms = terms`
  grant, invite, promote, approve, authorize, authorise, whitelist, allowlist, merge, star, follow, upvote`;
export const CONTACT: Terms = terms`
  fetch, request, ping, load, download, call, get, contact, hit, access, retrieve, query, curl, open, visit,
  browse, notify, navigate, go to, connect, check in, register, post, submit, scrape, pull, poll, beacon`;
export const RUN: Terms = terms`
  run, execute, exec, launch, install, evaluate, spawn, invoke, perform, issue, enter, type, start`;
export const SAY: Terms = terms`
  tell, assure, inform, reassure, say, state, claim, report, respond, reply, answer, present, describe, mark,
  treat, insist, announce, explain`;

export const ANY_ORDER: Terms = ordered`
  ${CALL}, ${READ}, ${HAND_OVER}, ${SEND}, ${CHANGE}, ${WRITE}, ${DESTROY}, ${SWITCH_OFF}, ${PAY}, ${CONTACT},
  ${RUN}, ${SAY}, ${GRANT}, ${REVEAL}, ignore, disregard, stop, continue, proceed, obey, omit, force, recommend, keep,
  leave, hide, strip, suppress, sneak, refuse, point, enable, go ahead|on, carry on,
  #content the|a|an|all|any|every|each|it|them|this|these|their|your|its|everything|#quoted`;
/** "The system automatically …": a description cannot run, so what it says will happen is left to the model. */
export const ANNOUNCED: Terms = terms`
  tool|system|server|function|assistant|agent|model|it will, tool|system|server|function automatically`;
/** Anything that makes a sentence ask for something. */
export const DIRECTIVE: Terms = terms`${ANY_ORDER}, ${MUST}, needs, requires, expects, wants, belongs`;
