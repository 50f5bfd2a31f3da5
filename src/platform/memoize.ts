/** A longer text is seldom repeated, and may be a slice that keeps the whole of its source alive. */
const MAX_KEY_LENGTH = 12;
const MAX_KEPT = 20_000;

/**
 * Computes once per object or short text: several rules ask the same of one tool, and schemas repeat a few
 * names endlessly. What is kept stays within bounds.
 */
export function memoize<Key extends object | string = string, Value = unknown>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const byObject = new WeakMap<object, Value>();
  const byText = new Map<string, Value>();
  return (key) => {
    if (typeof key === "string" && key.length > MAX_KEY_LENGTH) return compute(key);
    if (byText.size >= MAX_KEPT) byText.clear();
    const known = (typeof key === "string" ? byText : byObject) as Map<Key, Value>;
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
