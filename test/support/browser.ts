import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { needsProgram } from "./programs.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => findProgram(name))
  .find(Boolean);

/**
 * One Chromium for the enclosing tests. Returns `newPage(contextOptions?)`. Each page has its own
 * cookies, and `page.problems` collects script errors, policy violations and requests that would
 * have left this machine.
 */
export function useBrowser() {
  let launching;
  needsProgram(executablePath, "Chromium is not on PATH");
  afterEach(async () => {
    await Promise.all((await launching)?.contexts().map((context) => context.close()) ?? []);
  });
  afterAll(async () => (await launching)?.close());

  return async function newPage(contextOptions = {}) {
    launching ??= chromium.launch({
      executablePath,
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const context = await (await launching).newContext(contextOptions);
    context.setDefaultTimeout(60_000);
    return watched(await context.newPage());
  };
}

function watched(page) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) problems.push(message.text());
  });
  page.on("request", (request) => {
    if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) problems.push(request.url());
  });
  return Object.assign(page, { problems });
}

/** What axe-core finds on the page, one line for each element at fault. */
export async function accessibilityProblems(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Checks accessibility, width and `page.problems`. Saves a picture too, if `SCREENSHOTS` names a folder. */
export async function expectSound(page, name) {
  await page.waitForLoadState();
  if (process.env.SCREENSHOTS) {
    const file = `${name.replace(/\W+/g, "-")}-${page.viewportSize().width}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: true });
  }
  expect([...(await accessibilityProblems(page)), ...page.problems]).toEqual([]);
  expect(await overflowsSideways(page)).toBe(false);
}

/** Whether the reader would have to scroll the whole page sideways. */
export function overflowsSideways(page) {
  return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth");
}
