/** A longer text is seldom repeated, and may be a slice that keeps the whole of its source alive. */
const MAX_KEY_LENGTH = 12;
const MAX_KEPT = 20_000;

/** Computes once per short text. Schemas repeat a few names endlessly; what is kept stays within bounds. */
export function memoize<Value extends NonNullable<unknown>>(
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > MAX_KEY_LENGTH) return compute(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MAX_KEPT) known.clear();
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}
