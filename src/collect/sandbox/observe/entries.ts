export const MAX_ENTRIES = 2_000;
// Longer than any path that the kernel accepts.
const MAX_ENTRY_LENGTH = 5_000;

/** A set that a hostile server cannot grow without end. */
export class Entries extends Set<string> {
  wasCut = false;

  override add(entry: string): this {
    if (entry.length > MAX_ENTRY_LENGTH) return this;
    if (this.size < MAX_ENTRIES) return super.add(entry);
    this.wasCut ||= !this.has(entry);
    return this;
  }
}
