const MAX_ITEMS = 64;
const MAX_BYTES = 256 * 1024;
const MAX_WAIT_MS = 20;

/** Work that no message waits for. It runs in batches, so that most calls pay nothing for it. */
export class Backlog<Item> {
  readonly #process: (items: Item[]) => void;
  #items: Item[] = [];
  #bytes = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(process: (items: Item[]) => void) {
    this.#process = process;
  }

  /** `bytes` is how much memory the item holds on to. */
  add(item: Item, bytes: number): void {
    this.#bytes += bytes;
    if (this.#items.push(item) >= MAX_ITEMS || this.#bytes >= MAX_BYTES) this.run();
    else this.#timer ??= setTimeout(() => this.run(), MAX_WAIT_MS);
  }

  run(): void {
    clearTimeout(this.#timer);
    this.#process(this.#items);
    [this.#items, this.#bytes, this.#timer] = [[], 0, undefined];
  }
}
