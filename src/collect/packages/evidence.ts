import { basename, resolve } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import { createRedactor, type Redactor } from "../../secrets/redactor.ts";
import { blankServer } from "../discover/declare.ts";
import type { LookupOptions } from "../registries/http/client.ts";
import type { ServerCollection } from "../servers/collect.ts";
import { evidenceOfSurface } from "../servers/surface-evidence.ts";
import { openTarget } from "./open.ts";
import { type Reading, readPackage } from "./read.ts";

/** Each target stands for one server. One that cannot be read is a gap, and the rest go on. */
export async function collectSources(
  targets: readonly string[],
  options: LookupOptions & { name?: string },
): Promise<ServerCollection> {
  const collection: ServerCollection = { servers: [], gaps: [], redactor: createRedactor() };
  for (const target of new Set(targets)) {
    const fallback = /^(?:npm|pypi):(.+)/i.exec(target)?.[1] ?? basename(resolve(target));
    const server: ServerEvidence = {
      declared: blankServer(target, options.name ?? fallback),
      status: "unreachable",
    };
    let gaps: Gap[];
    try {
      const reading = await readPackage(await openTarget(target, options));
      server.declared.name = options.name ?? reading.name ?? fallback;
      addReading(server, reading, collection.redactor);
      if (server.surface) server.status = "examined";
      gaps = reading.gaps;
    } catch (error) {
      const gap = gapOfError(error);
      gaps = [(error as ToolwardError).kind === "input" ? { ...gap, file: target, named: true } : gap];
    }
    if (!gaps[0]?.named) collection.servers.push(server);
    collection.gaps.push(...gaps.map((gap) => ({ ...gap, server: server.declared.name })));
  }
  return collection;
}

/** A server that did not list its tools gets those of its code. They are never approved: it may list others. */
export function addReading(server: ServerEvidence, reading: Reading, redactor: Redactor): void {
  server.code = reading.code;
  server.package = reading.package;
  if (server.surface || reading.package.files + reading.package.installScripts.length === 0) return;
  const tools = reading.code.tools.map(({ definition }) => definition);
  const { surface, measures } = evidenceOfSurface(
    { tools, prompts: [], resources: [], resourceTemplates: [] },
    redactor,
  );
  Object.assign(server, { surface, measures, isFromCode: true });
}

/** Rethrows what is not about the one package. */
export function gapOfError(error: unknown): Gap {
  if (!(error instanceof ToolwardError) || error.kind === "usage") throw error;
  return { code: "code-not-checked", reason: error.message, hint: error.hint };
}
