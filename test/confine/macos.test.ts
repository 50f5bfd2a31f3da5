import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { planLasting } from "../../src/collect/sandbox/lasting/plan.ts";
import { seatbeltCommand } from "../../src/collect/sandbox/lasting/seatbelt.ts";
import { requireBackend } from "../../src/guard/confine/start.ts";
import { nodeServer, userHome } from "../sandbox/support.ts";
import { needsUnix } from "../support/programs.ts";

// No test runs sandbox-exec itself: these check what it would be given.

afterEach(() => void vi.unstubAllEnvs());

it("writes a profile that denies all but the grants, with the deepest path last", async () => {
  needsUnix("POSIX paths");
  const odd = 'a") (allow default) ("\\';
  const home = userHome({ "docs/a": "", "work/a": "", [`${odd}/a`]: "" });
  vi.stubEnv("HOME", home);
  const endpoint = { ...nodeServer(""), env: { API_KEY: "its own value" } };
  const grants = { read: [join(home, "docs"), join(home, odd)], write: [join(home, "work")], hosts: [] };
  const plan = await planLasting(endpoint, { id: "demo", grants });
  const { command, args, env } = seatbeltCommand(plan, plan.run, { ports: [4000], read: [] });
  const rules = args[1].split("\n");

  expect([command, args[0], ...rules.slice(0, 2)]).toEqual([
    "/usr/bin/sandbox-exec",
    "-p",
    "(version 1)",
    "(deny default)",
  ]);
  expect(rules.filter((rule) => rule.includes(home))).toEqual([
    `(deny file-read-data file-write* (subpath "${home}"))`,
    `(allow file-read* file-read-data (subpath "${home}/docs"))`,
    `(deny file-write* (subpath "${home}/docs"))`,
    `(allow file-read* file-read-data file-write* (subpath "${home}/work"))`,
    String.raw`(allow file-read* file-read-data (subpath "${home}/a\") (allow default) (\"\\"))`,
    String.raw`(deny file-write* (subpath "${home}/a\") (allow default) (\"\\"))`,
  ]);
  expect(rules).toContain(`(allow file-read* file-read-data (subpath "${endpoint.cwd}"))`);
  expect(rules).toContain(`(allow file-read* file-read-data file-write* (subpath "${plan.privateHome}"))`);
  expect(rules.filter((rule) => rule.includes("network"))).toEqual([
    '(allow network-outbound (remote tcp "localhost:4000"))',
  ]);
  expect(args.join()).not.toContain("its own value");
  expect(env.TOOLWARD_LAUNCH).toContain(`'HOME=${plan.privateHome}'`);
});

it("refuses on any other system", async () => {
  await expect(requireBackend("win32")).rejects.toThrow("it needs Linux or macOS. Nothing was started.");
});
