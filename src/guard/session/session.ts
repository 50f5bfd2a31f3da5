import { effectsOf } from "../../analysis/flows/effects.ts";
import { observePrompt, observeResult } from "../../analysis/flows/observe.ts";
import { flowsOf } from "../../analysis/flows/provenance.ts";
import { fingerprinter } from "../../analysis/flows/terms.ts";
import type { CallHistory, ChainStep, Fingerprint, ToolUse } from "../../model/flows.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { appendEntry, StateReader, stateFile } from "./state.ts";

const MAX_NAME = 120;

/** One agent's session, shared by every process that knows its key. The key is stored nowhere. */
export class Session {
  /** Names its files. */
  readonly name: string;
  readonly #fingerprint: Fingerprint;
  readonly #file: string;
  /** A host or a file's name is a piece of an argument, which `--no-payloads` keeps out. */
  readonly #keepsTargets: boolean;
  readonly #state: StateReader;

  constructor(key: string, keepsTargets = true) {
    this.#keepsTargets = keepsTargets;
    this.name = ["a", "b"].map((half) => fingerprinter(half)(key)).join("");
    this.#fingerprint = fingerprinter(key);
    this.#file = stateFile(this.name);
    this.#state = new StateReader(this.#file);
  }

  notePrompt(prompt: string): void {
    appendEntry(this.#file, observePrompt(prompt, this.#fingerprint));
  }

  /** Returns the call as a step of a chain. */
  noteResult(use: ToolUse, result: unknown, hasFailed = false): ChainStep {
    const seen = observeResult(use, result, this.#fingerprint);
    const target = this.#keepsTargets && seen.target ? hidden(seen.target) : undefined;
    const step = { at: Date.now(), tool: hidden(seen.tool), target };
    appendEntry(this.#file, { ...seen, ...step, call: hasFailed ? undefined : this.#callOf(use) });
    return step;
  }

  /** Undefined for a call that can complete no flow, so most calls do not read the state. */
  historyOf(use: ToolUse): CallHistory | undefined {
    if (effectsOf(use).length === 0) return undefined;
    return { use, entries: this.#state.entries(), fingerprint: this.#fingerprint };
  }

  /** Keeps a question, so that its answer can be remembered. Returns the calls that led to it. */
  noteQuestion(history: CallHistory, id: string, isPutToUser: boolean): ChainStep[] {
    const { use } = history;
    const flows = flowsOf(history);
    const ids = [...new Set([id, ...flows.map((flow) => flow.id)])];
    appendEntry(this.#file, { type: "question", ids, call: isPutToUser ? this.#callOf(use) : undefined });
    const sources = new Set(flows.flatMap(({ source, leaked }) => [source ?? [], leaked ?? []].flat()));
    const steps = history.entries.flatMap((entry) =>
      entry.type === "result" && sources.has(entry)
        ? { at: entry.at, tool: entry.tool, target: entry.target }
        : [],
    );
    return [...steps, { at: Date.now(), tool: hidden(use.tool.name) }];
  }

  #callOf({ tool, arguments: args, builtIn }: ToolUse): string {
    return this.#fingerprint(JSON.stringify(builtIn ?? [tool.name, args]));
  }
}

function hidden(text: string): string {
  return shortened(/^[A-Za-z_]*$/.test(text) ? text : createRedactor().text(text), MAX_NAME);
}
