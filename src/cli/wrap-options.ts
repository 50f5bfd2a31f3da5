import { resolve } from "node:path";
import type { Command } from "commander";
import { flagOf, type Grants, listGrants } from "../model/confinement.ts";
import { ToolwardError } from "../model/errors.ts";
import type { SecretUse } from "../model/stored-secret.ts";
import { MIB } from "../model/units.ts";
import type { WrapFlag } from "../operations/wrap/install.ts";
import type { WrapOptions } from "../operations/wrap.ts";
import { parseSecretUse } from "../secrets/references.ts";
import { notify } from "./output.ts";
import type { TargetFlags } from "./target.ts";

export interface WrapFlags extends TargetFlags {
  name?: string;
  payloads: boolean;
  maxPayload?: number;
  keepDays?: number;
  keepMb?: number;
  stateDir?: string;
  guard?: boolean;
  lockfile?: string;
  config?: string | false;
  denyTool?: string[];
  allowTool?: string[];
  allowCredentials?: string[];
  withholdResults?: boolean;
  sandbox?: boolean;
  sandboxRead?: string[];
  sandboxWrite?: string[];
  allowHost?: string[];
  secret?: string[];
  writeSecrets?: boolean;
  accept?: string;
  acceptPolicy?: string;
  restore?: string;
  reason?: string;
  spawn?: boolean;
  forwardEnv?: boolean;
  install?: boolean;
  portable?: boolean;
  uninstall?: boolean;
  user?: boolean;
  server?: string[];
  dryRun?: boolean;
  json?: boolean;
}

export const GUARD_FLAGS = [
  "lockfile",
  "config",
  "denyTool",
  "allowTool",
  "allowCredentials",
  "withholdResults",
] as const;
/** What `--install` copies into each entry. */
const INSTALLED_FLAGS: readonly string[] = [
  "guard",
  ...GUARD_FLAGS,
  "payloads",
  "maxPayload",
  "keepDays",
  "keepMb",
];
const FILE_FLAGS: readonly string[] = ["lockfile", "config"];

export function wrapOptionsFrom(flags: WrapFlags): WrapOptions {
  const { name, payloads, maxPayload, keepDays, keepMb } = flags;
  const { lockfile, config, allowCredentials, withholdResults, denyTool, allowTool } = flags;
  const guard = {
    lockfile,
    config,
    denyTools: denyTool,
    allowTools: allowTool,
    allowCredentials,
    withholdResults,
  };
  return {
    name,
    maxPayload: payloads ? maxPayload : 0,
    retention: { days: keepDays, bytes: keepMb && keepMb * MIB },
    guard: flags.guard ? guard : undefined,
    sandbox: grantsFrom(flags),
    secrets: secretUsesFrom(flags),
    warn: (message) => notify(`toolward: ${message}`),
  };
}

/** The error does not repeat the text: it may hold the value in place of its name. */
export function secretUsesFrom({ secret }: WrapFlags): SecretUse[] | undefined {
  return secret?.map((text) => {
    const use = parseSecretUse(text);
    if (use) return use;
    const hint =
      'NAME is one from "toolward secret set", or op://VAULT/ITEM/FIELD, and never the value itself.';
    throw new ToolwardError("usage", "A value of --secret is not VARIABLE=NAME.", hint);
  });
}

/** Undefined without `--sandbox`. */
export function grantsFrom(flags: WrapFlags): Grants | undefined {
  const grants = {
    read: flags.sandboxRead ?? [],
    write: flags.sandboxWrite ?? [],
    hosts: flags.allowHost ?? [],
  };
  const given = listGrants(grants);
  const empty = given.find(({ target }) => target === "");
  if (empty)
    throw new ToolwardError("usage", `${flagOf(empty)[0]} has an empty value.`, "Is a variable unset?");
  if (flags.sandbox) return grants;
  if (!given[0]) return undefined;
  const message = `${flagOf(given[0])[0]} widens a sandbox, but none was asked for.`;
  throw new ToolwardError("usage", message, "Add --sandbox.");
}

/** The recording and guard flags that were given. */
export function givenFlags(command: Command): WrapFlag[] {
  return command.options.flatMap((option) => {
    const key = option.attributeName();
    if (!INSTALLED_FLAGS.includes(key) || (command.getOptionValueSource(key) ?? "default") === "default")
      return [];
    // --config and --no-config share one value.
    if (option.negate !== (command.getOptionValue(key) === false)) return [];
    const flag = option.long ?? "";
    const values = [command.getOptionValue(key)].flat().map(String);
    return values.map(
      (value): WrapFlag =>
        option.required ? [flag, FILE_FLAGS.includes(key) ? resolve(value) : value] : [flag],
    );
  });
}
