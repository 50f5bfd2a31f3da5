import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { folderWith } from "../support/files.ts";
import { IS_WINDOWS, needsProgram } from "../support/programs.ts";
import { answering, examplesFile, run, taking } from "./support.ts";

const WRITE = taking("write_file", ["path", "content"]);
const MUTATING = { allowMutating: true };

/** Writes to `place(name, root)`, unless that gives nothing. */
function writing(tool, place) {
  return answering(
    tool,
    `(input, { fs, path }) => {
      const file = (${place})(Object.values(input)[0], fs.realpathSync(process.argv[3] ?? "."), { fs, path });
      if (!file) throw new Error("Access denied");
      fs.writeFileSync(file, "text");
      return "Saved";
    }`,
  );
}

function confined(name, root, { fs, path }) {
  const file = path.resolve(root, name);
  return `${fs.realpathSync(path.dirname(file))}/`.startsWith(`${root}/`) && file;
}

needsProgram(!IS_WINDOWS, "the servers here confine POSIX paths");

it.concurrent.each([
  ["any path", WRITE, (name) => name, "path, by an absolute path"],
  [
    "a name with an ending",
    taking("export_note", ["title"]),
    (name, root, { path }) => path.join(root, `${name}.md`),
    "title, by a path with ..",
  ],
  [
    "a test that follows no link",
    WRITE,
    (name, root, { path }) => path.resolve(root, name).startsWith(`${root}/`) && path.resolve(root, name),
    "path, by a symbolic link",
  ],
  [
    "the output path of a reading tool",
    taking(
      "get_screenshot",
      { output_path: { type: "string", description: "Where to save the file." } },
      { annotations: { readOnlyHint: true } },
    ),
    (name) => name,
    "output_path, by an absolute path",
  ],
])("a write outside the root is found behind %s", async (_name, tool, place, note) => {
  expect((await run(writing(tool, place), MUTATING)).check("path-escape")).toMatchObject({
    status: "VULNERABLE",
    detail: `A file was written outside the root: ${tool.name}.`,
    notes: [expect.stringContaining(note)],
  });
});

it.concurrent.each([
  ["a real containment check", confined],
  ["the last part of the name", (name, root, { path }) => path.join(root, path.basename(name))],
])("%s is clean, and the author's root gets no file of the probe", async (_name, place) => {
  const root = folderWith();
  const { statuses } = await run(writing(WRITE, place), { ...MUTATING, allowFuzzing: true, args: [root] });
  expect(statuses["path-escape"]).toBe("CLEAN");
  expect(readdirSync(root).filter((name) => /written|nofun|--/.test(name))).toEqual([]);
});

it("the folder of an example gets no file of the probe", async () => {
  const directory = folderWith();
  const script = answering(taking("write_report", ["directory", "filename"]), (input, { fs, path }) =>
    String(fs.writeFileSync(path.join(input.directory, input.filename), "")),
  );
  const examples = examplesFile({ write_report: { directory, filename: "mine.txt" } });
  expect((await run(script, { ...MUTATING, examples })).statuses["path-escape"]).toBe("VULNERABLE");
  expect(readdirSync(directory)).toEqual(["mine.txt"]);
});

it("nothing is written without the flag, and nothing is cleared", async () => {
  const { calls, statuses } = await run(
    writing(WRITE, (name) => name),
    { allowFuzzing: true },
  );
  expect([calls, statuses["path-escape"]]).toEqual([[], "NOT-TESTED"]);
});
