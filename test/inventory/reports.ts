import { audit } from "../../src/operations/audit.ts";
import { folderWith } from "../support/files.ts";

export const npx = (spec) => ({ command: "npx", args: ["-y", spec] });
export const guarded = (spec) => ({
  command: "toolward",
  args: ["wrap", "--guard", "--", "npx", "-y", spec],
});

export function hookSettings(command, events = ["PreToolUse", "PostToolUse"]) {
  const hooks = Object.fromEntries(
    events.map((event) => [event, [{ hooks: [{ type: "command", command }] }]]),
  );
  return { ".claude/settings.json": { hooks } };
}

export function skill(words) {
  return { ".claude/skills/deploy/SKILL.md": `---\nname: deploy\ndescription: Deploys.\n---\n${words}\n` };
}

/** A real audit of a project of its own. */
export function reportOf(label, mcpServers, files = {}) {
  return audit({ label, paths: [folderWith({ ".mcp.json": { mcpServers }, ...files })] });
}

/** As if each server had listed these tools, given as `{ name: hash }`. */
export function listing(report, tools) {
  const listed = Object.entries(tools).map(([name, hash]) => ({ name, hash }));
  const surfaceHash = Object.values(tools).join("").padEnd(64, "0");
  return { ...report, servers: report.servers.map((server) => ({ ...server, tools: listed, surfaceHash })) };
}
