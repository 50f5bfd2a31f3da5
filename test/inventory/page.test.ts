import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { inventory } from "../../src/operations/inventory.ts";
import { inventoryHtml } from "../../src/report/html/inventory.ts";
import { accessibilityProblems, overflowsSideways, useBrowser } from "../support/browser.ts";
import { folderWith } from "../support/files.ts";
import { guarded, hookSettings, listing, npx, reportOf, skill } from "./reports.ts";

const HOSTILE = `<img src=x onerror=alert(1)>${"w".repeat(90)}`;
const newPage = useBrowser();
let address;

beforeAll(async () => {
  const usual = listing(await reportOf("x", { notes: guarded("@acme/notes@1.4.0") }, skill("One")), {
    send: "a1",
  });
  const servers = {
    notes: npx("@acme/notes@1.4.0"),
    wiki: { type: "http", url: "http://wiki.example.test/mcp" },
  };
  const odd = await reportOf("zoe@laptop", servers, hookSettings("sh /home/zoe/lint.sh", ["Stop"]));
  const folder = folderWith({
    ...Object.fromEntries(
      Array.from({ length: 30 }, (_, n) => [`${n}.json`, { ...usual, label: `dev-${n}` }]),
    ),
    "odd.json": listing(odd, { send: "b2" }),
    "old.json": { ...(await reportOf(HOSTILE, { a: npx("loose") })), generatedAt: "2020-01-01T00:00:00Z" },
    "cut.json": "{",
  });
  const page = inventoryHtml(inventory([folder]), new Date());
  address = pathToFileURL(join(folderWith({ "page.html": page }), "page.html")).href;
});

it.for([1280, 375])("the inventory can be read and searched at %i pixels", async (width) => {
  const page = await newPage({ viewport: { width, height: 800 } });
  await page.goto(address);
  expect(await page.locator("h1").innerText()).toBe("Inventory of 32 machines");
  expect(await page.locator("#machines").innerText()).toContain(HOSTILE);
  expect(await page.locator("#definitions").innerText()).toMatch(/differs in send\s+On zoe@laptop/);
  expect([await overflowsSideways(page), await accessibilityProblems(page)]).toEqual([false, []]);

  const shown = (section) => page.locator(`${section} [data-item]:visible`).allInnerTexts();
  await page.locator("#machines").getByLabel("State").selectOption("stale");
  expect(await shown("#machines")).toEqual([expect.stringContaining("2020-01-01")]);
  await page.locator("#servers").getByLabel("Search").fill("dev-29");
  expect(await shown("#servers")).toEqual([expect.stringContaining("npm:@acme/notes")]);
  await page.locator("#servers summary").click();
  expect(await shown("#servers")).toEqual([expect.stringContaining("dev-29")]);
  expect([await overflowsSideways(page), page.problems]).toEqual([false, []]);
});
