/** Prose may be reworded, and measurements vary. Of these keys only the type is held. */
const PROSE = `message why fix title detail details reason reasons hint note notes notice summary description
  step what holds leftOut text markdown stdout stderr`.split(/\s+/);
const VARYING = /^(ms|at|ruleIndex|spanId|backup)$|Ms$|UnixNano$/;

/** Lists that may gain entries. Any other list, findings and gaps above all, keeps its length. */
const GROWING =
  /\.(rules|offered|choices|searched|enum|tags|cwe|owasp|properties)$|outputSchema.*\.required$|\.selftest .*\.checks$/;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const typeOf = (value) => `<${Array.isArray(value) ? "array" : value === null ? "null" : typeof value}>`;
/** An entry that has gained an id still goes by what the `released` one had. */
const identityOf = (entry, released = entry) =>
  isObject(entry)
    ? (entry.fingerprint ??
      entry.partialFingerprints?.["toolward/v1"] ??
      (released?.id === undefined ? entry.name : entry.id))
    : entry;
const brief = (value) => JSON.stringify(value)?.slice(0, 400);

/** What a fixture keeps of a result. */
export function contractOf(value, key = "") {
  if ((PROSE.includes(key) || VARYING.test(key)) && !isObject(value)) return typeOf(value);
  if (Array.isArray(value)) return value.map((entry) => contractOf(entry));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, contractOf(member, name)]));
}

/** Where `actual` breaks the contract `expected`, one line each. Objects may gain keys. */
export function breaches(expected, actual, path = "") {
  if (expected === typeOf(actual)) return [];
  if (isObject(expected) && isObject(actual))
    return Object.keys(expected).flatMap((key) => breaches(expected[key], actual[key], `${path}.${key}`));
  if (Array.isArray(expected) && Array.isArray(actual)) return listBreaches(expected, actual, path);
  return expected === actual ? [] : [`${path}: was ${brief(expected)}, is ${brief(actual)}`];
}

/** Entries are paired by fingerprint, id or name, and those without one in their order. */
function listBreaches(expected, actual, path) {
  const unpaired = [...actual];
  const changed = expected.flatMap((entry, index) => {
    const identity = identityOf(entry);
    const isAnonymous = identity === undefined || Array.isArray(entry) || /^<\w+>$/.test(identity);
    const at = unpaired.findIndex((each) => isAnonymous || identityOf(each, entry) === identity);
    if (at < 0) return [`${path}: lost ${brief(entry)}`];
    return breaches(entry, unpaired.splice(at, 1)[0], `${path}[${isAnonymous ? index : identity}]`);
  });
  const added = GROWING.test(path) ? [] : unpaired;
  return [...changed, ...added.map((entry) => `${path}: gained ${brief(entry)}`)];
}
