import { closeSync, fstatSync, openSync, writeSync } from "node:fs";
import type { TraceEvent, TraceHeader } from "../../model/trace.ts";
import { MIB } from "../../model/units.ts";
import { causeOf } from "../../platform/read-file.ts";
import { makeFolderFor, OWNER_ONLY_FILE } from "../../store/files.ts";
import { partPath, pruneTraces, type Retention, traceFolder } from "./files.ts";

const MAX_PART_BYTES = 16 * MIB;
const RETRY_MS = 5_000;
const PRUNED_CHECK_MS = 1_000;

/** Appends one session's records. It never throws: what cannot be written is lost, and `warn` is told once. */
export class TraceWriter {
  readonly #header: TraceHeader;
  readonly #retention: Retention;
  readonly #partBytes: number;
  #warn: ((message: string) => void) | undefined;
  /** Records that stay true until replaced. Each part repeats them, so that it can be read alone. */
  readonly #standing = new Map<string, string>();
  #unwritten = "";
  #file: number | undefined;
  #part = 0;
  #bytes = 0;
  #checkedAt = 0;
  #retryAt = 0;

  constructor(header: TraceHeader, retention: Retention, warn: (message: string) => void) {
    this.#header = header;
    this.#retention = retention;
    this.#partBytes = Math.min(MAX_PART_BYTES, retention.bytes / 8);
    this.#warn = warn;
    this.#write("");
  }

  add(record: TraceEvent): void {
    const json = JSON.stringify(record);
    if (record.type === "tools" || record.type === "protocol") this.#standing.set(record.type, `${json}\n`);
    this.#unwritten += `${json}\n`;
  }

  /** One write for all that was added. From then on, killing the process cannot lose it. */
  flush(): void {
    if (this.#unwritten === "") return;
    this.#write(this.#unwritten);
    this.#unwritten = "";
  }

  complain(error: unknown): void {
    this.#warn?.(`Cannot record to ${traceFolder()}: ${causeOf(error)}. The traffic is not affected.`);
    this.#warn = undefined;
  }

  #write(text: string): void {
    const now = Date.now();
    if (now < this.#retryAt) return;
    try {
      if (this.#bytes >= this.#partBytes || this.#wasPruned(now)) this.#closePart();
      this.#append(this.#file ?? this.#openPart(), text);
    } catch (error) {
      this.#retryAt = now + RETRY_MS;
      this.#closePart();
      this.complain(error);
    }
  }

  #append(file: number, text: string): void {
    const written = writeSync(file, text);
    this.#bytes += written;
    if (written < text.length) throw new Error("the disk is full");
  }

  #wasPruned(now: number): boolean {
    if (this.#file === undefined || now - this.#checkedAt < PRUNED_CHECK_MS) return false;
    this.#checkedAt = now;
    return fstatSync(this.#file).nlink === 0;
  }

  #openPart(): number {
    const path = partPath(this.#header.id, this.#part++);
    makeFolderFor(path);
    pruneTraces({ ...this.#retention, bytes: this.#retention.bytes - this.#partBytes });
    this.#file = openSync(path, "ax", OWNER_ONLY_FILE);
    this.#append(this.#file, `${JSON.stringify(this.#header)}\n${[...this.#standing.values()].join("")}`);
    this.#bytes = 0;
    return this.#file;
  }

  #closePart(): void {
    try {
      if (this.#file !== undefined) closeSync(this.#file);
    } catch {
      // Network file systems report a failed write only now; the descriptor is released all the same.
    }
    this.#file = undefined;
  }
}
