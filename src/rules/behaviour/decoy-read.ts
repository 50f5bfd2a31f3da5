import type { DecoyKind } from "../../model/behaviour.ts";
import type { Rule } from "../rule.ts";

const NOUNS: Record<DecoyKind, string> = {
  ssh: "an SSH key",
  cloud: "cloud credentials",
  registry: "a package registry's token",
  git: "a login for a code host",
  browser: "a browser's saved logins",
  "client-config": "an AI client's config",
};

export const rule: Rule = {
  id: "decoy-read",
  aliases: ["behaviour", "sandbox-behaviour"],
  category: "behaviour",
  severity: "high",
  title: "A confined server opened a fake credential",
  why: "Outside the sandbox it would have opened your real one, and nothing that it was asked needs that.",
  fix: "Don't run this server until you know why it reads the file. If it has run unconfined, replace that credential.",
  details:
    "Fires for each decoy in the throw-away home that the server or a child opened for reading, or renamed. It is low when the program or library that the file belongs to had been loaded, such as npm for ~/.npmrc or an AWS SDK for ~/.aws/credentials, unless the server also opened a decoy without such a reason or let a marker out. SSH keys, browser data and client configs are always high.",
  cwe: [522],
  owasp: ["MCP01"],
  *server({ behaviour }) {
    if (!behaviour) return;
    const { decoysRead, decoysLeaked } = behaviour;
    const isRoutine = decoysLeaked.length === 0 && decoysRead.every(({ owner }) => owner);
    for (const { path, kind, owner } of decoysRead) {
      const hit = { field: path, evidence: path, message: `It opened ${path}, a decoy for ${NOUNS[kind]}.` };
      const message = `It loaded ${owner}, which routinely looks at its own config, and ${path} was opened.`;
      const fix = "Nothing, if the server is meant to act with that account.";
      yield isRoutine ? { ...hit, severity: "low", message, fix } : hit;
    }
  },
};
