import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";
import { homeVariables, temporaryVariables } from "./home.ts";

fc.configureGlobal({ seed: 20_261_225, numRuns: 200 });

/** These would lead from a temporary home back to the developer's own configs. */
const CONFIG_PLACES =
  /^(?:XDG_\w+_HOME|(?:CLAUDE_CONFIG|CLINE|CODEX|CONTINUE|COPILOT|CRUSH|GEMINI_CLI|GOOSE|OPENCODE)_\w+|VSCODE_PORTABLE)$/;
for (const name of Object.keys(process.env)) if (CONFIG_PLACES.test(name)) delete process.env[name];

// Each test file gets its own home, temporary folder and state, and leaves none behind. On Windows a child
// inherits USERPROFILE and TEMP even when it is given an environment without them.
const outerTemporaryFolder = tmpdir();
const [scratch, home] = ["tw-", "tw-home-"].map((name) =>
  realpathSync.native(mkdtempSync(join(tmpdir(), name))),
);
Object.assign(process.env, homeVariables(home), temporaryVariables(scratch));
process.env.TOOLWARD_HOME = join(scratch, "state");

afterAll(() => {
  Object.assign(process.env, temporaryVariables(outerTemporaryFolder));
  // Windows keeps a folder for as long as a process that is ending works in it.
  for (const folder of [scratch, home]) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});
