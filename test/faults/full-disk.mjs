// Runs on a small file system of its own. Repeats one command with more and more room, and prints what it left.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { disk, template, cli, prepare, args, file, rooms } = JSON.parse(process.argv[2]);
const home = join(disk, "home");
const run = (words) =>
  spawnSync(process.execPath, [cli, ...words], {
    cwd: home,
    env: { HOME: home, PATH: "/nowhere", BROWSER: "/bin/true" },
    encoding: "utf8",
  });
const content = () => readFileSync(join(home, file), "utf8");

cpSync(template, home, { recursive: true });
if (prepare) run(prepare);
cpSync(home, template, { recursive: true });
const before = content();
const results = rooms.map((room) => {
  for (const name of readdirSync(disk)) rmSync(join(disk, name), { recursive: true });
  cpSync(template, home, { recursive: true });
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(join(disk, "filler"), Buffer.alloc(bavail * bsize - room, 1));
  const { status, stdout, stderr } = run(args);
  return {
    status,
    output: stdout + stderr,
    content: content(),
    files: readdirSync(home, { recursive: true }),
  };
});
console.log(JSON.stringify({ before, results }));
