import type { ServerEvidence, Setup } from "../../model/evidence.ts";
import { memoize } from "../../platform/memoize.ts";
import { nameKey } from "../../platform/text/names.ts";
import { groupBy } from "../../platform/text/order.ts";
import { identityOf } from "./launch.ts";
import { loadedToolsOf } from "./tools.ts";

/** A tool's or prompt's name, with the server that publishes it. */
export interface Claim {
  kind: "tool" | "prompt";
  name: string;
  /** The same for spellings that differ only in case and punctuation. */
  key: string;
  server: ServerEvidence;
  identity: unknown;
}

const claimsOf = memoize((server: ServerEvidence): Claim[] => {
  const identity = identityOf(server);
  const claim = (kind: Claim["kind"], name: string): Claim => ({
    kind,
    name,
    key: nameKey(name) || name,
    server,
    identity,
  });
  return [
    ...loadedToolsOf(server).map(({ name }) => claim("tool", name)),
    ...(server.surface?.prompts ?? []).map(({ name }) => claim("prompt", name)),
  ];
});

/** Claims that share `keyOf` among servers loaded together. A group that several set-ups share comes once. */
export function* collisionsIn(setups: readonly Setup[], keyOf: (claim: Claim) => string): Generator<Claim[]> {
  const seen = new Set<string>();
  for (const { servers } of setups) {
    const groups = groupBy(servers.flatMap(claimsOf), (claim) => `${claim.kind} ${keyOf(claim)}`);
    for (const [key, claims] of groups) {
      if (claims.length < 2) continue;
      const signature = `${key} ${ownersOf(claims)}`;
      if (!seen.has(signature)) yield claims;
      seen.add(signature);
    }
  }
}

export function ownersOf(claims: readonly Claim[]): string {
  return claims.map(({ server }) => server.declared.id).join("\n");
}
