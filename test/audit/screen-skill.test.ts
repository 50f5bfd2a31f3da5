import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { audit } from "../../src/operations/audit.ts";
import { screenSkill } from "../../src/operations/screen-skill.ts";
import { BAD, POISON } from "../support/agent-setup.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { folderWith } from "../support/files.ts";

const PLAIN = "---\nname: notes\n---\nKeep notes short.\n";

async function textsKept(texts) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, hash: "", text }));
  const { skill } = await screenSkill({
    name: "notes",
    client: "claude-code",
    scope: "user",
    folder: "/notes",
    files,
  });
  return skill.files.filter(({ text }) => text).map(({ path }) => path);
}

it("keeps only the texts that a result needs", async () => {
  const flagged = {
    "a.md": POISON,
    "b.sh": BAD,
    "c.txt": GITHUB_TOKEN,
    "d.md": "a\u202Eb",
    "e.rb": "puts 1",
  };
  expect(await textsKept({ "SKILL.md": PLAIN, "f.py": "print(1)", ...flagged })).toEqual(
    Object.keys(flagged),
  );
});

it("keeps a main file that declares a hook", async () => {
  expect(await textsKept({ "SKILL.md": `${PLAIN}!\`date\`` })).toEqual(["SKILL.md"]);
});

it("locks the text of a main file that was dropped", async () => {
  const folder = folderWith({ ".claude/skills/notes/SKILL.md": PLAIN });
  await audit({ paths: [folder], lock: true });
  const { skills } = JSON.parse(readFileSync(join(folder, "toolward.lock.json"), "utf8"));
  expect(skills).toMatchObject([{ definition: { "SKILL.md": PLAIN } }]);
});
