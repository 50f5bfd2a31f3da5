// One table for all functions: large weak tables are dear to the garbage collector.
const results = new WeakMap<object, unknown[]>();
let slots = 0;

/** Computes once per object. Several rules ask the same of one tool, and servers share their surfaces. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const slot = slots++;
  return (key) => {
    let known = results.get(key);
    if (!known) {
      known = [];
      results.set(key, known);
    }
    if (known[slot] === undefined && !(slot in known)) known[slot] = compute(key);
    return known[slot] as Value;
  };
}
