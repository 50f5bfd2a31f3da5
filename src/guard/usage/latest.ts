/** Keeps the `most` latest of any number of items, which may arrive out of order. */
export class Latest<T extends { at: number }> {
  readonly #most: number;
  #items: T[] = [];
  /** How many were added. */
  count = 0;

  constructor(most: number) {
    this.#most = most;
  }

  add(item: T): void {
    this.count++;
    if (this.#items.push(item) >= this.#most * 4) this.#items = this.items();
  }

  /** Oldest first. */
  items(): T[] {
    return this.#items.sort((a, b) => a.at - b.at).slice(-this.#most);
  }
}
