import { isObject, type JsonObject, jsonIn, listOf, objectOf } from "../../model/json.ts";
import { MIB } from "../../model/units.ts";
import { isSuccess, readText } from "../../platform/http/body.ts";
import { HttpClient } from "../../platform/http/client.ts";
import { shortened } from "../../platform/text/phrases.ts";

const LOOKUP_MS = 10_000;
// A model has to be loaded first, and may run on a processor alone.
const CHAT_MS = 300_000;
const MAX_BYTES = 4 * MIB;

/** Why there is no narration. */
export class NoNarration extends Error {
  readonly status: "unavailable" | "refused";

  constructor(status: NoNarration["status"], reason: string) {
    super(reason);
    this.status = status;
  }
}

/** An Ollama on this machine. Neither a proxy nor a redirect can lead a request elsewhere. */
export class Ollama {
  readonly #base: URL;
  readonly #signal: AbortSignal | undefined;
  readonly #client = new HttpClient({ network: { proxy: false, redirects: false } });

  constructor(base: URL, signal?: AbortSignal) {
    this.#base = base;
    this.#signal = signal;
  }

  async models(): Promise<JsonObject[]> {
    const { models } = await this.#ask("api/tags", LOOKUP_MS);
    return listOf(models).filter(isObject);
  }

  show(model: string): Promise<JsonObject> {
    return this.#ask("api/show", LOOKUP_MS, { model });
  }

  chat(model: string, messages: { role: string; content: string }[]): Promise<JsonObject> {
    const options = { temperature: 0, seed: 0, num_ctx: 8_192, num_predict: 1_024 };
    return this.#ask("api/chat", CHAT_MS, { model, messages, stream: false, think: false, options });
  }

  close(): void {
    this.#client.close();
  }

  async #ask(path: string, timeoutMs: number, body?: JsonObject): Promise<JsonObject> {
    const deadline = AbortSignal.timeout(timeoutMs);
    const failure = (what: string) => new NoNarration("unavailable", `Ollama at ${this.#base.host} ${what}`);
    const { status, text } = await this.#client
      .request(new URL(path, this.#base), {
        method: body ? "POST" : "GET",
        headers: { "content-type": "application/json" },
        body: body && JSON.stringify(body),
        signal: this.#signal ? AbortSignal.any([deadline, this.#signal]) : deadline,
      })
      .then(async (response) => ({ status: response.status, text: await readText(response, MAX_BYTES) }))
      .catch(() => {
        throw deadline.aborted
          ? failure(`did not answer within ${timeoutMs / 1000} s.`)
          : failure('does not answer. Start it with "ollama serve".');
      });
    const reply = jsonIn(text);
    if (isObject(reply) && isSuccess({ status })) return reply;
    const { error } = objectOf(reply);
    const cause = typeof error === "string" ? `: ${shortened(error, 200)}` : ".";
    throw failure(`gave no usable answer (HTTP ${status})${cause}`);
  }
}
