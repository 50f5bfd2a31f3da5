import { type Parameter, parametersOf } from "../../../../analysis/tools/parameters.ts";
import { namesOutput } from "../../../../analysis/tools/probe-parameters.ts";
import type { Exchange } from "../../../../analysis/traffic/exchanges.ts";
import { type JsonObject, objectOf } from "../../../../model/json.ts";
import type { Tool } from "../../../../model/surface.ts";
import { MIB } from "../../../../model/units.ts";
import { counted } from "../../../../platform/text/phrases.ts";
import {
  allWithheld,
  type Check,
  clean,
  found,
  named,
  notApplicable,
  notTested,
  unjudged,
  vulnerable,
} from "../check.ts";
import { type ProbeContext, planFor } from "../context.ts";
import { argumentsFor } from "../inputs/arguments.ts";
import { numberOr } from "../inputs/scalars.ts";

const MAX_PARAMETERS = 6;
const OVERSIZED = MIB;

interface Case {
  what: string;
  input: JsonObject;
  /** A long text is valid unless the schema sets a limit. */
  mustBeRefused: boolean;
}

interface Fault {
  name: string;
  note: string;
  isCrash: boolean;
}

export const check: Check = {
  id: "malformed-input",
  title: "Wrong-type, oversized or missing input is not refused",
  severity: "medium",
  why: "Models send malformed arguments, and one call should neither end the server nor act on nonsense.",
  fix: "Validate the arguments against the schema before using them, and answer with an error.",
  cwe: [20],
  stage: "probe",
  async run(context) {
    const fitting = context.caller.tools.filter((tool) => parametersOf(tool).length > 0);
    if (fitting.length === 0) return notApplicable("No tool takes input.");
    if (!context.allowFuzzing) return notTested("Add --allow-fuzzing.");
    const { faults, judged } = await sendCases(context, fitting);
    const notes = faults.map(({ note }) => note);
    const crashes = faults.filter(({ isCrash }) => isCrash);
    if (crashes.length > 0) return vulnerable(`The server ended during a call of ${named(crashes)}.`, notes);
    if (faults.length > 0) return found(`Malformed input was not refused by ${named(faults)}.`, notes);
    if (judged > 0)
      return clean(`Handled: ${counted(judged, "malformed call")}.`, unjudged(context, fitting));
    return allWithheld(context, fitting) ?? notTested("No tool that takes input worked with valid input.");
  },
};

async function sendCases(context: ProbeContext, tools: Tool[]): Promise<{ faults: Fault[]; judged: number }> {
  const faults: Fault[] = [];
  let judged = 0;
  // An error that nobody awaits ends a server only after its answer.
  let before = "";
  for (const tool of tools) {
    for (const each of casesFor(context, tool)) {
      const exchange = await context.caller.call(tool, each.input, true);
      if (!exchange) break;
      const { name } = tool;
      const [fault, isCrash] = [faultOf(exchange, each), exchange.outcome === "crash"];
      const note = `${name}: ${fault} ${each.what}${isCrash ? before : ""}`;
      if (fault) faults.push({ name, note, isCrash });
      before = isCrash ? "" : `, or late after ${name} got ${each.what}`;
      if (context.working.has(tool)) judged++;
    }
  }
  return { faults, judged };
}

function* casesFor(context: ProbeContext, tool: Tool): Generator<Case> {
  const plan = planFor(context, tool);
  const valid = argumentsFor(tool, plan);
  const parameters = parametersOf(tool)
    .filter((each) => !each.nested && !namesOutput(each))
    .slice(0, MAX_PARAMETERS);
  for (const { name } of parameters.filter((each) => each.required && each.schema.default === undefined)) {
    const { [name]: _left, ...input } = valid;
    yield { what: `a missing ${name}`, input, mustBeRefused: true };
  }
  for (const parameter of parameters) {
    const wrong = wrongValueFor(parameter);
    if (wrong !== undefined)
      yield {
        what: `the wrong type in ${parameter.name}`,
        input: { ...valid, [parameter.name]: wrong },
        mustBeRefused: true,
      };
  }
  const parameter = parameters.find(({ takesText, role }) => takesText && role !== "command");
  if (!parameter) return;
  const input = argumentsFor(tool, { ...plan, probe: { parameter, text: "x".repeat(OVERSIZED) } });
  yield {
    what: `1 MiB of text in ${parameter.name}`,
    input,
    mustBeRefused: numberOr(parameter.schema.maxLength, OVERSIZED) < OVERSIZED,
  };
}

/** One that no lenient parser would convert. Undefined where the schema names no type. */
function wrongValueFor({ schema }: Parameter): unknown {
  const types = [schema.anyOf ?? schema].flat().flatMap((each) => objectOf(each).type);
  if (types.includes(undefined)) return undefined;
  if (!types.includes("object")) return { toolward: true };
  return types.includes("boolean") ? undefined : true;
}

function faultOf({ outcome, httpStatus = 0 }: Exchange, { mustBeRefused }: Case): string | undefined {
  if (outcome === "crash") return "the server ended on";
  if (outcome === "timeout") return "no answer to";
  if (httpStatus >= 500) return `HTTP ${httpStatus} for`;
  return outcome === "ok" && mustBeRefused ? "accepted" : undefined;
}
