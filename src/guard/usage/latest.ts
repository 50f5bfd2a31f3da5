/** Keeps the `max` latest of any number of items, which may arrive out of order. */
export class Latest<T extends { at: number }> {
  readonly #max: number;
  #items: T[] = [];
  /** How many were added. */
  count = 0;

  constructor(max: number) {
    this.#max = max;
  }

  add(item: T): void {
    this.count++;
    if (this.#items.push(item) >= this.#max * 4) this.#items = this.items();
  }

  /** Oldest first. */
  items(): T[] {
    return this.#items.sort((a, b) => a.at - b.at).slice(-this.#max);
  }
}
