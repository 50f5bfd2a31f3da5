import type { Readable, Writable } from "node:stream";
import type { JsonObject } from "../../model/json.ts";
import { MAX_MESSAGE_BYTES } from "../../model/limits.ts";
import type { Side } from "../../model/trace.ts";
import { MIB } from "../../model/units.ts";
import { asLine, stringify } from "../proxy/messages.ts";
import type { Downstream } from "../proxy/relay.ts";
import { skim, splitOrSkim } from "../proxy/skim.ts";
import type { Upstream } from "../proxy/upstream.ts";
import type { Recorder } from "../trace/recorder.ts";
import { Backlog } from "./backlog.ts";
import type { Answer } from "./checks.ts";
import { type ParsedLine, stringifyLike } from "./exact-json.ts";
import { type Decision, Guard } from "./guard.ts";
import { parseStrictly } from "./parse.ts";
import type { GuardSettings } from "./settings.ts";

const OTHER = { client: "server", server: "client" } as const;
const NEWLINE = 0x0a;
const APPROVAL_POLL_MS = 1_000;
const TOO_LARGE = `it is larger than the limit of ${MAX_MESSAGE_BYTES / MIB} MiB`;

/** Carries whole lines past the guard. A line that it has nothing against keeps its bytes. */
export class GuardedRelay {
  readonly #sources: Record<Side, Readable>;
  readonly #sinks: Record<Side, Writable>;
  readonly #recorder: Recorder;
  readonly #guard: Guard;
  readonly #backlog = new Backlog<Answer>((answers) => {
    this.#guard.checkDeferred(answers);
    this.#recorder.flush();
  });
  /** Set while the server's lines wait for a decision that needs the disk. */
  #waiting: Promise<void> | undefined;

  constructor(client: Downstream, server: Upstream, recorder: Recorder, settings: GuardSettings) {
    this.#sources = { client: client.input, server: server.output };
    this.#sinks = { client: client.output, server: server.input };
    this.#recorder = recorder;
    this.#guard = new Guard(settings, (to, message) => this.#write(to, asLine(message)));
    this.#listen("client");
    this.#listen("server");
    client.input.once("end", () => void this.#guard.idle().then(server.endInput));
    setInterval(() => this.#guard.announceApprovals(), APPROVAL_POLL_MS).unref();
  }

  /** Settles when all that the server sent has been decided on. */
  async drained(): Promise<void> {
    await this.#waiting;
    this.#backlog.run();
  }

  #listen(from: Side): void {
    const lines = splitOrSkim(
      {
        line: (line) => this.#inTurn(from, () => this.#line(from, line)),
        skimmed: (envelope) => this.#inTurn(from, () => this.#unreadable(from, TOO_LARGE, envelope)),
      },
      MAX_MESSAGE_BYTES,
    );
    this.#sources[from].once("end", lines.end).on("data", (chunk: Buffer) => {
      lines.push(chunk);
      this.#recorder.flush();
    });
    for (const event of ["drain", "close"]) this.#sinks[from].on(event, () => this.#regulate());
  }

  #inTurn(from: Side, step: () => Promise<void> | undefined): void {
    const underWay = from === "server" && this.#waiting ? this.#waiting.then(step) : step();
    if (!underWay) return;
    const waiting = underWay.then(() => {
      this.#recorder.flush();
      if (this.#waiting === waiting) this.#waiting = undefined;
      this.#regulate();
    });
    this.#waiting = waiting;
    this.#regulate();
  }

  #line(from: Side, bytes: Buffer): Promise<void> | undefined {
    const line = parseStrictly(bytes);
    if ("problem" in line) {
      return bytes.toString().trim() === "" ? undefined : this.#unreadable(from, line.problem, skim(bytes));
    }
    const { messages, isBatch } = line;
    const apply = (decisions: Decision[]): undefined => this.#apply(from, bytes, line, decisions);
    if (from === "client") return apply(messages.map((message) => this.#guard.fromClient(message)));
    if (isBatch) return this.#decideInOrder(messages).then(apply);
    const decision = this.#guard.fromServer(messages[0] as JsonObject);
    return decision instanceof Promise ? decision.then((settled) => apply([settled])) : apply([decision]);
  }

  async #decideInOrder(messages: JsonObject[]): Promise<Decision[]> {
    const decisions: Decision[] = [];
    for (const message of messages) decisions.push(await this.#guard.fromServer(message));
    return decisions;
  }

  #apply(from: Side, bytes: Buffer, line: ParsedLine, decisions: Decision[]): undefined {
    const { messages, isBatch } = line;
    const isUntouched = decisions.every(({ forward }, index) => forward === messages[index]);
    if (isUntouched) this.#write(OTHER[from], ended(bytes));
    else this.#send(from, decisions, isBatch, (message, index) => stringifyLike(message, line, index));
    for (const [index, decision] of decisions.entries()) {
      this.#record(from, messages[index], decision, bytes.length);
      void decision.held?.then((later) => {
        this.#send(from, [later], false, (message) => stringifyLike(message, line, index));
        if (later.reply) this.#recorder.see("server", later.reply, { blocked: true });
        this.#recorder.flush();
      });
    }
  }

  #unreadable(from: Side, problem: string, envelope: JsonObject): undefined {
    const decision = this.#guard.unreadable(from, problem, envelope);
    this.#send(from, [decision], false, stringify);
    this.#record(from, undefined, decision);
  }

  #send(
    from: Side,
    decisions: Decision[],
    isBatch: boolean,
    toJson: (message: JsonObject, index: number) => string,
  ): void {
    const deliver = (to: Side, which: "forward" | "reply"): void => {
      const texts = decisions.flatMap(({ [which]: message }, index) =>
        message ? toJson(message, index) : [],
      );
      if (texts.length > 0) this.#write(to, isBatch ? `[${texts.join(",")}]\n` : `${texts[0]}\n`);
    };
    deliver(OTHER[from], "forward");
    // A side that sends without ever reading must not fill our memory with replies.
    if (this.#sinks[from].writableLength < MAX_MESSAGE_BYTES) deliver(from, "reply");
  }

  /** The trace shows each request as it was made, and each answer as it was delivered. */
  #record(from: Side, message: JsonObject | undefined, decision: Decision, bytes = 0): void {
    const { forward, reply, blocked, deferred } = decision;
    const isReplyToIt = reply !== undefined && reply.id === message?.id;
    const seen = message?.method !== undefined && (!reply || isReplyToIt) ? message : forward;
    if (seen) this.#recorder.see(from, seen, { blocked });
    if (isReplyToIt) this.#recorder.see(OTHER[from], reply, { blocked: true });
    if (deferred) this.#backlog.add(deferred, bytes);
  }

  #write(to: Side, data: Buffer | string): void {
    if (this.#sinks[to].writable && !this.#sinks[to].write(data)) this.#regulate();
  }

  /** Reads from a side only while the other can take more. */
  #regulate(): void {
    for (const from of ["client", "server"] as const) {
      const mustWait = this.#sinks[OTHER[from]].writableNeedDrain || (from === "server" && this.#waiting);
      this.#sources[from][mustWait ? "pause" : "resume"]();
    }
  }
}

function ended(line: Buffer): Buffer {
  return line[line.length - 1] === NEWLINE ? line : Buffer.concat([line, Buffer.of(NEWLINE)]);
}
