import type { Gap } from "./location.ts";

export const HOOK_CLIENTS = ["claude-code", "codex", "cursor", "gemini-cli"] as const;
export type HookClient = (typeof HOOK_CLIENTS)[number];

/** What `hook --install` and `hook --uninstall` print. */
export interface HookReport {
  schemaVersion: 1;
  action: "install" | "uninstall";
  dryRun: boolean;
  files: { file: string; client: HookClient; backup?: string }[];
  /** Files that were left as they are. */
  skipped: { file: string; client: HookClient; reason: string }[];
  notes: string[];
  gaps: Gap[];
}
