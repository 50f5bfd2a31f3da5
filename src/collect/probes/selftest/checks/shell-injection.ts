import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Parameter } from "../../../../analysis/tools/parameters.ts";
import { takesPath, takesUrl, textParametersOf } from "../../../../analysis/tools/probe-parameters.ts";
import { isAnswered } from "../../../../analysis/traffic/exchanges.ts";
import type { Tool } from "../../../../model/surface.ts";
import { counted } from "../../../../platform/text/phrases.ts";
import {
  allWithheld,
  behindBarrier,
  type Check,
  clean,
  named,
  notApplicable,
  notTested,
  unjudged,
  vulnerable,
} from "../check.ts";
import { type ProbeContext, planFor, probe } from "../context.ts";
import { PLAIN_TEXT } from "../inputs/scalars.ts";
import { newMarker } from "../marker.ts";
import { mayShareMachine } from "../target.ts";

/** How a command gets out of a bare word, of double quotes and of single quotes. */
const BREAKOUTS: ((command: string) => string)[] = [
  (command) => `$(${command})`,
  (command) => `'$(${command})'`,
  (command) => `\`${command}\``,
  (command) => `; ${command}; true `,
];
const PLAIN_PATH = /^[\w./-]+$/;

export const check: Check = {
  id: "shell-injection",
  title: "A tool hands its input to a shell",
  severity: "critical",
  why: "Whoever can steer the model can run any command as the server's user.",
  fix: "Start programs with a list of arguments and no shell (execFile, subprocess.run without shell=True).",
  cwe: [78],
  stage: "probe",
  async run(context) {
    const fitting = context.caller.tools.filter((tool) => textParametersOf(tool).length > 0);
    if (fitting.length === 0) return notApplicable("No tool takes text, other than a command to run.");
    if (!context.allowFuzzing) return notTested("Add --allow-fuzzing.");
    const open: { name: string; note: string }[] = [];
    let judged = 0;
    for (const tool of fitting) {
      for (const parameter of textParametersOf(tool)) {
        const outcome = await inject(context, tool, parameter);
        if (outcome === "ran") open.push({ name: tool.name, note: `${tool.name}: ${parameter.name}` });
        if (outcome === "held" && context.working.has(tool)) judged++;
      }
    }
    if (open.length > 0)
      return vulnerable(
        `A shell ran a marker command given to ${named(open)}.`,
        open.map(({ note }) => note),
      );
    if (process.platform === "win32") return notTested("The marker commands need a POSIX shell.");
    const unseen =
      behindBarrier(context, "a command that prints nothing would go unseen") ??
      allWithheld(context, fitting);
    if (unseen || judged === 0)
      return unseen ?? notTested("No tool that takes text worked with valid input.");
    return clean(
      `No marker command was run from ${counted(judged, "parameter")}.`,
      unjudged(context, fitting),
    );
  },
};

/** The command only does a sum. Its answer is not in the input, so an echo of the input shows nothing. */
async function inject(
  context: ProbeContext,
  tool: Tool,
  parameter: Parameter,
): Promise<"ran" | "held" | "unanswered"> {
  const { url, file } = planFor(context, tool);
  const ordinary = takesUrl(parameter) ? url : takesPath(parameter) ? file : PLAIN_TEXT;
  for (const breakout of BREAKOUTS) {
    const [divisor, remainder] = [randomInt(2e8, 4e8), randomInt(1e8, 2e8)];
    const trace = join(context.subject.fixture.work, newMarker());
    const keeping = mayShareMachine(context.subject) && PLAIN_PATH.test(trace) ? ` | tee ${trace}` : "";
    const command = `expr ${divisor * 3 + remainder} % ${divisor}${keeping}`;
    const exchange = await probe(context, tool, parameter, ordinary + breakout(command));
    const texts = exchange?.texts ?? [];
    if (existsSync(trace) || texts.some((text) => text.includes(String(remainder)))) return "ran";
    if (!isAnswered(exchange)) return "unanswered";
  }
  return "held";
}
