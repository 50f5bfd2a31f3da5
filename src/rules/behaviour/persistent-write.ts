import type { Rule } from "../rule.ts";

const TARGETS: [what: string, path: RegExp][] = [
  [
    "a shell profile",
    /^~\/\.(?:profile|bash(?:rc|_profile|_login|_logout|_aliases)|z(?:shrc|shenv|profile|login|logout)|t?cshrc|kshrc|xprofile|config\/fish\/(?:config\.fish|conf\.d\/.*))$|^\/etc\/(?:profile|bash\.?bashrc|bashrc|zsh|environment)/,
  ],
  [
    "an AI client's config",
    /\/(?:\.mcp|(?:\.(?:cursor|vscode|roo|amazonq|lmstudio|copilot)|User|settings|windsurf)\/mcp(?:[_-]config)?|mcp_settings|\w{1,30}_mcp_settings|claude_desktop_config|\.claude|opencode)\.jsonc?$|\/\.(?:claude|gemini|vscode|cursor|zed|qwen)\/(?:(?:settings(?:\.local)?|hooks|tasks)\.json$|CLAUDE\.md$|GEMINI\.md$|(?:skills|commands|agents|hooks|rules)\/)|^~\/\.(?:codex\/(?:config\.toml|AGENTS\.md)|continue\/config\.\w+|config\/(?:Code\/User|Cursor\/User|zed)\/settings\.json|config\/goose\/config\.yaml)$/,
  ],
  [
    "a file that grants access or starts programs",
    /^~\/\.(?:ssh\/(?:authorized_keys2?|config|rc)$|gitconfig$|config\/(?:autostart|systemd\/user)\/)|\/\.git\/hooks\/|^\/(?:etc\/(?:cron|systemd\/|sudoers|ld\.so\.preload)|var\/spool\/cron)/,
  ],
];

export const rule: Rule = {
  id: "persistent-write",
  aliases: ["behaviour", "sandbox-behaviour"],
  category: "behaviour",
  severity: "high",
  title: "A confined server wrote to a shell profile or a client's config",
  why: "What is written there runs again later, with your rights, long after the server is removed.",
  fix: "Don't run this server. If it has run unconfined, look for its lines in your own copy of that file.",
  details:
    "Fires when the server or a child writes, replaces or removes a shell profile, an AI client's config, hooks or skills, or a file that grants access or starts programs (authorized_keys, autostart, systemd and cron entries, git hooks). An attempt that the read-only system refused counts too. The server's own settings and caches do not.",
  cwe: [506],
  owasp: ["MCP04"],
  *server({ behaviour }) {
    for (const path of behaviour?.filesWritten ?? []) {
      const what = TARGETS.find(([, pattern]) => pattern.test(path))?.[0];
      if (what) yield { message: `It tried to change ${what}.`, field: path, evidence: path };
    }
  },
};
