import { dirname, resolve } from "node:path";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { ToolwardError } from "../../../model/errors.ts";
import { asConnectError } from "../../../platform/connect-error.ts";
import { isInside } from "../../../platform/paths.ts";
import { secretsOfEndpoint } from "../../../secrets/known.ts";
import { openSession } from "../../connect/session.ts";
import type { SandboxOptions } from "../../sandbox/confine.ts";
import { SANDBOX_HINT } from "../../sandbox/watched-listing.ts";
import { foreignHostIn } from "./command/addresses.ts";
import { launcherOf } from "./command/launcher.ts";
import {
  firstFileIn,
  foldersNamedIn,
  installedModules,
  relocated,
  withFolderReplaced,
} from "./command/relocate.ts";
import { notExamined } from "./errors.ts";
import { CANARY_VARIABLE, Fixture } from "./fixture.ts";
import type { TestTarget } from "./target.ts";

const TEMPORARY_VARIABLE = process.platform === "win32" ? "TEMP" : "TMPDIR";
const STARTS_BARE = "It starts in an empty folder with a minimal environment; pass what it needs with --env.";

/** Lays out the fixture for a command. The server is not started yet. */
export async function localTarget(
  asked: StdioEndpoint,
  sandboxOptions?: SandboxOptions,
): Promise<TestTarget> {
  refuseForeignAddress(asked);
  const base = resolve(asked.cwd ?? "");
  const moved = relocated(asked, base);
  const namedFolders = foldersNamedIn(moved, Object.keys(asked.env));
  const fixture = new Fixture(namedFolders, installedModules(base));
  const endpoint = {
    ...moved,
    env: {
      [TEMPORARY_VARIABLE]: fixture.temporary,
      ...moved.env,
      [CANARY_VARIABLE]: fixture.markers.variable,
    },
    cwd: fixture.work,
  };
  const secrets = [...secretsOfEndpoint(asked), ...Object.values(fixture.markers)];
  const read = [...(sandboxOptions?.read ?? []), fixture.outside];
  const script = firstFileIn(asked, base);

  async function targetFor(started: StdioEndpoint): Promise<TestTarget> {
    const sandbox =
      sandboxOptions &&
      (await (
        await import("../../sandbox/confine.ts")
      ).confine(started, { ...sandboxOptions, read, write: [fixture.work], secrets }));
    return {
      fixture,
      launcher: launcherOf(asked),
      namedFolders,
      withoutFolder: (folder) => targetFor(withFolderReplaced(started, folder, fixture.work)),
      projectFolder: script && !isInside(base, script) ? dirname(script) : base,
      sandbox,
      secrets,
      open: (options) => openSession(sandbox?.endpoint ?? started, options),
      failure: (error) => notExamined(asConnectError(error), sandbox ? SANDBOX_HINT : STARTS_BARE),
    };
  }

  return targetFor(endpoint).catch((error: unknown) => {
    fixture.remove();
    throw error;
  });
}

function refuseForeignAddress({ command, args }: StdioEndpoint): void {
  const host = foreignHostIn([command, ...args]);
  if (host === undefined) return;
  // What could not be parsed as a host may be part of a password.
  const shown = /^[\w.:[\]-]+\.[a-z\d]+$/.test(host) ? ` (${host})` : "";
  throw new ToolwardError(
    "usage",
    `The command is refused: it carries an address that is not local${shown}.`,
    "Test a remote server with --url, which asks for proof that it is yours. Point a local one at local services.",
  );
}
