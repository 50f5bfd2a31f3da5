// npm run compatibility:record -- BUILD [NAME…]
// BUILD is a built checkout. Results are recorded anew; stored files only where there are none yet.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { contractOf } from "./contract.ts";
import { resultOf, SCENARIOS, STORED } from "./scenarios.ts";
import { dumpDatabase, serviceResult } from "./service.ts";
import { fixturePath, inWorkspace } from "./workspace.ts";

const LOG_HASHED_TEXTS = `
  const crypto = require("node:crypto");
  const { hash } = crypto;
  crypto.hash = (algorithm, data, ...rest) => {
    require("node:fs").appendFileSync(__dirname + "/hashed", JSON.stringify(Buffer.from(data).toString()) + ",");
    return hash(algorithm, data, ...rest);
  };`;

/** JSON with every short object or list on one line. */
function format(value, indent = "") {
  const line = JSON.stringify(value);
  if (typeof value !== "object" || line.length <= 240) return line;
  const inner = `${indent} `;
  const label = (key) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `);
  const members = Object.entries(value).map(([key, member]) => inner + label(key) + format(member, inner));
  return `${line[0]}\n${members.join(",\n")}\n${indent}${line.at(-1)}`;
}

function save(name, value) {
  const file = fixturePath(`${name}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${format(value)}\n`);
  console.log(`recorded ${name}`);
}

async function storedFiles(name, build) {
  const folder = mkdtempSync(join(tmpdir(), "toolward-record-"));
  writeFileSync(join(folder, "log.cjs"), LOG_HASHED_TEXTS);
  writeFileSync(join(folder, "hashed"), "");
  const write = async (workspace) => {
    await STORED[name].write(workspace);
    return workspace.saveFiles(JSON.parse(`[${readFileSync(join(folder, "hashed"), "utf8")}""]`));
  };
  return inWorkspace(build, write, { NODE_OPTIONS: `--require "${join(folder, "log.cjs")}"` }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

async function recordScenario(name, build) {
  if (STORED[name] && !existsSync(fixturePath(`stored/${name}.json`)))
    save(`stored/${name}`, await storedFiles(name, build));
  save(`expected/${name}`, contractOf(await resultOf(name, build)));
}

async function recordService(build) {
  const dump = fixturePath("stored/service.sql");
  if (!existsSync(dump)) writeFileSync(dump, await dumpDatabase(build));
  save("expected/service", contractOf(await serviceResult(build, readFileSync(dump, "utf8"))));
}

const ALL = [...SCENARIOS, "service"];
const [folder = "", ...names] = process.argv.slice(2);
const build = resolve(folder);
if (!folder || !existsSync(join(build, "dist/cli.cjs")) || names.some((name) => !ALL.includes(name))) {
  console.error(`Name a built checkout, and then any of: ${ALL.join(" ")}`);
  process.exit(64);
}
for (const name of names.length > 0 ? names : ALL)
  await (name === "service" ? recordService(build) : recordScenario(name, build));
