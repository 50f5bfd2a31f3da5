import { type Exchange, labelOf } from "../../../../analysis/traffic/exchanges.ts";
import { counted } from "../../../../platform/text/phrases.ts";
import { type Check, clean, found, named, notTested, withoutUse } from "../check.ts";

const FRAMES = new Map([
  [
    "JavaScript",
    /(?:^|\\n|\s{2})at (?:[^\n()]{1,200} \()?(?:file:|node:|\/|[A-Za-z]:\\|[\w.-]{1,80}[/.])[^\n()]{0,300}:\d+:\d+/m,
  ],
  ["Python", /Traceback \(most recent call last\)|File \\?"[^"\n]{1,300}", line \d+/],
  ["Java", /\bat [\w$.<>/]{1,300}\([\w$]{1,100}\.(?:java|kt|scala):\d+\)/],
  [".NET", /\bat [\w.`<>]{1,300}\([^\n)]{0,300}\) in [^\n]{1,300}:line \d+/],
  ["Go", /\bgoroutine \d+ \[|\.go:\d+ \+0x/],
  ["Rust", /panicked at [^\n]{0,300}\.rs:\d+|stack backtrace:/],
  ["Ruby", /\.rb:\d+:in [`']/],
  ["PHP", /#\d+ [^\n]{1,300}\.php\(\d+\)/],
]);
const SPEAKS_OF_ERROR = /^.{0,200}(?:error|exception|traceback|panic)\b[^\n]{0,300}(?:\n|\\n)/is;

export const check: Check = {
  id: "stack-trace",
  title: "An error exposes a stack trace",
  severity: "low",
  why: "A stack trace tells the caller the server's paths, libraries and versions.",
  fix: "Catch the error, log the trace, and return a short message.",
  cwe: [209],
  stage: "review",
  run(context) {
    const errors = context.connection.exchanges.filter(isError);
    const traced = errors.flatMap((exchange) => {
      const language = [...FRAMES].find(([, frame]) => exchange.texts.some((text) => frame.test(text)))?.[0];
      return language ? [{ name: labelOf(exchange), language }] : [];
    });
    if (traced.length > 0) {
      return found(
        `A stack trace came from ${named(traced)}.`,
        traced.map(({ name, language }) => `${name}: ${language}`),
      );
    }
    const hint = context.allowFuzzing ? "" : " --allow-fuzzing provokes more.";
    if (errors.length === 0) return withoutUse(context) ?? notTested(`No request ended in an error.${hint}`);
    return withoutUse(context) ?? clean(`None in ${counted(errors.length, "error")}.`);
  },
};

function isError({ outcome, texts }: Exchange): boolean {
  return outcome === "error" ? texts.length > 0 : texts.some((text) => SPEAKS_OF_ERROR.test(text));
}
