import type { Rule } from "../rule.ts";
import { launchOf, placeOf, quoted } from "../support/launch.ts";

export const rule: Rule = {
  id: "unpinned-git",
  category: "supply-chain",
  severity: "medium",
  title: "A server is started from a git branch or tag",
  why: "Whoever can push to the repository decides what runs on your machine at the next start.",
  fix: "Name a full commit hash.",
  details:
    "Fires when a runner is given a git address without a commit. A version tag is low: it can be moved, but rarely is.",
  cwe: [829],
  owasp: ["MCP04"],

  *server(server) {
    const runs = launchOf(server)?.runs;
    if (runs?.kind !== "git" || runs.pinned) return;
    const repository = runs.url.split("/").slice(-2).join("/");
    yield {
      severity: /^v?\d+\.\d+/.test(runs.ref ?? "") ? "low" : "medium",
      message: `${server.declared.name} runs code from a git repository without naming a commit.`,
      evidence: quoted(server, runs.ref ? `${runs.url}#${runs.ref}` : runs.url),
      location: placeOf(server, repository.replace(/\.git$/, "")),
    };
  },
};
