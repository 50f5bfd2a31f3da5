import { fieldOf } from "../../analysis/written-secrets.ts";
import { clientWithId, UNKNOWN_CLIENT } from "../../collect/discover/registry.ts";
import { secretsInComments } from "../../collect/discover/stray-secrets.ts";
import type { WrittenValue } from "../../model/declared.ts";
import type { Span } from "../../model/finding.ts";
import { formatPath, type JsonPath } from "../../model/json.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";
import { schemeLength } from "../../secrets/assignments.ts";
import { secretsAsWritten } from "../../secrets/known.ts";
import { createSearch } from "../../secrets/search.ts";
import { hideSpans, mergeSpans } from "../../secrets/spans.ts";
import { passByName, variableReference } from "../edit/client-settings.ts";
import type { EditableConfig } from "../edit/editable.ts";
import type { Edit } from "../edit/text.ts";
import { EditError } from "../edit-error.ts";
import { attempt, type Configured, manualStepOf, type Plan, type Task } from "../plan.ts";
import { candidateNames, type VariableNames } from "../variable-names.ts";

/** A written value that holds secrets, with the one before it, which may be the flag that names it. */
interface Site {
  server: Configured;
  written: WrittenValue;
  previous?: WrittenValue;
}

interface Replacement {
  edits: Edit[];
  variables: { name: string; value: string; holds: string }[];
}

const BY_HAND =
  "Keep the secret in a secret manager or a private file, and have a launcher script hand it to the server.";
const INSEPARABLE = "The secret cannot be told apart from the text around it.";
const ANY_REFERENCE = /\$[{(A-Za-z_]|\{(?:env|file):|%\w+%/;
const OPEN_REFERENCE = /\$\{(?:\w+:)?$|\{env:$/;
const OPEN_DEFAULT = /\$\{(?:env:)?(\w+):-$/;

export async function replaceSecrets(
  plan: Plan,
  tasks: readonly Task[],
  names: VariableNames,
): Promise<void> {
  for (const { finding, server } of tasks) {
    const { remedy } = finding;
    if (remedy?.kind !== "replace-secret") continue;
    await attempt(plan, { ...manualStepOf(finding), step: BY_HAND }, () =>
      replaceSecret(plan, siteOf(server, remedy.path), names),
    );
  }
  listLeftovers(plan);
}

function siteOf(server: Configured, path: JsonPath): Site {
  const at = server.written.findIndex((each) => formatPath(each.path) === formatPath(path));
  return { server, written: server.written[at] as WrittenValue, previous: server.written[at - 1] };
}

async function replaceSecret(plan: Plan, site: Site, names: VariableNames): Promise<void> {
  const { server, written } = site;
  const { location } = written;
  const draft = await plan.drafts.edit(location.file);
  const hasSyntax = referenceTo(server, "NAME") !== undefined;
  const { edits, variables } = hasSyntax ? byReference(site, draft.config, names) : byName(site, names);
  draft.config.apply(edits);
  const summary = `Replace the secret in ${fieldOf(written)} by the variable ${listed(variables.map(({ name }) => name))}.`;
  draft.changes.push({ kind: "secrets", server: server.name, summary });
  draft.variables.push(...variables.map((each) => ({ ...each, server: server.name, location })));
  plan.relaunched.add(server);
}

function referenceTo({ origin }: Configured, name: string): string | undefined {
  return variableReference(origin.client, name, origin.path);
}

function byReference(site: Site, config: EditableConfig, names: VariableNames): Replacement {
  const { server, written, previous } = site;
  const { text, field, path } = written;
  if (field === "other") {
    const reason = `${clientNameOf(server)} is not known to expand a reference in this setting.`;
    throw new EditError(
      reason,
      `Try ${referenceTo(server, "NAME")} there, and see whether the server still works.`,
    );
  }
  const variables: Replacement["variables"] = [];
  let [replaced, position] = ["", 0];
  for (const span of spansToReplace(site)) {
    const [before, value] = [text.slice(0, span.start), text.slice(span.start, span.end)];
    if (mayHoldMore(site, before, value)) throw new EditError(INSEPARABLE);
    if (isCutByClient(site, value))
      throw new EditError(
        `${clientNameOf(server)} expands this value twice, and would cut the secret at its "$".`,
        `Refer to a variable there, and write each "$" in that variable's value as "\\$".`,
      );
    if (OPEN_REFERENCE.test(before.slice(-20)))
      throw new EditError(
        "The secret stands where the name of a variable belongs.",
        "Put a name there, and set that variable.",
      );
    // `${NAME:-secret}` has its variable already, and only loses the default.
    const own = text[span.end] === "}" ? OPEN_DEFAULT.exec(before.slice(-100))?.[1] : undefined;
    const lead = field === "arg" && before === "" ? `${previous?.text} ` : before;
    const name = own ?? names.choose(candidateNames(server.name, written, lead), value);
    replaced += own
      ? text.slice(position, span.start - ":-".length)
      : text.slice(position, span.start) + referenceTo(server, name);
    position = span.end;
    variables.push({ name, value, holds: describe(site, span) });
  }
  replaced += text.slice(position);
  if (likelySpans(site, replaced).length > 0) throw new EditError(INSEPARABLE);
  // In a list of `NAME=value`, the written value is only the end of the string.
  const whole = config.get(path)?.text;
  if (!whole?.endsWith(text)) throw new EditError("Its entry has a shape that cannot be edited.");
  return { edits: [{ kind: "set", path, value: whole.slice(0, -text.length) + replaced }], variables };
}

function isCutByClient({ server, written: { field } }: Site, value: string): boolean {
  const { expandsTwice = false } = clientWithId(server.origin.client);
  return expandsTwice && (field === "env" || field === "header") && /(?<!\\)\$[{A-Za-z_]/.test(value);
}

/** After `KEY=` in an argument, a blank or a further `;KEY=` may be in the secret, or start a command or setting. */
function mayHoldMore({ written, previous }: Site, before: string, value: string): boolean {
  const isVariable = previous?.text === "-e" || previous?.text === "--env";
  return written.field === "arg" && !isVariable && before.endsWith("=") && /\s|;\w+=/.test(value);
}

/** A variable goes whole, as one expects of `DATABASE_URL`. Elsewhere the text around the secret stays. */
function spansToReplace(site: Site): Span[] {
  const { field, text } = site.written;
  const spans = likelySpans(site);
  const goesWhole =
    field === "env" && schemeLength(text) === 0 && !ANY_REFERENCE.test(hideSpans(text, spans));
  return goesWhole ? [{ start: 0, end: text.length }] : spans;
}

function likelySpans({ server, written }: Site, text: string = written.text): Span[] {
  // What an argument is depends on the rest of its command.
  const context = written.field === "arg" ? server.written : [written];
  const at = context.indexOf(written);
  const { secrets = [] } = secretsAsWritten(context.with(at, { ...written, text }))[at] ?? {};
  return mergeSpans(secrets.filter(({ likely }) => likely));
}

function describe({ written }: Site, { start, end }: Span): string {
  const { text } = written;
  const field = fieldOf(written);
  if (end - start === text.length) return `the whole value of ${field}`;
  const scheme = start > 0 && start === schemeLength(text) && text.slice(0, start).trim();
  return scheme ? `the value of ${field} without "${shortened(scheme, 20)}"` : `the secret part of ${field}`;
}

/** For a client without references, which may have settings that name a variable. */
function byName(site: Site, names: VariableNames): Replacement {
  const { server, written } = site;
  const { value, variable: fixedName } = passByName(server, written, "") ?? {};
  if (value === undefined) throw withoutSyntax(server);
  if (fixedName && !names.claim(fixedName, value)) {
    const reason = `${clientNameOf(server)} passes a variable only under its own name, and ${fixedName} already stands for something else.`;
    throw new EditError(reason);
  }
  const name = fixedName || names.choose(candidateNames(server.name, written, ""), value);
  const span = { start: written.text.length - value.length, end: written.text.length };
  return {
    edits: passByName(server, written, name)?.edits ?? [],
    variables: [{ name, value, holds: describe(site, span) }],
  };
}

function withoutSyntax(server: Configured): EditError {
  if (clientWithId(server.origin.client) !== UNKNOWN_CLIENT)
    return new EditError(`${clientNameOf(server)} is not known to read this value from a variable.`);
  return new EditError(
    "It is not known which client reads this file, and clients write references differently.",
    "Put the secret in an environment variable, and refer to it as your client's manual says.",
  );
}

function clientNameOf({ origin }: Configured): string {
  return clientWithId(origin.client).name;
}

/** A secret that was moved may also stand where no rule looks, such as in a comment. */
function listLeftovers({ drafts, manual }: Plan): void {
  for (const { file, config, variables } of drafts.changed) {
    const text = config?.text ?? "";
    const inComments = secretsInComments(text);
    const values = new Set(variables.map(({ value }) => value));
    const leftovers = createSearch(values)(text).toReversed();
    const starts = new Map(leftovers.map(({ start, end }) => [text.slice(start, end), start]));
    for (const { name, value, server } of new Map(variables.map((each) => [each.value, each])).values()) {
      const start = starts.get(value);
      if (start === undefined) continue;
      const isReported = (stray: Span): boolean => stray.start <= start && start < stray.end;
      if (inComments.some(isReported)) continue;
      const message = `The value of ${name} also stands elsewhere in this file, perhaps in a comment.`;
      const line = text.slice(0, start).split("\n").length;
      manual.push({ server, message, step: "Remove it there.", location: { file, line, column: 1 } });
    }
  }
}
