import { expect, it } from "vitest";
import { loadedBy, reportedFor, WITH_REMOTE_SERVERS } from "./loaded.ts";
import { machineWith, needsClients } from "./machine.ts";

/**
 * Holds Toolward to one client. Each set-up has a `name`, its `files` (or a function of the machine), and the
 * tools that the client `loads`. Optional: `prepare(machine)`, `env`, `userId`, the tools that `fix` switches
 * off (`fixed`), and `check(machine)` for what the edits left in the files.
 */
export function testSetUps(client, setUps, args = []) {
  needsClients();
  it.for(setUps.map((setUp) => [setUp.name, setUp]))(
    "%s",
    async ([, { files, prepare, loads, fixed = "", check, env, userId }]) => {
      const machine = machineWith({}, { launcher: WITH_REMOTE_SERVERS, userId });
      machine.write(typeof files === "function" ? files(machine) : files);
      await prepare?.(machine);
      const expectLoaded = async (when, tools) => {
        expect.soft(await loadedBy(machine, client, { env, args }), `the client, ${when}`).toEqual(tools);
        expect.soft(await reportedFor(machine, client, { env }), `Toolward, ${when}`).toEqual(tools);
      };
      const edit = async (...words) => {
        const { code, stdout, stderr } = await machine.toolward(words, { env });
        expect(code, stdout + stderr).toBeLessThan(2);
      };

      const before = loads.split(/\s+/).sort();
      const after = before.filter((tool) => !fixed.split(" ").includes(tool));
      await expectLoaded("at first", before);
      await edit("fix", "--write", "--spawn", "--flows", "off");
      await expectLoaded("after fix", after);
      await edit("wrap", "--install");
      await expectLoaded("after wrap --install", after);
      await check?.(machine);
    },
  );
}
