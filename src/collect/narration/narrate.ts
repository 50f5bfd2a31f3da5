import { isObject, type JsonObject } from "../../model/json.ts";
import type { Narration } from "../../model/summary.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { localOllama } from "./address.ts";
import { chooseModel, isRemote } from "./model.ts";
import { NoNarration, Ollama } from "./ollama.ts";
import { messagesFor, type NarrationInput } from "./prompt.ts";

const MAX_TEXT_LENGTH = 4_000;

interface NarrateOptions {
  model?: string;
  redactor: Redactor;
  signal?: AbortSignal;
}

/** Has a model on this machine explain the findings. What keeps it from that is a result, not an error. */
export async function narrate(input: NarrationInput, options: NarrateOptions): Promise<Narration> {
  const { redactor } = options;
  const address = localOllama(process.env.OLLAMA_HOST);
  if (!address) {
    const reason = "OLLAMA_HOST was refused, because it is no loopback address of this machine.";
    return { status: "refused", reason };
  }
  if (input.findings.length === 0) return { status: "skipped", reason: "There is no finding to explain." };
  const ollama = new Ollama(address, options.signal);
  try {
    const name = await chooseModel(ollama, options.model);
    const text = textOf(await ollama.chat(name, messagesFor(input)));
    const model = shortened(redactor.text(name), 100);
    const label = `Written by the local model ${model}, not by Toolward. It may be wrong, and it changes no finding.`;
    return { status: "narrated", model, label, text: shortened(redactor.text(text), MAX_TEXT_LENGTH) };
  } catch (error) {
    if (!(error instanceof NoNarration)) throw error;
    return { status: error.status, reason: redactor.text(error.message) };
  } finally {
    ollama.close();
  }
}

function textOf(reply: JsonObject): string {
  if (isRemote(reply)) {
    const reason = "Ollama listed the model as local but ran it on another machine. Its text was dropped.";
    throw new NoNarration("refused", reason);
  }
  const content = isObject(reply.message) && reply.message.content;
  // Some models think aloud first.
  const text = typeof content === "string" ? content.split("</think>").at(-1)?.trim() : undefined;
  if (!text) throw new NoNarration("unavailable", "The model wrote nothing.");
  return text;
}
