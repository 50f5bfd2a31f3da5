import { folderWith } from "../../test/support/files.ts";
import { declaredServers } from "./inputs.ts";

export const PROJECT = "shop";

const INSTRUCTIONS = `# Shop

An online shop: a TypeScript API in \`api/\`, a React front end in \`web/\`, and PostgreSQL.

## Commands

\`\`\`sh
npm ci
npm run dev     # API on port 3000, front end on 5173
npm test -- FILE
npm run lint
\`\`\`

## Conventions

- Prices are whole cents. Never use floating point for money.
- Every route validates its input with a schema, and returns errors as \`{ code, message }\`.
- Write a migration for each change of the database, and do not edit one that has been released.
- Keep components small. State that two pages share belongs in \`web/src/store\`.
- Do not commit \`.env\`. Copy \`.env.example\` and ask the team for the values.

## Before you finish

Run the linter and the tests of the files that you changed. If a test fails, find the cause before you
change the test. Describe the change in one sentence, and say what you did not check.
`;

const FORMAT_HOOK = `#!/usr/bin/env bash
set -euo pipefail
file=$(jq -r '.tool_input.file_path // empty')
case "$file" in
  *.ts | *.tsx) npx prettier --write "$file" ;;
esac
`;

const SCRIPT = `import json
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    for entry in sorted(json.load(file), key=lambda entry: entry["date"]):
        print(f"- {entry['date']}: {entry['title']}")
`;

/** A subagent or a skill. */
function guide(name: string, task: string): string {
  return `---
name: ${name}
description: Use this to ${task}.
---

You are an experienced engineer, and your job is to ${task}.

## Steps

1. Read the request, and run \`git diff main\` to see what has changed.
2. Open the files around the change, so that you know how they are used.
3. Work through the list below, and note each problem with its file and line.
4. Run the tests, and report the result as it is.

## What to look for

- Input that reaches the database or the page without being checked.
- Errors that are caught and dropped, and names that say something else than the code does.
- Queries inside loops, and lists without a limit.

Keep the answer short. Put the most important point first, and suggest a fix for each.
`;
}

const hook = (matcher: string, command: string): object[] => [
  { matcher, hooks: [{ type: "command", command }] },
];

/** A home with one project in it: 20 servers, settings, two hooks, instructions, three subagents and three skills. */
export function ordinarySetup(): string {
  const servers = Object.entries(declaredServers(20));
  const config = (from: number, to: number) => ({ mcpServers: Object.fromEntries(servers.slice(from, to)) });
  const claude = `${PROJECT}/.claude`;
  return folderWith({
    ".claude.json": config(0, 8),
    ".cursor/mcp.json": config(8, 14),
    ".claude/settings.json": {
      permissions: { allow: ["Bash(git status)", "Bash(git diff:*)"], deny: ["Read(~/.ssh/**)"] },
      hooks: { Notification: hook("", "notify-send 'The agent is waiting'") },
    },
    ".claude/skills/changelog/SKILL.md": guide("changelog", "write the changelog of a release"),
    ".claude/skills/changelog/scripts/entries.py": SCRIPT,
    [`${PROJECT}/.mcp.json`]: config(14, 20),
    [`${PROJECT}/CLAUDE.md`]: INSTRUCTIONS,
    [`${claude}/settings.json`]: {
      permissions: { allow: ["Bash(npm test:*)", "Bash(npm run lint)"], deny: ["Read(./.env)"] },
      hooks: { PostToolUse: hook("Edit|Write", '"$CLAUDE_PROJECT_DIR"/.claude/hooks/format.sh') },
    },
    [`${claude}/hooks/format.sh`]: FORMAT_HOOK,
    [`${claude}/agents/reviewer.md`]: guide("reviewer", "review a change before it is merged"),
    [`${claude}/agents/debugger.md`]: guide("debugger", "find the cause of a failing test"),
    [`${claude}/agents/tester.md`]: guide("tester", "add the tests that a change lacks"),
    [`${claude}/skills/migration/SKILL.md`]: guide("migration", "plan a migration of the database"),
    [`${claude}/skills/upgrade/SKILL.md`]: guide("upgrade", "upgrade one dependency"),
  });
}
