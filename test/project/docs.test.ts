import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { splitCommandLine } from "../../src/platform/text/shell-words.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** The `console` blocks of a page: a command, then lines of its output. `…` stands for lines left out. */
function transcriptsIn(page) {
  return [...textOf(page).matchAll(/```console\n\$ toolward (.*)\n([\s\S]*?)```/g)].map(
    ([, command, output]) => ({
      args: splitCommandLine(command),
      lines: output.split("\n").filter((line) => line.trim() && line.trim() !== "…"),
    }),
  );
}

it.for(["README.md", "docs/approval.md"])("the commands in %s print what it shows", async (page) => {
  const home = folderWith();
  const transcripts = transcriptsIn(page);
  expect(transcripts).not.toEqual([]);
  for (const { args, lines } of transcripts) {
    const { stdout } = await toolward(args, { home, cwd: ROOT });
    expect(stdout.split("\n").filter((line) => lines.includes(line))).toEqual(expect.arrayContaining(lines));
  }
});

it.for(PAGES)("the links in %s lead somewhere", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

const anchorsIn = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.for(PAGES)("the links in %s name headings that exist", (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)#([^)\s]+)/g)].filter(
    ([, target, anchor]) => !anchorsIn(target ? join(dirname(page), target) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
