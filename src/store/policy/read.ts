import { isAscii } from "node:buffer";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
import { displayPath, foldersUpFrom, isFolder, realPathOf, statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { parsePolicy, unusablePolicy } from "./parse.ts";
import { rangesIn } from "./server-patterns.ts";

/** A policy file and all that it extends, nearest first. */
export async function readPolicy(
  file: string,
  bytes: Buffer,
  extenders: readonly string[] = [],
  known: Map<string, LoadedPolicy[]> = new Map(),
): Promise<LoadedPolicy[]> {
  const policy = await parsed(displayPath(file), bytes);
  const route = [...extenders, realPathOf(file) ?? file];
  const bases: LoadedPolicy[][] = [];
  for (const reference of [policy.extends ?? []].flat()) {
    const base = locate(reference, file);
    if (route.includes(base)) {
      const cycle = [...route.slice(route.indexOf(base)), base].map((each) => displayPath(each));
      throw unusablePolicy(policy.file, `"extends" forms a cycle: ${cycle.join(" extends ")}`);
    }
    const chain = known.get(base) ?? (await readPolicy(base, readRegularFile(base), route, known));
    known.set(base, chain);
    bases.unshift(chain);
  }
  // An enforced file binds the ones beside it, in whatever order they are named.
  const isEnforced = (chain: LoadedPolicy[]): number => Number(chain.some(({ enforce }) => enforce));
  const all = bases.sort((a, b) => isEnforced(a) - isEnforced(b)).flat();
  return [policy, ...all.filter((each, at) => all.lastIndexOf(each) === at)];
}

async function parsed(file: string, bytes: Buffer): Promise<LoadedPolicy> {
  // The hook reads the policy for every event, and the decoders are slow to load.
  const isPlain = isAscii(bytes) && !bytes.includes(0);
  const text = isPlain ? bytes.toString() : (await import("../../platform/text/decode.ts")).decodeText(bytes);
  const policy = parsePolicy(text, file);
  const ranges = await rangesIn(policy);
  if (typeof ranges === "string") throw unusablePolicy(file, ranges);
  return { ...policy, file, ranges };
}

/** Not by Node's resolver, which variables such as `NODE_PATH` steer. */
function locate(reference: string, from: string): string {
  const isPath = reference.startsWith(".") || isAbsolute(reference);
  const installed = isPath ? [] : foldersUpFrom(dirname(from)).map((each) => join(each, "node_modules"));
  const found = [dirname(from), ...installed]
    .map((folder) => resolve(folder, reference))
    .map((path) => (isFolder(path) ? join(path, POLICY_NAME) : path))
    .find((path) => statOf(path));
  if (found) return realPathOf(found) ?? found;
  throw new ToolwardError(
    "input",
    `Cannot use ${displayPath(from)}: it extends "${reference}", which does not exist.`,
    "Give a path from that file's folder, or install the package. Nothing is downloaded.",
  );
}
