import type { Launch, Runs } from "../../model/launch.ts";
import { isWebAddress, programName, splitOnce } from "./step.ts";

/** Programs that only pass messages on to the address that they are given. */
export const BRIDGES: ReadonlySet<string> = new Set([
  "mcp-remote",
  "mcp-remote-client",
  "mcp-proxy",
  "mcp-proxy-for-aws",
  "supergateway",
  "fastmcp",
]);
const HEADER_OPTIONS = new Set(["--header", "--headers", "-H"]);
const ADDRESS_OPTIONS = new Set(["--sse", "--streamableHttp", "--url", "--endpoint"]);

/** The bare name of what runs, the same whether it is fetched, installed or started by path. */
export function nameOf(runs: Runs): string {
  switch (runs.kind) {
    case "package":
      return programName(runs.package.name);
    case "image":
      return programName(runs.image);
    case "program":
      return programName(runs.command);
    case "module":
      return runs.name.replaceAll("_", "-");
    case "git":
    case "download":
      return programName(runs.url).replace(/\.git$/, "");
    case "script":
      return /([^\\/]+)[\\/]dist[\\/][^\\/]+$/.exec(runs.path.slice(-300))?.[1] ?? programName(runs.path);
  }
}

export function bridgeOf(runs: Runs, args: string[]): Launch["bridge"] {
  const name = nameOf(runs);
  const url = BRIDGES.has(name) ? addressIn(args) : undefined;
  return url === undefined ? undefined : { name, url, headers: headersIn(args) };
}

/** With a command to run, a bridge serves that command, and any address is the command's own. */
export function servesCommand(args: string[]): boolean {
  return args.includes("--stdio") || args.indexOf("--") > 0;
}

/** An address that follows an option may be that option's value, so one that stands alone comes first. */
function addressIn(args: string[]): string | undefined {
  const standsAlone = (before = "") => !before.startsWith("-") || ADDRESS_OPTIONS.has(before);
  const own = servesCommand(args) ? [] : args;
  return own.find((word, at) => isWebAddress(word) && standsAlone(own[at - 1])) ?? own.find(isWebAddress);
}

export function headersIn(args: string[]): Record<string, string> {
  return Object.fromEntries(
    args.flatMap((word, at) => {
      const [option, joined] = splitOnce(word, "=");
      const value = joined ?? args[at + 1] ?? "";
      if (option === "--oauth2Bearer") return [["Authorization", `Bearer ${value}`]];
      if (!HEADER_OPTIONS.has(option)) return [];
      // `--header "Name: value"`, or the name and the value as two words.
      const [name, text = args[at + 2] ?? ""] = splitOnce(value, ":");
      return [[name.trim(), text.trim()]];
    }),
  );
}
