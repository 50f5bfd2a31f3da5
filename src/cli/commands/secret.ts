import { createInterface } from "node:readline";
import { Argument, type Command } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { forgetSecret, requireName, secretList, setSecret } from "../../operations/secret.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { printable } from "../../platform/text/printable.ts";
import { table } from "../../report/terminal/layout.ts";
import { emit } from "../output.ts";
import { chooseSecretPlace } from "../secret-place.ts";
import { print, standardError } from "../standard-streams.ts";

interface Flags {
  privateFile?: boolean;
  json?: boolean;
}

const MAX_INPUT_BYTES = 64_000;
const PLACES = { keychain: "the keychain", file: "the private file" };

export const EXAMPLES = {
  "toolward secret set github": "Ask for the value, and keep it in the keychain",
  "gh auth token | toolward secret set github": "Take it from a pipe",
  "toolward wrap --install --server github --secret GITHUB_TOKEN=github": "Hand it to one server",
};

export function define(command: Command): void {
  command
    .usage("[options] (set NAME | list | remove NAME)")
    .addArgument(new Argument("<action>", "What to do").choices(["set", "list", "remove"]))
    .argument("[name...]", "The secret's name; its value is read from standard input")
    .option("--private-file", "With set: use a file that only you can read, not the keychain")
    .option("--json", "With list: print JSON")
    .action(run);
}

async function run(action: string, names: string[], flags: Flags): Promise<void> {
  if (names.length !== (action === "list" ? 0 : 1)) {
    const message = `secret ${action} takes ${action === "list" ? "no name" : "one name, and nothing else"}.`;
    throw new ToolwardError(
      "usage",
      message,
      "A value is asked for or piped in, and never given as an argument.",
    );
  }
  if (action === "list") return list(flags);
  const name = requireName(names[0] ?? "");
  if (action === "remove") {
    await forgetSecret(name);
    return print(`Removed ${name}.\n`);
  }
  const place = await chooseSecretPlace(flags);
  await setSecret(name, await (process.stdin.isTTY ? typedValue(name) : pipedValue()), place);
  print(
    `Stored ${name} in ${PLACES[place]}. Hand it to a server with:\n` +
      `  toolward wrap --install --server SERVER --secret VARIABLE=${name}\n`,
  );
}

function list(flags: Flags): Promise<void> {
  const report = secretList();
  const rows = report.secrets.map(({ name, place, storedAt }) =>
    [name, `in ${PLACES[place]}`, `since ${String(storedAt).slice(0, 10)}`].map(printable),
  );
  return emit(flags, report, { terminal: () => `${table(rows).join("\n") || "No secret is stored."}\n` });
}

/** Without an output, readline echoes nothing. */
function typedValue(name: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, terminal: true });
  standardError().write(`Value of ${name} (not shown): `);
  const lines: string[] = [];
  return new Promise((resolve, reject) => {
    // The further lines of a paste arrive at once, and must not reach the shell.
    reader.on("line", (line) => lines.push(line) === 1 && setTimeout(() => reader.close(), 100));
    reader.on("SIGINT", () => {
      lines.length = 0;
      reader.close();
      process.kill(process.pid, "SIGINT");
    });
    reader.on("close", () => {
      standardError().write("\n");
      if (lines.length < 2 && reader.line === "") resolve(lines[0] ?? "");
      else reject(new ToolwardError("input", "The value has several lines.", "Pipe it in instead."));
    });
  });
}

async function pipedValue(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_INPUT_BYTES)
      throw new ToolwardError("input", "The value is longer than 64 kB.", "Check what is piped in.");
  }
  const text = decodeText(bytes);
  // `echo` and most programs end their line. A text of several lines, such as a key, needs its last line end.
  return /^[^\n]*\n$/.test(text) ? text.replace(/\r?\n$/, "") : text;
}
