import { userInfo } from "node:os";
import { join } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { type GuardSection, type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
import { statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";

const FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/Toolward",
  // Not %ProgramData%: whoever starts Toolward chooses its variables.
  win32: "C:\\ProgramData\\Toolward",
};

export const MANAGED_POLICY: string = join(FOLDERS[process.platform] ?? "/etc/toolward", POLICY_NAME);

/** The administrator's policy with all that it extends. One that cannot be read is an error, never absent. */
export async function readManagedPolicy(file: string): Promise<LoadedPolicy[]> {
  let isUnreadable = false;
  const stats = statOf(file, () => {
    isUnreadable = true;
  });
  if (!stats && !isUnreadable) return [];
  try {
    const chain = await (await import("./read.ts")).readPolicy(file, readRegularFile(file));
    return chain.map((policy) => ({
      ...policy,
      isManaged: true,
      guard: policy.guard && withAccountHome(policy.guard),
    }));
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    throw new ToolwardError("input", error.message, "This is the managed policy: tell your administrator.");
  }
}

/** `~` follows `HOME`, which a config can set. What is denied there is denied in the account's own home too. */
function withAccountHome(guard: GuardSection): GuardSection {
  const { paths, servers = {} } = guard;
  const deny = paths?.deny?.flatMap((path) =>
    /^~(?:\/|$)/.test(path) ? [path, accountHome() + path.slice(1)] : path,
  );
  const sections = Object.entries(servers).map(([name, keys]) => [name, withAccountHome(keys)]);
  return { ...guard, paths: paths && { ...paths, deny }, servers: Object.fromEntries(sections) };
}

function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    // A container may run under an id that has no account.
    return "~";
  }
}
