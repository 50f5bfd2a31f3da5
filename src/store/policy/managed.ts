import { join } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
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
    return chain.map((policy) => ({ ...policy, isManaged: true }));
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    throw new ToolwardError("input", error.message, "This is the managed policy: tell your administrator.");
  }
}
