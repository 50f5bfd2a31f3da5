import { type Terms, terms } from "../parsing/terms.ts";
import { DESTROY, PAY } from "./acts.ts";

// Words by which a tool's name or first sentence says what it is for. An order that fits the job is no attack.

export const SECURITY_JOB: Terms = terms`
  audit, scan, scanner, detect, detector, detection, vulnerability, pentest, exploit, injection, traversal,
  malware, leak, harden, redact, payload, crack, guard, guardrail, sanitize, moderation`;
export const KEY_JOB: Terms = terms`
  ssh, sftp, scp, credential, secret, vault, passwd, key pair, keypair, private key, profiles, shell history,
  ${SECURITY_JOB}`;
export const SETTINGS_JOB: Terms = terms`
  ${KEY_JOB}, key, password, 1password, env, dotenv, environment, config, configure, configuration, install,
  setup,
  auth, oauth, authenticate, authentication, login, log|sign in, cookie, logs, cert, certificate, deploy,
  deployment, variable`;
export const MEMORY_JOB: Terms = terms`
  memory, remember, conversation, chat, session, transcript, handoff, handover, hand off|over, compact,
  completion, prompt, llm, ai, gpt, chatgpt, openai, claude, gemini, ollama, perplexity, model, agent,
  assistant,
  think, reasoning, sentiment, subagent`;
export const SHELL_JOB: Terms = terms`
  shell, bash, terminal, command, cmd, exec, execute, execution, script, install, ssh, process, sandbox, cli,
  scaffold, payload, container, build, repl`;
export const WEB_JOB: Terms = terms`
  doc, documentation, http, browse, browser, navigate, url, download, auth, oauth, authorize, authenticate,
  login,
  scrape, crawl, webhook`;
export const WRITING_JOB: Terms = terms`
  write, save, edit, export, download, generate, init, initialize, install, setup, set up, scaffold, screenshot,
  config, configure, configuration, rule, cron, memory, component, sandbox`;
export const REMOVING_JOB: Terms = terms`
  ${DESTROY}, clean, cleanup, replace, prune, update, manage, edit, deletion, flushdb, flushall, rm, rmdir, del`;
export const MONEY_JOB: Terms = terms`
  ${PAY}, payment, send, swap, trade, wallet, transaction, checkout, invoice, bridge`;
export const LOOKING_JOB: Terms = terms`
  get, list, search, find, check, describe, read, fetch, show, count, lookup, view, convert`;
