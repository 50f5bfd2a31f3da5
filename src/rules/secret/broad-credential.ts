import { isSecretName } from "../../secrets/names.ts";
import type { Rule } from "../rule.ts";
import { commandWordsOf, placeOf, remoteOf, type Variable, variablesOf } from "../support/launch.ts";

const BROAD_NAMES: [RegExp, string][] = [
  [/SERVICE_ROLE/i, "a service-role key, which bypasses row-level security"],
  [/(?:^|_)(?:ROOT|ADMIN|MASTER|SUPERUSER)_/i, "an administrator's credential"],
  [/^AWS_SECRET_ACCESS_KEY$/, "an AWS key, which carries all the rights of its identity"],
  [/MNEMONIC|(?:WALLET|ETH|EVM|SOLANA)_PRIVATE_KEY/i, "the key to a whole wallet"],
];
const BROAD_VALUES: [RegExp, string][] = [
  [/\bghp_\w{30}/, "a classic GitHub token, which cannot be limited to chosen repositories"],
  [/\bsk_live_\w{16}/, "an unrestricted live Stripe key"],
  [/\bsk-(?:ant-)?admin[\w-]{20}/, "an organisation's admin key"],
  [/\bxoxp-[\w-]{12}/, "a Slack user token, which acts as that person"],
  [
    /\b(?:postgres(?:ql)?|mysql|mariadb|mongodb(?:\+srv)?|mssql|sqlserver):\/\/(?:postgres|root|admin|sa)[:@]/,
    "the database's superuser account",
  ],
];

export const rule: Rule = {
  id: "broad-credential",
  category: "secret",
  severity: "low",
  title: "A server is given a credential with wide rights",
  why: "Whatever misleads the agent or subverts the server gets all the rights of this credential.",
  fix: "Give the server its own credential, limited to what you use it for, and read-only where that is enough.",
  details:
    "Fires on kinds of credential that are wide by design: service-role, admin and wallet keys, AWS secret keys, classic GitHub tokens, unrestricted Stripe keys, Slack user tokens and database superusers. It goes by name and prefix; the provider is never asked for the real rights.",
  cwe: [250],
  owasp: ["MCP02"],

  *server(server) {
    const headers = Object.entries(remoteOf(server)?.headers ?? {}).map(([name, value]) => ({ name, value }));
    const words = commandWordsOf(server).map((value) => ({ name: "args", value }));
    // The value of a stored secret is not read, so only its name can tell.
    const stored = server.declared.disabled ? [] : (server.declared.wrapped?.secrets ?? []);
    const named = stored.map(({ target, name }) => ({ name: target, value: name }));
    const seen = new Set<string>();
    for (const { name, value, location } of [
      ...variablesOf(server),
      ...headers,
      ...named,
      ...words,
    ] as Variable[]) {
      const what = breadthOf(name, value);
      if (!what || seen.has(what)) continue;
      seen.add(what);
      yield {
        confidence: "medium",
        message: `${server.declared.name} is given ${what}.`,
        field: name,
        evidence: name,
        location: location ?? placeOf(server, value),
      };
    }
  },
};

function breadthOf(name: string, value: string): string | undefined {
  const byName = BROAD_NAMES.find(([pattern]) => pattern.test(name));
  if (byName && value && isSecretName(name)) return byName[1];
  return BROAD_VALUES.find(([pattern]) => pattern.test(value))?.[1];
}
