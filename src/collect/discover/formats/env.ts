import { parseEnv } from "node:util";

/** The variables of an env file. The parser of `dotenv` would take minutes over a file of blank lines. */
export function variablesInEnvFile(text: string): [string, string][] {
  return Object.entries(parseEnv(text.replace(/\r\n?/g, "\n"))).flatMap(([key, value = ""]) => {
    // Node 20 takes all since the last value for the name: tabs, stray lines and a last comment too.
    const line = key.slice(key.lastIndexOf("\n") + 1).trim();
    const name = line.replace(/^export\s+/, "");
    return name === "" || name.startsWith("#") ? [] : [[name, value]];
  });
}
