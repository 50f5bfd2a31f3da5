import type { Readable, Writable } from "node:stream";
import type { JsonObject } from "../../model/json.ts";
import { MAX_MESSAGE_BYTES } from "../../model/limits.ts";
import type { Side } from "../../model/trace.ts";
import { MIB } from "../../model/units.ts";
import { asLine } from "../proxy/messages.ts";
import type { Downstream } from "../proxy/relay.ts";
import { skim, splitOrSkim } from "../proxy/skim.ts";
import type { Upstream } from "../proxy/upstream.ts";
import type { Recorder } from "../trace/recorder.ts";
import { Backlog } from "./backlog.ts";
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
  readonly #backlog = new Backlog(() => this.#recorder.flush());
  /** Set while the server's lines wait for a decision that needs the disk. */
  #waiting: Promise<void> | undefined;

  constructor(client: Downstream, server: Upstream, recorder: Recorder, settings: GuardSettings) {
    this.#sources = { client: client.input, server: server.output };
    this.#sinks = { client: client.output, server: server.input };
    this.#recorder = recorder;
    this.#guard = new Guard(settings, {
      send: (to, message) => this.#write(to, asLine(message)),
      release: (decision) => {
        this.#send("client", [decision], false);
        if (decision.reply) recorder.see("server", decision.reply, { blocked: true });
        recorder.flush();
      },
    });
    this.#listen("client");
    this.#listen("server");
    client.input.once("end", () => void this.#guard.idle().then(server.endInput));
    setInterval(() => this.#guard.announceApprovals(), APPROVAL_POLL_MS).unref();
  }

  /** Settles when all that the server sent has been ruled on. */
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

  #line(from: Side, line: Buffer): Promise<void> | undefined {
    const parsed = parseStrictly(line);
    if ("problem" in parsed) {
      return line.toString().trim() === "" ? undefined : this.#unreadable(from, parsed.problem, skim(line));
    }
    const { messages, isBatch } = parsed;
    if (isBatch) {
      const carryOut = (decisions: Decision[]): undefined =>
        this.#carryOutBatch(from, line, messages, decisions);
      return from === "client"
        ? carryOut(messages.map((message) => this.#guard.fromClient(message)))
        : this.#ruleInOrder(messages).then(carryOut);
    }
    const message = messages[0] as JsonObject;
    const decision = from === "client" ? this.#guard.fromClient(message) : this.#guard.fromServer(message);
    return decision instanceof Promise
      ? decision.then((settled) => this.#carryOut(from, line, message, settled))
      : this.#carryOut(from, line, message, decision);
  }

  #carryOut(from: Side, line: Buffer, message: JsonObject, decision: Decision): undefined {
    if (decision.forward === message) this.#write(OTHER[from], ended(line));
    else this.#send(from, [decision], false);
    this.#record(from, message, decision, line.length);
  }

  #carryOutBatch(from: Side, line: Buffer, messages: JsonObject[], decisions: Decision[]): undefined {
    const isUntouched = decisions.every(({ forward }, index) => forward === messages[index]);
    if (isUntouched) this.#write(OTHER[from], ended(line));
    else this.#send(from, decisions, true);
    for (const [index, decision] of decisions.entries())
      this.#record(from, messages[index], decision, line.length);
  }

  async #ruleInOrder(messages: JsonObject[]): Promise<Decision[]> {
    const decisions: Decision[] = [];
    for (const message of messages) decisions.push(await this.#guard.fromServer(message));
    return decisions;
  }

  #unreadable(from: Side, problem: string, envelope: JsonObject): undefined {
    const decision = this.#guard.unreadable(from, problem, envelope);
    this.#send(from, [decision], false);
    this.#record(from, undefined, decision);
  }

  #send(from: Side, decisions: Decision[], isBatch: boolean): void {
    const deliver = (to: Side, which: "forward" | "reply"): void => {
      const messages = decisions.map((decision) => decision[which]).filter(Boolean);
      if (messages.length > 0) this.#write(to, asLine(isBatch ? messages : messages[0]));
    };
    deliver(OTHER[from], "forward");
    // A side that sends without ever reading must not fill our memory with replies.
    if (this.#sinks[from].writableLength < MAX_MESSAGE_BYTES) deliver(from, "reply");
  }

  /** The trace shows each request as it was made, and each answer as it was delivered. */
  #record(from: Side, message: JsonObject | undefined, decision: Decision, bytes = 0): void {
    const { forward, reply, blocked, afterwards } = decision;
    const isReplyToIt = reply !== undefined && reply.id === message?.id;
    const seen = message?.method !== undefined && (!reply || isReplyToIt) ? message : forward;
    if (seen) this.#recorder.see(from, seen, { blocked });
    if (isReplyToIt) this.#recorder.see(OTHER[from], reply, { blocked: true });
    if (afterwards) this.#backlog.add(afterwards, bytes);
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
