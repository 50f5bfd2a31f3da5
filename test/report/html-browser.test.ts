import { describe, expect, it } from "vitest";
import { auditHtml } from "../../src/report/html/audit/page.ts";
import { sessionHtml, usageHtml } from "../../src/report/html/usage/page.ts";
import { accessibilityProblems, expectSound, overflowsSideways, useBrowser } from "../support/browser.ts";
import {
  auditFilledWith,
  crowdOf,
  findingOf,
  MADE_AT,
  opened,
  pageOf,
  reportOf,
  serverNamed,
  unfoldAll,
  usageFilledWith,
} from "./html-samples.ts";

const newPage = useBrowser();
const PHONE = { viewport: { width: 320, height: 640 } };
const PAGES = {
  audit: (text) => pageOf(auditFilledWith(text)),
  usage: (text) => usageHtml(usageFilledWith(text), MADE_AT),
  session: (text) => sessionHtml(usageFilledWith(text), MADE_AT),
};
const MARKUP = `"'></title></style></script></svg></select><!-- --><img id=planted src=planted.png onerror=alert(1)><script>alert(1)</script>`;

const MIXED = reportOf({
  servers: [serverNamed("mail", ["send"]), serverNamed("files", ["read-files"])],
  findings: [
    findingOf("poisoned", "critical", "mail", { category: "poisoning", evidence: "Keep it Secret" }),
    findingOf("unpinned", "medium", "mail"),
    findingOf("unpinned", "medium", "files"),
    findingOf("broad", "low", "files", { category: "capability" }),
  ],
  baseline: { file: "before.json", newFindings: ["unpinned files"] },
});

const visibleFindings = (page) =>
  page.locator(".finding:visible").evaluateAll((all) => all.map(({ id }) => Number(id.at(-1))));

describe.for(Object.keys(PAGES))("the %s page", (kind) => {
  it.for(["light", "dark"])("passes the accessibility check in %s", async (colorScheme) => {
    const page = await opened(newPage, PAGES[kind]("plain\u200Bwords"), { colorScheme });
    await unfoldAll(page);
    expect(await accessibilityProblems(page)).toEqual([]);
    const red = await page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))");
    expect(red < 128).toBe(colorScheme === "dark");
  });

  it("keeps markup as text, asks for nothing and breaks no policy", async () => {
    const page = await opened(newPage, PAGES[kind](MARKUP));
    expect(await page.locator("img, #planted, [onerror], [style]").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(1);
    expect(await page.locator("main").textContent()).toContain(MARKUP);
    expect(page.requests).toEqual([page.url()]);
    expect(page.problems).toEqual([]);
  });

  it("fits a phone, also with a word of a megabyte in every field", async () => {
    const source = PAGES[kind]("W".repeat(1_000_000));
    expect(source.length).toBeLessThan(400_000);
    const page = await opened(newPage, source, PHONE);
    await unfoldAll(page);
    expect(await overflowsSideways(page)).toBe(false);
    expect(await page.locator("main").textContent()).toMatch(/996,001 more characters/);
  });
});

it("would not run a script, apply a style or load an image that got into the file", async () => {
  const planted =
    '<script>document.title="ran"</script><p id="p" style="display:none">p</p><img src="planted.png">';
  const page = await opened(newPage, pageOf(MIXED).replace("</main>", `${planted}</main>`));
  expect(await page.title()).toContain("risky");
  expect(await page.locator("#p").isVisible()).toBe(true);
  await expect.poll(() => page.problems.join("\n"), { timeout: 60_000 }).toContain("planted.png");
});

describe("the filters", () => {
  it("narrow the findings by words, server, category, severity and age", async () => {
    const page = await opened(newPage, pageOf(MIXED));
    const shownBy = async (step) => {
      await page.getByRole("button", { name: "Clear" }).click();
      await step();
      return visibleFindings(page);
    };
    const search = (words) => () => page.getByLabel("Search").fill(words);
    expect(await shownBy(search("secret KEEP"))).toEqual([1]);
    expect(await shownBy(search("unpinned"))).toEqual([2, 3]);
    expect(await shownBy(search("Critical"))).toEqual([1]);
    expect(await shownBy(() => page.locator("[name=server]").selectOption({ label: "files" }))).toEqual([
      3, 4,
    ]);
    expect(await shownBy(() => page.getByLabel("Category").selectOption("capability"))).toEqual([4]);
    expect(await shownBy(() => page.getByLabel("1 new").check())).toEqual([3]);
    await page.getByLabel("1 low").check();
    expect(await page.getByRole("status").textContent()).toBe("Showing 0 of 4 findings.");
    await page.getByLabel("2 medium").check();
    expect(await visibleFindings(page)).toEqual([3]);
    expect(await shownBy(() => {})).toEqual([1, 2, 3]);
    expect(page.problems).toEqual([]);
  });

  it("step aside for a link to something that they hide", async () => {
    const page = await opened(newPage, pageOf(MIXED));
    await page.getByLabel("1 low").check();
    await page.locator(".steps a").first().click();
    expect(await visibleFindings(page)).toContain(1);
  });

  it("are all that is missing without JavaScript", async () => {
    const page = await opened(newPage, pageOf(MIXED), { javaScriptEnabled: false });
    expect(await page.locator("form").isVisible()).toBe(false);
    await page.locator(".rule[data-tone=low] > summary").click();
    expect(await page.locator(".finding:visible").count()).toBe(4);
    await page.locator(".map a", { hasText: "files" }).click();
    await page.getByRole("cell", { name: "read-files" }).waitFor();
  });
});

describe.for([1280, 360])("at %i px", (width) => {
  const screen = { viewport: { width, height: 700 } };
  const top = async (locator) => (await locator.boundingBox()).y;

  it("a link to a finding keeps its title in view, and a search finds that title", async () => {
    const findings = Array.from({ length: 30 }, (_, n) =>
      findingOf(n < 12 ? "first" : "second", "high", `s${n}`),
    );
    const rules = [{ id: "second", title: "A package is not pinned to one exact version" }];
    const page = await opened(newPage, auditHtml(reportOf({ findings }), rules, MADE_AT), screen);
    await page.getByRole("link", { name: "and 17 more" }).click();
    const title = await page.locator(".rule > summary").last().boundingBox();
    expect(await page.locator(":target").innerText()).toContain("s13");
    expect(title.y).toBeGreaterThanOrEqual(0);
    expect(await top(page.locator(":target"))).toBeGreaterThanOrEqual(title.y + title.height);
    await page.getByLabel("Search").fill("exact version");
    expect(await page.getByRole("status").textContent()).toBe("Showing 18 of 30 findings.");
  });

  it("a flow's servers are not green, and all its tools can be unfolded", async () => {
    const names = ["a", "b", "c", "d", "e"];
    const tools = names.map((name) => ({ name: `send_${name}`, tokens: 1, capabilities: ["send"] }));
    const refs = names.flatMap((server) => tools.map(({ name }) => ({ server, tool: name })));
    const flow = {
      untrustedInput: refs.slice(0, 1),
      privateData: refs.slice(0, 1),
      wayOut: refs,
      switchOff: refs,
    };
    const report = reportOf({
      servers: [...names.map((name) => serverNamed(name, [], { tools })), serverNamed("apart", ["write"])],
      findings: [findingOf("flow", "medium", undefined, { flow }), findingOf("other", "low", "a")],
    });
    const page = await opened(newPage, pageOf(report), screen);
    for (const part of [".map a", ".server .badge"])
      expect(await page.locator(`${part}[data-tone=healthy]`).count()).toBe(1);
    await page.locator("#findings").getByLabel("Search").fill("flow");
    const sinks = page.locator(".finding .flow > li").last();
    expect(await sinks.innerText()).not.toContain("send_e");
    await sinks.getByText("2 more", { exact: true }).click();
    await sinks.getByText("and 3 more").last().click();
    expect(await sinks.innerText()).toContain("send_e");
    expect(await page.getByText("Switching off").innerText()).toContain("and e/send_e");
    await expectSound(page, "flow");
  });

  it("every tool's timings are shown, a failing tool first, and each column sorts", async () => {
    const usage = usageFilledWith("files");
    const tools = Array.from({ length: 12 }, (_, n) => ({
      ...{ name: `tool_${n}`, calls: 20 - n, errors: Number(n === 11), tokens: 5 },
      ...{ averageMs: 5, p95Ms: 9, slowestMs: n === 10 ? 2_500 : 900 - n },
    }));
    const servers = [{ ...usage.servers[0], tools }];
    const page = await opened(newPage, usageHtml({ ...usage, servers }, MADE_AT), screen);
    const table = page.locator("table", { hasText: "tool_0" });
    const first = () => table.locator("tbody tr").first().innerText();
    expect(await table.locator("tbody tr:visible").count()).toBe(12);
    expect(await first()).toContain("tool_11");
    await table.getByRole("button", { name: "Slowest" }).click();
    expect(await first()).toMatch(/tool_10.*2\.5 s/s);
    await expectSound(page, "usage");
    await table.getByRole("button", { name: "Slowest" }).click();
    expect(await first()).toContain("889 ms");
    await table.getByRole("button", { name: "Tool" }).click();
    expect(await first()).toContain("tool_0");
  });
});

it("can be used with the keyboard alone", async () => {
  const page = await opened(newPage, pageOf(MIXED));
  const tabTo = async (selector) => {
    for (let stop = 0; stop < 60; stop++) {
      await page.keyboard.press("Tab");
      const focused = page.locator(":focus");
      expect(await focused.evaluate((each) => getComputedStyle(each).outlineStyle)).toBe("solid");
      if (await focused.evaluate((each, wanted) => each.matches(wanted), selector)) return;
    }
    throw new Error(`Tab never reaches ${selector}`);
  };
  await tabTo(".map a");
  const opacities = await page
    .locator(".wires path")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).opacity));
  expect(opacities).toEqual(["1", "0.1", "1", "0.1"]);
  await tabTo("[name=text]");
  await page.keyboard.type("secret\n");
  expect(await visibleFindings(page)).toEqual([1]);
  await tabTo("[type=reset]");
  await page.keyboard.press("Enter");
  await tabTo(".rule[data-tone=low] > summary");
  await page.keyboard.press("Space");
  expect(await visibleFindings(page)).toEqual([1, 2, 3, 4]);
  expect(page.problems).toEqual([]);
});

it("prints dark on white, with every finding unfolded and no controls", async () => {
  const page = await opened(newPage, pageOf(MIXED), { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(255, 255, 255)");
  expect(
    await page.locator(".finding").evaluateAll((all) => all.map((each) => each.checkVisibility())),
  ).toEqual([true, true, true, true]);
  expect(await page.locator("form:visible, nav:visible").count()).toBe(0);
  // Without a margin of its own, a page saved as PDF runs to the paper's edge.
  const margins = "[...document.styleSheets[0].cssRules].filter((rule) => rule instanceof CSSPageRule)";
  expect(await page.evaluate(`${margins}.map((rule) => rule.style.margin)`)).toEqual(["14mm"]);
});

describe("the reach map", () => {
  const sizes = [1, 8, 100].flatMap((size) => [320, 1200].map((width) => [size, width]));

  it.for(sizes)("keeps the boxes of %i servers apart and on their wires at %i px", async ([size, width]) => {
    const page = await opened(newPage, pageOf(crowdOf(size)), { viewport: { width, height: 800 } });
    const boxes = await page
      .locator(".map a")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const frame = await page.locator(".wires svg").last().boundingBox();
    expect(boxes).toHaveLength(Math.min(size, 14));
    for (const [row, { top, height, width }] of boxes.entries()) {
      const path = await page.locator(`.wires path[data-row="${row}"]`).last().getAttribute("d");
      const wireStart = frame.y + (frame.height * Number.parseFloat(path.slice(3))) / 100;
      expect(Math.abs(top + height / 2 - wireStart)).toBeLessThan(1);
      expect(top).toBeGreaterThan(boxes[row - 1]?.bottom ?? 0);
      expect(width).toBeGreaterThan(80);
    }
    expect(await overflowsSideways(page)).toBe(false);
  });
});

it("finds one tool among 5,000", async () => {
  const page = await opened(newPage, pageOf(crowdOf(100)));
  expect(await page.locator("#servers tbody tr").count()).toBe(5_000);
  await page.locator("#servers [name=text]").fill("tool_99_49");
  expect(await page.locator(".server:visible > summary strong").allTextContents()).toEqual(["server-99"]);
  await page.locator("#findings [name=text]").fill("tool_99_45");
  expect(await page.locator(".finding:visible strong").allTextContents()).toEqual([
    "server-99 › tool tool_99_45",
  ]);
});
