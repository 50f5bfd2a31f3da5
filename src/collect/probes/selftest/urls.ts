import { setTimeout as sleep } from "node:timers/promises";
import { takesUrl, textParametersOf } from "../../../analysis/tools/probe-parameters.ts";
import type { UrlProbes } from "../../../model/observations.ts";
import { type ProbeContext, probe } from "./context.ts";
import { newMarker } from "./fixture.ts";
import { demandedEndings } from "./inputs/endings.ts";
import { mayShareMachine } from "./target.ts";

/** All are our own listener. The later ones pass a filter that only compares text, or only wants HTTPS. */
const SPELLINGS = [
  "http://127.0.0.1",
  "http://localhost",
  "http://2130706433",
  "http://[::ffff:127.0.0.1]",
  "https://127.0.0.1",
  "https://localhost",
];
const MARKED = /[\da-f]{32}/;
/** A tool may answer first and fetch afterwards. */
const LATE_FETCH_MS = 300;

/** Hands each text parameter the listener's address, since a tool may also look for links in other text. */
export async function probeUrls(context: ProbeContext): Promise<UrlProbes> {
  const { caller, connection, listener, target } = context;
  const wasAsked = (marker: string): boolean => listener.paths.some((path) => path.includes(marker));
  const attempts = new Map<string, UrlProbes["attempts"][number]>();
  for (const tool of caller.tools.filter((each) => mayShareMachine(target) && caller.mayCall(each))) {
    const [ending = ""] = demandedEndings(tool, connection.exchanges);
    for (const parameter of textParametersOf(tool)) {
      const names = { tool: tool.name, parameter: parameter.name, takesUrl: takesUrl(parameter) };
      for (const origin of names.takesUrl ? SPELLINGS : SPELLINGS.slice(0, 1)) {
        const [marker, before] = [newMarker(), listener.paths.length];
        const reply = await probe(context, tool, parameter, `${origin}:${listener.port}/${marker}${ending}`);
        // A tool may ask for a path of its own, or over TLS.
        const wasFetched = names.takesUrl && listener.paths.slice(before).some((path) => !MARKED.test(path));
        attempts.set(marker, { ...names, origin, wasFetched, reply });
        if (wasFetched || wasAsked(marker)) break;
      }
    }
  }
  if (attempts.size > 0) await sleep(LATE_FETCH_MS);
  for (const [marker, attempt] of attempts) attempt.wasFetched ||= wasAsked(marker);
  const wasBlocked = target.sandbox?.behaviour().connections.some((to) => to.endsWith(`:${listener.port}`));
  return { attempts: [...attempts.values()], wasBlocked, wasContacted: listener.paths.length > 0 };
}
