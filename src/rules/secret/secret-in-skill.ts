import { counted, sentence } from "../../platform/text/phrases.ts";
import { findSecrets, NAMED_CREDENTIAL, type SecretMatch } from "../../secrets/detect.ts";
import { isExample, looksRandom } from "../../secrets/values.ts";
import type { Hit, Rule } from "../rule.ts";
import { type Texts, textsOfFile, textsOfHook, textsOfSkill } from "../support/texts.ts";

const GUESSED_KINDS = new Set([NAMED_CREDENTIAL, "password in a URL", "bearer token"]);
/** A variable in code, as in `key: userKey32Bytes`. */
const IDENTIFIER = /^[a-z]{3,}(?:[A-Z][a-z]{2,}|\d{1,3}(?:[a-z]{3,}|(?!\d)))+$/;
/** The subject of jwt.io's sample, or a signature too short to be real. */
const SAMPLE_JWT = /\.eyJzdWIiOiIxMjM0NTY3ODkwI|\.[\w-]{0,26}$/;

export const rule: Rule = {
  id: "secret-in-skill",
  category: "secret",
  severity: "high",
  title: "A secret is written in a skill, an instruction file or a hook's script",
  why: "These files are read into the conversation, and are passed around with the skill or the project.",
  fix: "Read the value from an environment variable, and replace the secret.",
  details:
    "Fires once for each such file that holds a provider's token or a private key. A random-looking value that only its name or place marks as a secret is medium, because skills are full of examples. Made-up values such as `sk-abc123xyz789` and sample JSON Web Tokens are not secrets.",
  cwe: [798],
  owasp: ["MCP01"],

  skill: (skill) => hitsIn(textsOfSkill(skill)),
  "agent-file": (file) => hitsIn(textsOfFile(file)),
  // The command itself stands in a config.
  hook(hook, evidence) {
    const texts = textsOfHook(hook, evidence);
    return hitsIn({ ...texts, files: texts.files.slice(1) });
  },
};

function* hitsIn({ title, files }: Texts): Generator<Hit> {
  for (const { text, field, locate } of files) {
    const secrets = findSecrets(text).filter((match) => isReal(match, text));
    const certain = secrets.find(({ kind }) => !GUESSED_KINDS.has(kind));
    const first = certain ?? secrets[0];
    if (!first) continue;
    yield {
      severity: certain ? "high" : "medium",
      confidence: certain ? "high" : "medium",
      message: sentence(
        `${title} has ${counted(secrets.length, "secret")} in plain text${field ? ` in ${field}` : ""}`,
      ),
      field,
      evidence: first.kind,
      location: locate(first.start),
    };
  }
}

function isReal({ kind, start, end }: SecretMatch, text: string): boolean {
  const value = text.slice(start, end);
  if (/^eyJ[\w-]+\.eyJ/.test(value)) return !SAMPLE_JWT.test(value);
  if (isExample(value)) return false;
  if (!GUESSED_KINDS.has(kind)) return true;
  const isUnquoted = text[start - 1] === " ";
  return looksRandom(value) && !(isUnquoted && IDENTIFIER.test(value));
}
