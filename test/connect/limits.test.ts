import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { openSession } from "../../src/collect/connect/session.ts";
import { MAX_LIST_ENTRIES, MAX_LIST_PAGES, MAX_MESSAGE_BYTES, MAX_NESTING } from "../../src/model/limits.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const tools = (count) => Array.from({ length: count }, (_, index) => tool(`t${index}`));

function nested(levels) {
  let schema = {};
  for (let level = 1; level < levels; level++) schema = { type: "object", not: schema };
  return schema;
}

/** Answers tools/list with a message of exactly `size` bytes. Its source also runs in the stdio server. */
const padded = (size) =>
  `(_params, { id }) => {
    const result = { tools: [], padding: "" };
    result.padding = "x".repeat(${size} - JSON.stringify({ jsonrpc: "2.0", id, result }).length);
    return result;
  }`;
const overHttp = (options) => (size) =>
  scriptedHttpServer({ on: { "tools/list": new Function(`return ${padded(size)}`)() } }, options);

describe.each([
  [
    "entries",
    MAX_LIST_ENTRIES,
    /20,000 entries/,
    (count) => scriptedServer({ tools: tools(count), pageSize: 7_000 }),
  ],
  ["prompts", MAX_LIST_ENTRIES, /20,000 entries/, (count) => scriptedServer({ prompts: tools(count) })],
  ["pages", MAX_LIST_PAGES, /2,000 pages/, (count) => scriptedServer({ tools: tools(count), pageSize: 1 })],
  [
    "schema levels",
    MAX_NESTING,
    /200 levels/,
    (levels) => scriptedServer({ tools: [{ name: "a", inputSchema: nested(levels) }] }),
  ],
  [
    "bytes in a line",
    MAX_MESSAGE_BYTES,
    /32 MiB/,
    (size) => scriptedServer({ on: { "tools/list": padded(size) } }),
  ],
  ["bytes in a body", MAX_MESSAGE_BYTES, /32 MiB/, overHttp({})],
  ["bytes in an event", MAX_MESSAGE_BYTES, /32 MiB/, overHttp({ stream: true })],
  ["bytes in an HTTP+SSE event", MAX_MESSAGE_BYTES, /32 MiB/, overHttp({ transport: "sse" })],
])("%s", (_what, limit, reason, start) => {
  test("at the limit are read", async () => {
    const listing = await collectListing((await start(limit)).endpoint);
    expect(listing.session?.incomplete, listing.reason).toEqual([]);
  });

  test("one past it are refused", async () => {
    const listing = await collectListing((await start(limit + 1)).endpoint);
    expect(listing.reason).toMatch(reason);
  });
});

test("pages that are each within the limit cannot add up without end", async () => {
  const page = (_params, { count }) => ({
    tools: [{ name: "x".repeat(20 << 20) }],
    nextCursor: String(count),
  });
  const listing = await collectListing(scriptedServer({ on: { "tools/list": page } }).endpoint);
  expect(listing.reason).toMatch(/64 MiB for all its pages/);
});

test("a slow start is waited for up to the time-out, and no longer", async () => {
  const slow = scriptedServer({ start: () => new Promise((resolve) => setTimeout(resolve, 1_000)) });
  expect(await collectListing(slow.endpoint)).toMatchObject({ status: "examined" });
  const slower = scriptedServer({ start: () => new Promise((resolve) => setTimeout(resolve, 30_000)) });
  expect(await collectListing(slower.endpoint, { connectTimeoutMs: 900 })).toMatchObject({
    reason: "it did not answer within 0.9 s",
  });
});

test("an answer that came while Toolward was busy is not late", async () => {
  needsUnix("synchronous writes to pipes");
  const answerThenMark = ({ mark }, { send, id }) => {
    send({ id, result: { pong: true } });
    process.getBuiltinModule("fs").writeFileSync(mark, "");
  };
  const session = await openSession(scriptedServer({ on: { ping: answerThenMark } }).endpoint);
  onTestFinished(session.close);
  const mark = join(folderWith(), "answered");
  // From here the event loop comes to its timers before it reads input.
  await new Promise(setImmediate);
  const answer = session.request("ping", { mark }, { timeoutMs: 1 });
  const wait = "setInterval(() => fs.existsSync(process.argv[1]) && process.exit(), 10)";
  execFileSync(process.execPath, ["-e", wait, mark], { timeout: 60_000 });
  expect(await answer).toEqual({ pong: true });
});
