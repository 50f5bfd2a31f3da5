import type { SignalPart } from "../../../model/health.ts";
import { type Facts, foundValue } from "../../../model/registry.ts";
import { either, packageGap, part, releaseOf, repositoryOf } from "./part.ts";

export function mcpFit(facts: Facts): SignalPart[] {
  const { entry, manifest } = facts;
  const repository = repositoryOf(facts);
  const noneInRepository = repository && manifest && manifest.status !== "failed" ? null : undefined;
  const inRepository = foundValue(manifest)?.mcpEvidence ?? repository?.mcpEvidence ?? noneInRepository;
  const evidence = either(releaseOf(facts)?.mcpEvidence, inRepository);
  const declarationGap = manifest?.status === "failed" ? manifest.reason : packageGap(facts);
  const entryGap = entry?.status === "failed" ? entry.reason : packageGap(facts);
  return [
    part("MCP declaration", 6, evidence, declarationGap, (how) =>
      how ? [6, how] : [0, "does not declare itself an MCP server"],
    ),
    part("MCP Registry entry", 4, entry?.status === "failed" ? undefined : entry, entryGap, (answer) => {
      if (answer.status !== "found") return [0, "no MCP Registry entry leads to it"];
      const { name, status } = answer.value;
      return status === "active"
        ? [4, `in the MCP Registry as ${name}`]
        : [0, `its MCP Registry entry ${name} is ${status}`];
    }),
  ];
}
