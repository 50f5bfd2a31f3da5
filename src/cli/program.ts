import { Command } from "commander";
import { VERSION } from "../platform/package.ts";
import { printableLines } from "../platform/text/printable.ts";
import { CATALOG } from "./catalog.ts";
import { print, printError } from "./standard-streams.ts";

interface CommandModule {
  /** Adds the arguments, options and action. The action sets `process.exitCode`. */
  define(command: Command): void;
  /** For `--help`: each command line with what it does. */
  EXAMPLES: Record<string, string>;
}

const modules = import.meta.glob<CommandModule>("./commands/*.ts");

/** The whole command line. Only the commands that `isNeeded` picks are loaded; the rest are just listed. */
export async function createProgram(isNeeded: (name: string) => boolean): Promise<Command> {
  const program = new Command("toolward")
    .description("Tells you what your AI agent can really reach through its MCP servers.")
    .version(VERSION, "-v, --version", "Print the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand(false)
    .configureHelp({ helpWidth: 80, subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: print,
      writeErr: printError,
      getOutHelpWidth: () => 80,
      getOutHasColors: () => false,
      outputError: (text, write) => write(usageError(text)),
    })
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText(
      "after",
      examples({
        toolward: "Audit this machine's configs; starts nothing",
        "toolward audit --spawn": "Also start the local servers and check their tools",
        "toolward inspect --sandbox -- npx -y SERVER": "Look at a server before you install it",
        "toolward COMMAND --help": "Show a command's options",
      }),
    );
  for (const [question, commands] of Object.entries(CATALOG)) {
    for (const [name, summary] of Object.entries(commands)) {
      const command = program.command(name).description(summary).helpGroup(question);
      command.showHelpAfterError(`Run "toolward ${name} --help" for its options.`);
      command.configureOutput({ outputError: (text, write) => write(usageError(text, command)) });
      const module = isNeeded(name) ? await modules[`./commands/${name}.ts`]?.() : undefined;
      module?.define(command.addHelpText("after", examples(module.EXAMPLES)));
    }
  }
  return program.showHelpAfterError('Run "toolward --help" for the commands.');
}

/** Commander's complaint, without the value of an unknown flag, which may be a server's secret. */
function usageError(text: string, command?: Command): string {
  const message = printableLines(
    text.replace(/^error: /, "toolward: ").replace(/(unknown option '[^=\n]*)=.*'/s, "$1'"),
  );
  if (!command || !text.includes("unknown option") || !followsServerCommand(command)) return message;
  return `${message}If it is the server's own flag, put -- before the server's command.\n`;
}

function followsServerCommand({ registeredArguments, args }: Command): boolean {
  const first = args[registeredArguments.findIndex((argument) => argument.name() === "server")];
  return first !== undefined && !/^-|^https?:/i.test(first);
}

/** Help text from `{ command: what it does }`. */
function examples(commands: Record<string, string>): string {
  const entries = Object.entries(commands).map(([command, purpose]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${entries.join("\n")}`;
}
