import { counted, listed, shortened } from "../platform/text/phrases.ts";
import { printable } from "../platform/text/printable.ts";
import { standardError } from "./standard-streams.ts";

/** Whether a person can be asked. */
export function isInteractive(): boolean {
  return process.stderr.isTTY === true && process.stdin.isTTY === true && !process.env.CI;
}

/** Only a typed yes is one. */
export async function confirm(message: string): Promise<boolean> {
  return isYes(await ask(`${message} [y/N]`));
}

export function isYes(answer: string): boolean {
  return answer === "y" || answer === "yes";
}

/**
 * The line typed in reply, in lower case; empty at the end of input. The terminal stays in its own
 * line mode, so Ctrl-C ends the command, and one answer never spills into the next question.
 */
export async function ask(question: string): Promise<string> {
  const [stdin, stderr] = [process.stdin, standardError()];
  stderr.write(`${question} `);
  if (stdin.readableEnded) return "";
  const answer = await new Promise<string>((resolve) => {
    const finish = (line: Buffer | string = ""): void => {
      stdin.off("data", finish).off("end", finish).pause();
      resolve(String(line));
    };
    stdin.on("data", finish).on("end", finish).resume();
  });
  stderr.write("\n");
  return answer.trim().toLowerCase();
}

/** Shows a spinner on a terminal's standard error while `work` runs. */
export async function withProgress<T>(
  label: string,
  work: (update: (label: string) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.CI) return work(() => {});
  const { default: createSpinner } = await import("yocto-spinner");
  // Its own signal handlers would exit before our child processes are ended.
  const spinner = createSpinner({ text: printable(label), handleSignals: false });
  const showCursor = (): void => void spinner.stop();
  process.once("exit", showCursor);
  spinner.start();
  try {
    return await work((text) => {
      spinner.text = printable(text);
    });
  } finally {
    process.off("exit", showCursor);
    showCursor();
  }
}

type OnProgress = (waitingFor: string[], total: number) => void;

/** The same for servers that start side by side. It appears with the first of them, after any question. */
export async function withServerProgress<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  let finish = (): void => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  let spinning: Promise<void> | undefined;
  let show: ((label: string) => void) | undefined;
  try {
    return await work((waitingFor, total) => {
      const done = `${total - waitingFor.length} of ${counted(total, "server")} listed`;
      const waiting = waitingFor.length > 0 ? `; waiting for ${listed(waitingFor, 3)}` : "";
      const label = shortened(done + waiting, 76);
      show?.(label);
      spinning ??= withProgress(label, (update) => {
        show = update;
        return finished;
      });
    });
  } finally {
    finish();
    await spinning;
  }
}
