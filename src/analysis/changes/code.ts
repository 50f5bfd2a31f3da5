import type { PackageEvidence } from "../../model/package.ts";
import type { Reach, ServerCode, SinkKind } from "../../model/server-code.ts";

const SINKS: Record<SinkKind, string> = {
  shell: "runs shell commands",
  program: "starts programs",
  eval: "evaluates text as code",
  "file-read": "reads files",
  "file-write": "writes files",
  "file-delete": "deletes files",
  request: "makes requests",
  query: "runs queries",
  mail: "sends mail",
};
const LEADS: Record<Exclude<keyof Reach, "sinks">, string> = {
  programs: "starts the program",
  hosts: "contacts the host",
  addresses: "sends mail to",
  variables: "reads the variable",
  files: "uses the file",
};
const AT_INSTALL = "has the install script";
const PUBLISHED = "is published by";

/** What a server's code can do, as sorted phrases. They hold no file, line or version, so a refactoring keeps them. */
export function summariseCode({ reach, tools }: ServerCode, read: PackageEvidence): string[] {
  const phrases = [
    ...reach.sinks.map((sink) => SINKS[sink]),
    ...tools.flatMap((tool) =>
      tool.reach.sinks.map((sink) => `${SINKS[sink]} in the tool ${tool.definition.name}`),
    ),
    ...Object.entries(LEADS).flatMap(([list, lead]) =>
      reach[list as keyof typeof LEADS].map((each) => `${lead} ${each}`),
    ),
    ...read.installScripts.map(
      ({ name, command }) => `${AT_INSTALL} ${name}${command ? `: ${command}` : ""}`,
    ),
    ...read.dependencies.map((name) => `depends on ${name}`),
    ...(read.publisher ? [`${PUBLISHED} ${read.publisher}`] : []),
  ];
  return [...new Set(phrases)].sort();
}

/** A copy on the disk does not say who published it, so a publisher is new only after another. */
export function newInCode(before: readonly string[], after: readonly string[]): string[] {
  const known = new Set(before);
  const hadPublisher = before.some((phrase) => phrase.startsWith(PUBLISHED));
  const added = after.filter(
    (phrase) => !known.has(phrase) && (hadPublisher || !phrase.startsWith(PUBLISHED)),
  );
  // The phrase that names the tool says it better.
  return added.filter((phrase) => !added.some((other) => other.startsWith(`${phrase} in the tool `)));
}

/** Whether it is a new way for data to leave, or for code to run. */
export function isFarReaching(phrase: string): boolean {
  return [LEADS.hosts, LEADS.addresses, LEADS.files, AT_INSTALL, SINKS.shell, SINKS.eval].some((lead) =>
    phrase.startsWith(lead),
  );
}
