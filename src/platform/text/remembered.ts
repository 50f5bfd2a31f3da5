/** A longer text is seldom repeated, and may be a slice that keeps the whole of its source alive. */
const LONGEST_KEY = 12;
const MOST_KEPT = 20_000;

/** Computes once per short text. Schemas repeat a few names endlessly; what is kept stays within bounds. */
export function remembered<Value extends NonNullable<unknown>>(
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_KEPT) known.clear();
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}
