const MAX_TASKS = 64;
const MAX_BYTES = 256 * 1024;
const MAX_WAIT_MS = 20;

/** Work that no message waits for. It runs in batches, so that most calls pay nothing for it. */
export class Backlog {
  readonly #afterBatch: () => void;
  #tasks: (() => void)[] = [];
  #bytes = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(afterBatch: () => void) {
    this.#afterBatch = afterBatch;
  }

  /** `bytes` is how much the task holds on to. */
  add(task: () => void, bytes: number): void {
    this.#bytes += bytes;
    if (this.#tasks.push(task) >= MAX_TASKS || this.#bytes >= MAX_BYTES) this.run();
    else this.#timer ??= setTimeout(() => this.run(), MAX_WAIT_MS);
  }

  run(): void {
    clearTimeout(this.#timer);
    for (const task of this.#tasks) task();
    [this.#tasks, this.#bytes, this.#timer] = [[], 0, undefined];
    this.#afterBatch();
  }
}
