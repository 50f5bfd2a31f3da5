// npm runs this after an install in a checkout, before packing, and for an install from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// Standard output is for the name of the tarball, which `npm pack` prints.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
const { npm_config_global, npm_config_install_links } = process.env;

// For a global install from git, which is how pre-commit installs a hook, npm leaves out the build tools.
if (npm_config_global === "true" && !existsSync("node_modules/tsdown")) {
  if (npm_config_install_links !== "true") {
    console.error("Add --install-links: without it, npm would link to a clone that it then deletes.");
    process.exit(1);
  }
  run("npm ci --global=false --prefix=. --include=dev --workspaces=false --ignore-scripts");
}
run("tsdown");
