const STRUCTURE = /["{}]/g;
const COLON = /\s*:/y;

/**
 * The first key that an object of valid JSON holds twice. `JSON.parse` keeps the last value and other
 * parsers the first, so such a text shows each reader something else.
 */
export function duplicateKeyIn(json: string): { key: string; offset: number } | undefined {
  const open: (Set<string> | undefined)[] = [];
  STRUCTURE.lastIndex = 0;
  while (STRUCTURE.test(json)) {
    const offset = STRUCTURE.lastIndex - 1;
    if (json[offset] === "{") open.push(undefined);
    else if (json[offset] === "}") open.pop();
    else {
      const end = endOfString(json, offset);
      STRUCTURE.lastIndex = COLON.lastIndex = end;
      if (!COLON.test(json)) continue;
      const written = json.slice(offset + 1, end - 1);
      const key: string = written.includes("\\") ? JSON.parse(`"${written}"`) : written;
      const keys = open.pop() ?? new Set();
      if (keys.has(key)) return { key, offset };
      open.push(keys.add(key));
    }
  }
  return undefined;
}

function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at >= 0; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return json.length;
}
