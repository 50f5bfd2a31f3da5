import type { AgentComponent, Written } from "../model/agent.ts";
import { dataOf, type Evidence } from "../model/component.ts";
import type { ConfigFile, DeclaredServer, WrittenValue } from "../model/declared.ts";
import type { SourceLocation } from "../model/location.ts";
import { isThisMachine } from "../platform/addresses.ts";
import { memoize } from "../platform/memoize.ts";
import { groupBy } from "../platform/text/order.ts";
import { shortened } from "../platform/text/phrases.ts";
import { secretsAsWritten } from "../secrets/known.ts";
import type { SettingSecret } from "../secrets/settings.ts";
import { hideSpans } from "../secrets/spans.ts";
import { isEverydayWord, isExample } from "../secrets/values.ts";
import { secretsIn } from "./agent/secrets.ts";

export interface WrittenSecret {
  value: WrittenValue;
  kind: string;
  /** The value's text with its secrets hidden. */
  shown: string;
  /** A password such as `postgres`, which everyone knows, for no host but this machine. */
  isStock: boolean;
}

/** The values of a config entry that hold a secret in plain text. A server named on the command line has none. */
export const writtenSecretsOf: (server: DeclaredServer) => readonly WrittenSecret[] = memoize(
  (server: DeclaredServer) =>
    secretsAsWritten(server.origin ? server.written : []).flatMap(({ value, secrets }) => {
      const likely = secrets.filter(({ likely }) => likely);
      const kind = likely[0]?.kind;
      if (!kind) return [];
      const host = /@([^@/:\s]+)[^@]*$/.exec(value.text.slice(0, 2000))?.[1] ?? "localhost";
      const isStock =
        isThisMachine(host) && likely.every(({ start, end }) => isEverydayWord(value.text.slice(start, end)));
      return [{ value, kind, shown: shortened(hideSpans(value.text, secrets), 200), isStock }];
    }),
);

/** The values of a hook, setting or plugin that hold a secret in plain text. */
export function secretValuesOf(component: AgentComponent): { value: Written; kind: string }[] {
  if (component.kind === "setting" && component.mayHoldSecret) return [];
  return component.values.flatMap((value) => {
    const isReal = ({ likely, start, end }: SettingSecret) => {
      const secret = value.text.slice(start, end);
      return likely && !isEverydayWord(secret) && !isExample(secret);
    };
    const kind = secretsIn(value).find(isReal)?.kind;
    return kind ? { value, kind } : [];
  });
}

interface SecretPlace {
  field: string;
  location: SourceLocation;
}

const secretsByConfig = memoize((evidence: Evidence) => {
  const secrets = dataOf(evidence, "server")
    .flatMap(({ declared }) => writtenSecretsOf(declared))
    .flatMap(({ value, isStock }) => (isStock ? [] : { field: fieldOf(value), location: value.location }));
  const ofAgent = (["hook", "setting", "plugin"] as const)
    .flatMap((kind): AgentComponent[] => dataOf(evidence, kind))
    .flatMap((each) =>
      secretValuesOf(each).map(({ value }) => ({ field: each.name, location: value.location })),
    );
  const byFile = groupBy([...secrets, ...ofAgent], ({ location }) => location.file);
  // Several clients may read one file, which is still one problem.
  const configs = new Map(
    dataOf(evidence, "config")
      .toReversed()
      .map((config) => [config.file, config]),
  );
  return new Map(
    [...configs.values()].map((config): [ConfigFile, SecretPlace[]] => {
      const stray = (config.straySecrets ?? []).map(({ kind, location }) => ({ field: kind, location }));
      return [config, [...(byFile.get(config.file) ?? []), ...stray]];
    }),
  );
});

export function secretsInFile(config: ConfigFile, evidence: Evidence): readonly SecretPlace[] {
  return secretsByConfig(evidence).get(config) ?? [];
}

/** `env.API_KEY`, `headers.Authorization`, `args[2]`, `url`. */
export function fieldOf({ field, key, path }: WrittenValue): string {
  if (field === "arg") return typeof path.at(-1) === "number" ? `args[${path.at(-1)}]` : "args";
  if (field === "env") return `env.${key}`;
  if (field === "header") return `headers.${key}`;
  return field === "other" ? (key ?? String(path.at(-1))) : field;
}
