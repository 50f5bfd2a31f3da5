// Shorter encoded forms would turn up in unrelated text by chance.
const MIN_ENCODED_LENGTH = 8;

/** The forms in which a value may come back: as it is, or in JSON, URL, hex or base64 encoding. */
export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString("hex");
  const json = JSON.stringify(secret).slice(1, -1);
  const percent = encodeURIComponent(bytes.toString());
  const base64 = [bytes.toString("base64"), ...[0, 1, 2].map((offset) => base64Core(bytes, offset))];
  const encoded = [
    json.replaceAll("/", "\\/"),
    json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
    JSON.stringify(json).slice(1, -1),
    encodeURI(bytes.toString()),
    percent.replace(/%../g, (code) => code.toLowerCase()),
    percent.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    new URLSearchParams({ "": secret }).toString().slice(1),
    hex,
    hex.toUpperCase(),
    ...base64,
    ...base64.map((text) => text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")),
  ];
  // Output is often cut into lines, so each long line of a key counts by itself.
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 32);
  return [secret, json, percent, ...lines, ...encoded.filter((form) => form.length >= MIN_ENCODED_LENGTH)];
}

/** The base64 characters that depend on `bytes` alone when `offset` other bytes precede them. */
function base64Core(bytes: Buffer, offset: number): string {
  const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  return text.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
}

export function percentDecoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}
