// A tokenizer's vocabulary as one flat hash table. The build writes it to a file, so loading is a single
// read; building the same 200,000 entries in JavaScript takes a third of a second and 125 MB.

export const VOCABULARY_FILE = "o200k.bin";

const SLOTS = 2 ** 19;
/** A slot's low bits hold its token's length, and the others where its bytes begin. */
const LENGTH_BITS = 8;
const LENGTH_MASK = 2 ** LENGTH_BITS - 1;

/** Ranks after every token. */
export const NO_TOKEN: number = 2 ** 30 - 1;

/** A number that sorts the token made of `bytes[start..end)` by its rank, or `NO_TOKEN`. */
export type RankOf = (bytes: Uint8Array, start: number, end: number) => number;

/** Layout: hash slots (0 when free), then the tokens' bytes in the order of their ranks. */
export function packVocabulary(tokensByRank: readonly Uint8Array[]): Buffer {
  const slots = new Int32Array(SLOTS);
  let offset = 0;
  for (const token of tokensByRank) {
    let slot = slotOf(token, 0, token.length);
    while (slots[slot] !== 0) slot = (slot + 1) % SLOTS;
    slots[slot] = (offset << LENGTH_BITS) | token.length;
    offset += token.length;
  }
  return Buffer.concat([new Uint8Array(slots.buffer), ...tokensByRank]);
}

export function openVocabulary({ buffer, byteOffset }: Buffer): RankOf {
  const slots = new Int32Array(buffer, byteOffset, SLOTS);
  const tokens = new Uint8Array(buffer, byteOffset + slots.byteLength);

  return (bytes, start, end) => {
    for (let slot = slotOf(bytes, start, end); slots[slot] !== 0; slot = (slot + 1) % SLOTS) {
      const entry = slots[slot] as number;
      if ((entry & LENGTH_MASK) !== end - start) continue;
      const offset = entry >> LENGTH_BITS;
      let at = start;
      while (at < end && bytes[at] === tokens[offset + at - start]) at++;
      if (at === end) return offset;
    }
    return NO_TOKEN;
  };
}

/** FNV-1a. */
function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}
