import { codeOf } from "../model/errors.ts";
import { redactTyped } from "../secrets/display.ts";

export function standardOutput(): NodeJS.WriteStream {
  return tolerant(process.stdout);
}

export function standardError(): NodeJS.WriteStream {
  return tolerant(process.stderr);
}

/** Writes a result to standard output. */
export function print(text: string): void {
  standardOutput().write(text);
}

/** Writes a message to standard error, without any secret that was typed by mistake. */
export function printError(text: string): void {
  standardError().write(redactTyped(text, process.argv.slice(2)));
}

function tolerant(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listeners("error").includes(ignoreClosedPipe) ? stream : stream.on("error", ignoreClosedPipe);
}

/** A reader that has seen enough, such as `head`, is no failure. */
function ignoreClosedPipe(error: Error): void {
  if (codeOf(error) !== "EPIPE") throw error;
}
