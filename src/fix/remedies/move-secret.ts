import { fieldOf } from "../../analysis/written-secrets.ts";
import type { WrittenValue } from "../../model/declared.ts";
import { formatPath } from "../../model/json.ts";
import type { SecretPlace, SecretUse } from "../../model/stored-secret.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import { percentDecoded } from "../../secrets/encodings.ts";
import { isStoredName } from "../../secrets/references.ts";
import { commandOf } from "../edit/command.ts";
import { HAS_REFERENCE, secretEdits } from "../edit/stored-secrets.ts";
import type { EditError } from "../edit-error.ts";
import { attempt, type Configured, manualStepOf, type Plan, type Task } from "../plan.ts";

/** The secrets that leave one entry. It holds their values: reports are built from it, never of it. */
export interface Move {
  /** The entry's place, the same in every plan. */
  key: string;
  server: Configured;
  secrets: (SecretUse & Extracted)[];
}

interface Extracted {
  target: string;
  scheme?: string;
  value: string;
  written: WrittenValue;
  /** What stays of an argument. */
  rest?: string;
}

export interface MoveOptions {
  place: SecretPlace;
  /** The names that are in use. */
  taken: readonly string[];
  /** Why the move of that key has been tried in vain. */
  failures?: ReadonlyMap<string, EditError>;
}

const BY_HAND =
  'If the server can take it as a variable or a header, store it with "toolward secret set" and hand it over with "toolward wrap --secret".';
const POSTGRES_URL =
  /^((?:--[\w-]+=)?postgres(?:ql)?:\/\/[^:/@]+):([^/]+)(@[^@?]*(?:\?(?!.*password=)[^@]*)?)$/;

/** Plans to take the written secrets out of the entries. Nothing is stored yet. */
export async function moveSecrets(plan: Plan, tasks: readonly Task[], options: MoveOptions): Promise<Move[]> {
  const moves: Move[] = [];
  const taken = new Set(options.taken);
  const byEntry = groupBy(
    tasks,
    ({ server: { origin } }) => `${origin.location.file}#${formatPath(origin.path)}`,
  );
  for (const [key, own] of byEntry) {
    const { server, finding } = own[0] as Task;
    const secrets: Move["secrets"] = [];
    for (const { finding } of own.filter((task) => task.server === server)) {
      const path = finding.remedy?.kind === "replace-secret" ? formatPath(finding.remedy.path) : "";
      const found = extract(
        server,
        server.written.find((each) => formatPath(each.path) === path) as WrittenValue,
      );
      const isFree = typeof found !== "string" && !secrets.some(({ target }) => target === found.target);
      if (isFree) secrets.push({ ...found, name: freeName(`${server.name}/${found.target}`, taken) });
      else {
        const reason =
          typeof found === "string" ? found : `${found.target} stands for another secret already.`;
        plan.manual.push({ ...manualStepOf(finding), reason, step: BY_HAND });
      }
    }
    if (secrets.length === 0) continue;
    await attempt(plan, { ...manualStepOf(finding), step: BY_HAND }, async () => {
      const failure = options.failures?.get(key);
      if (failure) throw failure;
      await edit(plan, { key, server, secrets }, options.place);
      moves.push({ key, server, secrets });
    });
  }
  return moves;
}

/** An entry's words without the moved secrets. */
export function withoutMoved(words: readonly string[], { secrets }: Move): string[] {
  return words.map((word) => secrets.find(({ written }) => written.text === word)?.rest ?? word);
}

async function edit(plan: Plan, move: Move, place: SecretPlace): Promise<void> {
  const { server, secrets } = move;
  const { config, changes } = await plan.drafts.edit(server.origin.location.file);
  const words = withoutMoved(commandOf(config, server.origin.path), move);
  config.apply(secretEdits(config, server, secrets, { words }));
  const moved = listed(secrets.map(({ written, name }) => `${fieldOf(written)} (as ${name})`));
  const where = place === "file" ? "the private file" : "the keychain";
  const check = server.disabled
    ? ""
    : ` It is first ${server.transport === "stdio" ? "started" : "contacted"} with that, as a check.`;
  const summary = `Move ${moved} to ${where}, and run the server through toolward wrap.${check}`;
  changes.push({ kind: "secrets", server: server.name, summary });
  plan.relaunched.add(server);
  plan.guarded.add(server);
}

/** How the server can get the value without a command line, or why it cannot. */
function extract(server: Configured, written: WrittenValue): Extracted | string {
  const { field, key = "", text } = written;
  const { endpoint } = server;
  if (HAS_REFERENCE.test(text)) return "Its value also holds a reference, which only the client can expand.";
  if (field === "arg") return fromArgument(server, written);
  if (field !== (endpoint?.transport === "stdio" ? "env" : "header"))
    return "It is neither a variable nor a header.";
  const given = endpoint?.transport === "stdio" ? endpoint.env : endpoint?.headers;
  if (given?.[key] !== text) return "Its client changes this value before the server gets it.";
  if (field === "env")
    return /^[A-Za-z_]\w*$/.test(key)
      ? { target: key, value: text, written }
      : "Its name is no usual variable's.";
  const [, scheme, value = text] = /^(Bearer|Basic|Token) (\S+)$/i.exec(text) ?? [];
  return { target: key, scheme, value, written };
}

function fromArgument({ launch, written: all }: Configured, written: WrittenValue): Extracted | string {
  if (launch?.runs.kind === "image") {
    // A container engine passes on a variable that is only named.
    const [, flag = "", target, value = ""] = /^(--env=)?([A-Za-z_]\w*)=(.+)$/s.exec(written.text) ?? [];
    const isVariable = flag !== "" || /^(?:-e|--env)$/.test(all[all.indexOf(written) - 1]?.text ?? "");
    if (target && isVariable) return { target, value, written, rest: flag + target };
  } else {
    // PostgreSQL's drivers take the password that a URL lacks from this variable.
    const [, login, password, rest] = POSTGRES_URL.exec(written.text) ?? [];
    if (password)
      return { target: "PGPASSWORD", value: percentDecoded(password), written, rest: `${login}${rest}` };
  }
  return "It is an argument, and a stored secret is never put on a command line.";
}

function freeName(wanted: string, taken: Set<string>): string {
  const plain = wanted
    .replace(/[^\w./-]+/g, "-")
    .replace(/^\W+/, "")
    .slice(0, 90);
  const base = isStoredName(plain) ? plain : "secret";
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}-${number}`;
  taken.add(name);
  return name;
}
