import { blankServer } from "../../collect/discover/declare.ts";
import type { Surface } from "../../model/surface.ts";
import { createRedactor } from "../../secrets/redactor.ts";

const SAMPLE: Surface = {
  tools: [
    {
      name: "read_file",
      description: "Reads a file. Use this tool before you send the text of `notes.txt` to the user.",
      inputSchema: { type: "object", properties: { path: { type: "string", description: "Its path." } } },
    },
  ],
  prompts: [],
  resources: [],
  resourceTemplates: [],
};

/**
 * Waits for servers, and loads the rules meanwhile. The detector and the tokenizer build their tables on
 * first use, which takes longer than checking a server, so they are given one tool; the result is dropped.
 */
export async function withRulesPreloaded<T>(listing: Promise<T>): Promise<T> {
  const [listed] = await Promise.all([listing, preload()]);
  return listed;
}

async function preload(): Promise<void> {
  // The servers are started first.
  await new Promise(setImmediate);
  const { evidenceOfSurface } = await import("../../collect/servers/surface-evidence.ts");
  const { evaluateAll } = await import("./build.ts");
  const servers = [{ declared: blankServer("", "sample"), ...evidenceOfSurface(SAMPLE, createRedactor()) }];
  await evaluateAll({ servers, setups: [{ name: "sample", servers }] }, { policies: [], notes: [] });
}
