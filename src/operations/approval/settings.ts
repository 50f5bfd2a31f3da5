import { followCommand } from "../../analysis/launch/analyse.ts";
import { headersIn } from "../../analysis/launch/bridges.ts";
import {
  grantsIn,
  headerVariablesIn,
  readWrapArguments,
  secretUsesIn,
  variablesIn,
} from "../../analysis/launch/toolward-wrap.ts";
import { isTrackedByGit } from "../../collect/discover/git-index.ts";
import type { LaunchSettings } from "../../model/approval.ts";
import { flagOf, listGrants } from "../../model/confinement.ts";
import type { DeclaredServer, WrittenValue } from "../../model/declared.ts";
import { isInside } from "../../platform/paths.ts";
import { compareText } from "../../platform/text/order.ts";
import { redactSetting } from "../../secrets/display.ts";
import { isPasswordName, isSecretName } from "../../secrets/names.ts";
import { REDACTED, type Redactor } from "../../secrets/redactor.ts";
import { isPastedInBrackets } from "../../secrets/values.ts";
import { portablePath } from "../../store/launch-text.ts";
import { hashProjectScripts } from "./scripts.ts";

/** Without its default, which may be a secret. `$NAME` counts only as a word, since a password may hold a `$`. */
const REFERENCE =
  /\$\{\{ *[\w./-]+ *\}\}|\$?\{(?:env|file|input|localEnv|config):[^{}:]+(?=[:}])|\$\{\w+(?=[:}-])|(?<=^|[\s=/:])(?:\$[A-Z_][A-Z\d_]*|%[A-Z_][A-Z\d_]+%)(?=$|[\s/@&])/g;
/** Settings that say where variables and headers come from. */
const SOURCE_SETTING = /^(?:envFile|env_file|env_vars|env_keys|env_http_headers|bearer_token_env_var)$/;
const NUMERIC_SECRET = /(?:^|[_-])(?:pin|otp|passcode)$/i;
const SWITCH = /^(?:|true|false)$/i;
/** The name of a key may also stand for its place. That of a password does not. */
const PLACE = /^(?:(?:~|\.{1,2}|\/[a-z]+)\/|[A-Za-z]:\\|\w+:\/\/)/;

type Pairs = [name: string, text: string][];

/** What decides how a server runs, besides its command or URL. Values are as written, so every machine agrees. */
export function launchSettingsOf(server: DeclaredServer, redactor: Redactor, folder: string): LaunchSettings {
  const { endpoint, written, origin, sideCommands } = server;
  const inField = (...fields: WrittenValue["field"][]) =>
    written.filter(({ field }) => fields.includes(field));
  const pairsIn = (field: WrittenValue["field"]): Pairs =>
    inField(field).map(({ key = "", text }) => [key, text]);
  const words = inField("command", "arg", "url").map(({ text }) => text);
  const wrapper = server.wrapped ? wrapperSettings(words, folder) : { env: [], headers: [] };
  const lock = (pairs: Pairs) =>
    recordOf(
      pairs.map(([name, text]) => [
        redactor.text(name),
        lockedValue(name, portablePath(text, folder), redactor),
      ]),
    );
  const sources = inField("other").flatMap(({ path, text }): Pairs => {
    const route = path.slice(origin?.path.length).filter((step) => typeof step === "string");
    return route.some((step) => SOURCE_SETTING.test(step)) ? [[route.join("."), text]] : [];
  });
  const helpers = sideCommands.map(({ setting, command }): Pairs[number] => [
    setting,
    redactSetting(command),
  ]);
  const nameOf = (file: string) => redactor.text(portablePath(file, folder).replace(/^\.\//, ""));
  const envFiles = (server.envFiles ?? [])
    .filter(({ file }) => isInside(origin?.project ?? folder, file) && origin?.scope !== "user")
    .map(({ file, variables }) => {
      // The lockfile is shared, so it takes no value from a file that is not.
      const isShared = isTrackedByGit(file);
      const pairs = variables
        .filter(isVariable)
        .map(([name, text]): Pairs[number] => [name, isShared ? text : REDACTED]);
      return [nameOf(file), lock(pairs) ?? {}];
    });
  const references = words.flatMap(referencesIn);
  const cwd = endpoint?.transport === "stdio" ? endpoint.cwd : undefined;
  return {
    env: lock([...pairsIn("env"), ...wrapper.env]),
    headers: lock([...pairsIn("header"), ...wrapper.headers]),
    envFiles: envFiles.length > 0 ? Object.fromEntries(envFiles) : undefined,
    sources: recordOf(
      [...sources, ...helpers].map(([name, text]) => [redactor.text(name), redactor.text(text)]),
    ),
    references: references.length > 0 ? references : undefined,
    cwd: cwd && redactor.text(portablePath(cwd, folder)),
    scripts: recordOf(hashProjectScripts(server, folder).map(([file, hash]) => [nameOf(file), hash])),
    sandbox: wrapper.sandbox?.map(redactor.text),
    secrets: recordOf(wrapper.secrets ?? []),
  };
}

/** The variables and headers that are hidden although their names do not say so. */
export function hiddenAsPrecaution(settings: LaunchSettings | undefined): string[] {
  return [settings?.env, settings?.headers, ...Object.values(settings?.envFiles ?? {})]
    .flatMap((values) => Object.entries(values ?? {}))
    .filter(([name, value]) => value === REDACTED && !isSecretName(name) && !NUMERIC_SECRET.test(name))
    .map(([name]) => name);
}

/** The last line of a key that was pasted without quotes ends in `=`, and so reads as a name. */
function isVariable([name, text]: Pairs[number]): boolean {
  return !/^=*$/.test(text) || /^[A-Z_][A-Z\d_]*$|^[a-z_]+$/.test(name);
}

/** The wrapper is no part of the launch, but what it hands to the server and what it keeps from it are. */
function wrapperSettings(
  [command = "", ...args]: string[],
  folder: string,
): { env: Pairs; headers: Pairs; secrets?: Pairs; sandbox?: string[] } {
  const launch = followCommand({ command, args });
  const flags = readWrapArguments(launch)?.flags ?? [];
  const named = headerVariablesIn(flags).map(([name, variable]): Pairs[number] => [name, `\${${variable}}`]);
  const grants = grantsIn(flags);
  return {
    secrets: secretUsesIn(flags)?.map(({ target, name }) => [target, name]),
    sandbox:
      grants &&
      listGrants(grants)
        .map(({ kind, target }) => flagOf({ kind, target: portablePath(target, folder) }).join(" "))
        .sort(),
    env: Object.entries({ ...launch.env, ...variablesIn(flags) }),
    headers: [...Object.entries(headersIn(flags)), ...named],
  };
}

/** A secret leaves no trace, not even its length. The references in a hidden value follow it. */
function lockedValue(name: string, text: string, redactor: Redactor): string {
  const references = referencesIn(text);
  const isPassword = isPasswordName(name) || NUMERIC_SECRET.test(name);
  const isNamedSecret = isPassword || (isSecretName(name) && !PLACE.test(text));
  const isSecret = isNamedSecret && references.length === 0 && !SWITCH.test(text);
  const shown = isSecret ? REDACTED : redactor.text(redactSetting(text, name));
  const visible = referencesIn(shown);
  return [shown, ...references.filter((each) => !visible.includes(each))].join(" ");
}

function referencesIn(text: string): string[] {
  return (text.match(REFERENCE) ?? [])
    .map((each) => (each.includes("{") && !each.endsWith("}") ? `${each}}` : each))
    .filter((each) => !isPastedInBrackets(each) && redactSetting(each) === each);
}

/** Sorted by name. Undefined when there is nothing, which keeps the lockfile short. */
function recordOf(pairs: Pairs): Record<string, string> | undefined {
  const joined = new Map<string, string>();
  for (const [name, text] of pairs.toSorted(([a], [b]) => compareText(a, b)))
    joined.set(name, joined.has(name) ? `${joined.get(name)}, ${text}` : text);
  return joined.size > 0 ? Object.fromEntries(joined) : undefined;
}
