/** `12,345`, without the start-up cost of Intl. */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 tool`, `2 tools`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b and c`; past `max` items, `a, b and 3 more`. */
export function listed(items: readonly string[], max: number = items.length): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Cuts to `max` characters, the ellipsis included. Redact first: a cut secret is no longer recognised. */
export function shortened(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** A command line as one would type it in a POSIX shell. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./[\]-]+$/.test(word) ? word : shellQuoted(word))).join(" ");
}

/** A command line to show, as one would type it on this system. What is stored or parsed takes `commandLine`. */
export function shownCommand(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  return platform === "win32" ? words.map(windowsQuoted).join(" ") : commandLine(words);
}

/** Double quotes suit both cmd and PowerShell. What either would expand in them is quoted for PowerShell. */
function windowsQuoted(word: string): string {
  if (/^[\w@+=:./\\~[\]-]+$/.test(word)) return word;
  if (/[$`%"\u201C-\u201E]|\\$/.test(word)) return `'${word.replace(/['\u2018-\u201B]/g, "$&$&")}'`;
  return `"${word}"`;
}

/** One word that a POSIX shell takes as it is. */
export function shellQuoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A clause with a capital and a full stop. A first word such as `tools/list` keeps its spelling. */
export function sentence(clause: string): string {
  const capitalised = clause.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/** `+3`, `-3`. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}
