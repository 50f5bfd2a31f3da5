// Preloaded into the built command. It kills the process at one step of its writing, or plays a rival writer.
const fs = require("node:fs");

const { KILL_AT_STEP, RIVAL } = process.env;
const { renameSync, writeFileSync, fsyncSync } = fs;

let steps = 0;
const isLastStep = () => ++steps === Number(KILL_AT_STEP);
const die = () => process.kill(process.pid, "SIGKILL");

let rival = RIVAL && JSON.parse(RIVAL);
function letRivalWrite(moment) {
  if (rival?.moment !== moment) return;
  if (!fs.readdirSync(rival.folder).some((name) => name.endsWith(".tmp"))) return;
  const { file, content, renames } = rival;
  rival = undefined;
  writeFileSync(renames ? `${file}.new` : file, content);
  if (renames) renameSync(`${file}.new`, file);
}

fs.writeFileSync = (file, content, options) => {
  if (!isLastStep()) return writeFileSync(file, content, options);
  writeFileSync(file, content.slice(0, content.length / 2));
  die();
};
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  letRivalWrite("flush");
};
fs.renameSync = (from, to) => {
  letRivalWrite("rename");
  renameSync(from, to);
  if (isLastStep()) die();
};
