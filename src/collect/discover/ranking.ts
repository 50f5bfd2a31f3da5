import type { DeclaredServer } from "../../model/declared.ts";
import { compareText } from "../../platform/text/order.ts";
import type { Source } from "./locate.ts";
import { matchEnding, segmentsOf } from "./patterns.ts";
import { clientWithId } from "./registry.ts";

/**
 * Files whose entries override no others: an agent's load only with that agent, and a dev container's only
 * in it. From its settings and permissions a client loads no servers at all.
 */
const STANDS_APART =
  /\/(?:\.\w+\/agents\/.+|[\w-]*agents\/[^/]+|\.claude\/settings[^/]*|permissions\.json)$|(?:marketplace|devcontainer(?:-feature)?)\.json$/;

/** The entry's place in its client's precedence, strongest first; -1 when it has none. */
export function rankOf({ origin }: DeclaredServer): number {
  const file = withSlashes(origin?.location.file ?? "");
  if (!origin || STANDS_APART.test(file)) return -1;
  const order = clientWithId(origin.client).precedence ?? [];
  const byFile = order.findIndex((each) => each instanceof RegExp && each.test(file));
  return byFile < 0 ? order.indexOf(origin.scope) : byFile;
}

/** Negative when `a` is the stronger. */
export function compareStrength(a: DeclaredServer, b: DeclaredServer): number {
  const isLayered =
    clientWithId(a.origin?.client).filesAbove && /project|managed/.test(a.origin?.scope ?? "");
  const [first = "", second = ""] = [a, b].map(({ origin }) => origin?.location.file);
  return rankOf(a) - rankOf(b) || (isLayered ? compareFiles(second, first) : 0);
}

/** Of one scope's files, the deeper is the stronger, and then the later by name. Positive when that is `a`. */
export function compareFiles(a: string, b: string): number {
  return segmentsOf(a).length - segmentsOf(b).length || compareText(a, b);
}

/** A project's file that lies where its client does not look. It has a say about its own servers alone. */
export function isCopy({ client, file, project }: Source): boolean {
  const segments = segmentsOf(file);
  return project !== undefined && !client.project?.some((path) => matchEnding(path.split("/"), segments) > 0);
}

export function withSlashes(file: string): string {
  return file.replaceAll("\\", "/");
}
