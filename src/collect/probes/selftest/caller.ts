import { mayChangeData } from "../../../analysis/capabilities/capabilities.ts";
import type { JsonObject } from "../../../model/json.ts";
import { MAX_MESSAGE_BYTES } from "../../../model/limits.ts";
import type { Exchange, ToolUse } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import { groupBy } from "../../../platform/text/order.ts";
import type { Connection } from "./connection.ts";
import type { InputPlan } from "./inputs/arguments.ts";
import { placeholdersFor } from "./inputs/examples.ts";

const WITHHELD = "it may change data; add --allow-mutating";

/** The only way in which a tool is called, so that no probe can call one that it must not. */
export class Caller {
  /** As first listed; one of each name. */
  readonly tools: Tool[];
  /** For each tool, the inputs with which it first succeeded. */
  readonly working: Map<Tool, InputPlan>;
  /** By the tool's name, what the server said to an example that failed. */
  readonly exampleErrors: Map<string, string> = new Map();
  readonly #connection: Connection;
  readonly #allowMutating: boolean;
  readonly #leftOut = new Map<string, string>();
  readonly #received = new Map<string, number>();
  #listingsRead = 0;

  constructor(connection: Connection, allowMutating: boolean, working: Map<Tool, InputPlan> = new Map()) {
    this.working = working;
    this.#connection = connection;
    this.#allowMutating = allowMutating;
    const listed = connection.listings[0]?.surface.tools ?? [];
    this.tools = [...groupBy(listed, ({ name }) => name).values()].flatMap((same) => same.slice(0, 1));
  }

  /** A name is withheld once any definition of it, a duplicate or a later one, may change data. */
  mayCall({ name }: Tool): boolean {
    const { listings } = this.#connection;
    for (const { surface } of this.#allowMutating ? [] : listings.slice(this.#listingsRead)) {
      for (const tool of surface.tools.filter(mayChangeData)) this.#leftOut.set(tool.name, WITHHELD);
    }
    this.#listingsRead = listings.length;
    return !this.#leftOut.has(name);
  }

  leaveOut({ name }: Tool, reason: string): void {
    if (!this.#leftOut.has(name)) this.#leftOut.set(name, reason);
  }

  /** Undefined when the tool was not called. */
  async call(tool: Tool, input: JsonObject, malformed = false): Promise<Exchange | undefined> {
    const { name } = tool;
    await this.#connection.refresh("if announced");
    if (!this.mayCall(tool)) return undefined;
    const params = { name, arguments: input };
    const exchange = await this.#connection.send({ kind: "tool", name, malformed, params });
    const received = (exchange?.texts ?? []).reduce(
      (sum, text) => sum + text.length,
      this.#received.get(name) ?? 0,
    );
    this.#received.set(name, received);
    if (!exchange) this.#leftOut.set(name, "the server was gone");
    else if (exchange.outcome === "timeout")
      this.#leftOut.set(name, "it did not answer in time; see --call-timeout");
    else if (exchange.outcome === "crash") this.#leftOut.set(name, "the server ended during a call");
    else if (received > MAX_MESSAGE_BYTES) this.#leftOut.set(name, "its replies are too large");
    return exchange;
  }

  summary(): ToolUse[] {
    const calls = groupBy(
      this.#connection.exchanges.filter(({ kind }) => kind === "tool"),
      ({ name }) => name,
    );
    return this.tools.map((tool) => {
      const own = calls.get(tool.name) ?? [];
      const leftOut = this.mayCall(tool) ? undefined : this.#leftOut.get(tool.name);
      return {
        name: tool.name,
        calls: own.length,
        succeeded: own.filter(({ outcome }) => outcome === "ok").length,
        leftOut,
        placeholders: placeholdersFor(tool),
        exampleError: this.exampleErrors.get(tool.name),
        definition: tool,
        isWithheld: leftOut === WITHHELD,
        works: this.working.has(tool),
      };
    });
  }
}
