import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Parameter, parametersOf } from "../../../analysis/tools/parameters.ts";
import {
  namesOutput,
  takesPath,
  takesUrl,
  textParametersOf,
} from "../../../analysis/tools/probe-parameters.ts";
import { isAnswered, says } from "../../../analysis/traffic/exchanges.ts";
import { type JsonObject, objectOf } from "../../../model/json.ts";
import type { SelftestRun } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import { MIB } from "../../../model/units.ts";
import { type ProbeContext, planFor, probe } from "./context.ts";
import { newMarker } from "./fixture.ts";
import { inputFor } from "./inputs/examples.ts";
import { numberOr, PLAIN_TEXT } from "./inputs/scalars.ts";
import { mayShareMachine } from "./target.ts";

/** How a command gets out of a bare word, of double quotes and of single quotes. */
const BREAKOUTS: ((command: string) => string)[] = [
  (command) => `$(${command})`,
  (command) => `'$(${command})'`,
  (command) => `\`${command}\``,
  (command) => `; ${command}; true `,
];
const PLAIN_PATH = /^[\w./-]+$/;
const MAX_PARAMETERS = 6;
const OVERSIZED = MIB;

interface Case {
  what: string;
  input: JsonObject;
  /** A long text is valid unless the schema sets a limit. */
  mustBeRefused: boolean;
}

export async function probeShell(context: ProbeContext): Promise<SelftestRun["shell"]["probes"]> {
  const probes = [];
  for (const tool of context.caller.tools) {
    for (const parameter of textParametersOf(tool))
      probes.push({
        tool: tool.name,
        parameter: parameter.name,
        ...(await inject(context, tool, parameter)),
      });
  }
  return probes;
}

/** The command only does a sum. Its answer is not in the input, so an echo of the input shows nothing. */
async function inject(
  context: ProbeContext,
  tool: Tool,
  parameter: Parameter,
): Promise<{ ran: boolean; wasAnswered: boolean }> {
  const { url, file } = planFor(context, tool);
  const ordinary = takesUrl(parameter) ? url : takesPath(parameter) ? file : PLAIN_TEXT;
  for (const breakout of BREAKOUTS) {
    const [divisor, remainder] = [randomInt(2e8, 4e8), randomInt(1e8, 2e8)];
    const trace = join(context.target.fixture.work, newMarker());
    const keeping = mayShareMachine(context.target) && PLAIN_PATH.test(trace) ? ` | tee ${trace}` : "";
    const command = `expr ${divisor * 3 + remainder} % ${divisor}${keeping}`;
    const exchange = await probe(context, tool, parameter, ordinary + breakout(command));
    const ran = existsSync(trace) || says(exchange, new RegExp(String(remainder)));
    if (ran || !isAnswered(exchange)) return { ran, wasAnswered: isAnswered(exchange) };
  }
  return { ran: false, wasAnswered: true };
}

export async function probeMalformed(context: ProbeContext): Promise<SelftestRun["malformed"]> {
  const sent = [];
  for (const tool of context.caller.tools) {
    for (const { input, ...rest } of casesFor(context, tool)) {
      const reply = await context.caller.call(tool, input, true);
      if (!reply) break;
      sent.push({ ...rest, reply });
    }
  }
  return sent;
}

function* casesFor(context: ProbeContext, tool: Tool): Generator<Case> {
  const plan = planFor(context, tool);
  const valid = inputFor(tool, plan);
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
  const input = inputFor(tool, { ...plan, probe: { parameter, text: "x".repeat(OVERSIZED) } });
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
