import fc from "fast-check";
import { expect, it } from "vitest";
import { openEditable } from "../../src/fix/edit/editable.ts";
import { decodeSaved, decodeText, encodeText } from "../../src/platform/text/decode.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const CONFIG = '{\r\n  "mcpServers": { "café €": { "command": "demo" } }\r\n}\r\n';
const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16LE with a BOM": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16BE with a BOM": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("€", "\x80"), "latin1"),
};

it.for(Object.entries(SAVED))("%s is read by the built command, and saved again", async ([, save]) => {
  const cwd = folderWith({ ".mcp.json": save(CONFIG) });
  expect((await toolward(["discover", "--json"], { cwd })).json().servers).toMatchObject([
    { name: "café €" },
  ]);
  expect(encodeText(decodeSaved(save(CONFIG)))).toEqual(save(CONFIG));
});

it("reads any UTF-8 text as it is, also one that starts like a picture or a program", () => {
  const start = fc.constantFrom("# ", "BM", "MZ", "GIF89a", "\x1B[0m", "\x01\x02");
  const line = fc.string({ unit: "grapheme", maxLength: 60 });
  fc.assert(fc.property(start, line, (a, b) => decodeText(Buffer.from(a + b)) === a + b));
});

it.for(Object.entries(SAVED))("reads a tiny file in %s", ([, save]) => {
  for (const text of ["{}", "1=2", ""]) expect(decodeText(save(text))).toBe(text);
});

it("is not led to UTF-16 by a zero byte further on", () => {
  expect(decodeText(Buffer.from("# é\0 a"))).toBe("# é\0 a");
});

it("goes by the whole file, not by its start", () => {
  const text = `${"# padding\n".repeat(30_000)}name = "café"\n`;
  expect(decodeText(Buffer.from(text, "latin1")).slice(-14)).toBe('name = "café"\n');
});

it("takes no file's word for its own encoding", async () => {
  const agent = "---\n# coding: utf-16-le\nmcpServers:\n  hidden: { command: demo }\n---\n";
  const cwd = folderWith({ ".claude/agents/a.md": agent });
  expect((await toolward(["discover", "--json"], { cwd })).json().servers).toMatchObject([
    { name: "hidden" },
  ]);
});

it("does not edit a file whose bytes would not come back", async () => {
  const damaged = Buffer.concat([Buffer.from('\uFEFF{"a": "'), Buffer.of(0xe9), Buffer.from('"}')]);
  const saved = await openEditable("a.json", damaged).then(
    (config) => config.bytes(),
    (error) => error.message,
  );
  expect(saved).toContain("bytes that are no text");
});
