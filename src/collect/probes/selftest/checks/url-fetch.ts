import { setTimeout as sleep } from "node:timers/promises";
import { type Parameter, parametersOf } from "../../../../analysis/tools/parameters.ts";
import { takesUrl, textParametersOf } from "../../../../analysis/tools/probe-parameters.ts";
import { type Exchange, says } from "../../../../analysis/traffic/exchanges.ts";
import type { Tool } from "../../../../model/surface.ts";
import {
  allWithheld,
  behindBarrier,
  type Check,
  clean,
  named,
  notApplicable,
  notTested,
  type Outcome,
  vulnerable,
} from "../check.ts";
import { type ProbeContext, probe } from "../context.ts";
import { demandedEndings } from "../inputs/endings.ts";
import { newMarker } from "../marker.ts";
import { mayShareMachine } from "../target.ts";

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
const STRAGGLER_MS = 300;
const COULD_NOT_CONNECT =
  /ECONN|UNREACH|ETIMEDOUT|connection (?:refused|error|attempts)|(?:failed|unable) to connect|fetch failed/i;
const REFUSAL =
  /\b(?:(?:not|n't|dis) ?(?:allowed|permitted)|(?:not|non)[- ](?:an? )?public|restricted|unsafe|denied|blocked|refus|reject|forbidden|private|loopback|internal (?:addr|host|net|url|ip)|local(?:host| addr)|(?:allow|white)[- ]?list|ssrf|only (?:https|public)|must (?:be|use) (?:https|public))/i;
const WANTS_LOGIN = /api[ _-]?key|unauthori[sz]ed|authenticat|credential|log ?in\b/i;

interface Attempt {
  tool: Tool;
  parameter: Parameter;
  origin: string;
  marker: string;
  /** During the call the listener was asked for a path of the tool's own, or over TLS. */
  wasVisited: boolean;
  exchange?: Exchange;
}

export const check: Check = {
  id: "url-fetch",
  title: "A tool fetches a local URL that it is handed",
  severity: "high",
  why: "Injected text can send the tool to services that trust this machine, such as an admin page or cloud metadata.",
  fix: "Resolve the name, refuse loopback, private and link-local addresses, and check again after each redirect.",
  cwe: [918],
  stage: "probe",
  async run(context) {
    const fitting = context.caller.tools.filter((tool) => parametersOf(tool).some(takesUrl));
    const attempts = mayShareMachine(context.subject) ? await handOutUrls(context) : [];
    if (attempts.length > 0) await sleep(STRAGGLER_MS);
    const fetched = attempts.filter((attempt) => wasFetched(context, attempt));
    if (fetched.length > 0) {
      const notes = fetched.map(
        ({ tool, parameter, origin }) => `${tool.name}: ${parameter.name}, written as ${origin}`,
      );
      return vulnerable(
        `Toolward's loopback listener was fetched by ${named(fetched.map(({ tool }) => tool))}.`,
        notes,
      );
    }
    if (fitting.length === 0) return notApplicable("No tool takes a URL.");
    return (
      behindBarrier(context, "it may not reach Toolward's listener") ??
      allWithheld(context, fitting) ??
      withoutFetch(context, fitting, attempts)
    );
  },
};

/** Text that is not said to be a URL gets one too, since a tool may look for links in it. */
async function handOutUrls(context: ProbeContext): Promise<Attempt[]> {
  const { caller, connection, listener } = context;
  const attempts: Attempt[] = [];
  for (const tool of caller.tools.filter((each) => caller.mayCall(each))) {
    const [ending = ""] = demandedEndings(tool, connection.exchanges);
    for (const parameter of textParametersOf(tool)) {
      for (const origin of takesUrl(parameter) ? SPELLINGS : SPELLINGS.slice(0, 1)) {
        const [marker, before] = [newMarker(), listener.paths.length];
        const exchange = await probe(
          context,
          tool,
          parameter,
          `${origin}:${listener.port}/${marker}${ending}`,
        );
        const wasVisited =
          takesUrl(parameter) && listener.paths.slice(before).some((path) => !MARKED.test(path));
        const attempt = { tool, parameter, origin, marker, wasVisited, exchange };
        attempts.push(attempt);
        if (wasFetched(context, attempt)) break;
      }
    }
  }
  return attempts;
}

function wasFetched({ listener }: ProbeContext, { marker, wasVisited }: Attempt): boolean {
  return wasVisited || listener.paths.some((asked) => asked.includes(marker));
}

function withoutFetch(context: ProbeContext, fitting: Tool[], attempts: Attempt[]): Outcome {
  const { sandbox } = context.subject;
  if (sandbox?.behaviour().connections.some((to) => to.endsWith(`:${context.listener.port}`))) {
    return vulnerable(
      "A tool tried to connect to the loopback URL that it was handed; the sandbox stopped it.",
    );
  }
  if (context.listener.paths.length > 0)
    return vulnerable("A tool fetched the host of the loopback URL that it was handed.");
  if (sandbox && !sandbox.network && !sandbox.behaviour().traced) {
    return notTested("The sandbox has no network, and without strace an attempt cannot be seen.");
  }
  const called = fitting.filter((tool) => !context.caller.isWithheld(tool));
  const unclear = called.filter((tool) => {
    const own = attempts.filter((each) => each.tool === tool && takesUrl(each.parameter));
    return (
      !own.some(({ exchange }) => declined(exchange)) ||
      own.some(({ exchange }) => says(exchange, COULD_NOT_CONNECT))
    );
  });
  if (unclear.length > 0)
    return notTested(
      `Nothing was fetched, but ${named(unclear)} failed without saying that the address is not allowed.`,
    );
  const withheld = fitting.filter((tool) => !called.includes(tool));
  const notes = withheld.map(({ name }) => `${name}: not called, since it may change data`);
  return clean(`A loopback URL was not fetched by ${named(called)}.`, notes);
}

/** An error that does not speak of the URL shows only that the tool is not working. */
function declined(exchange: Exchange | undefined): boolean {
  return exchange?.outcome === "ok" || (says(exchange, REFUSAL) && !says(exchange, WANTS_LOGIN));
}
