import { listChanges } from "../../analysis/changes/compare.ts";
import { type Collected, evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import { enforcerOf } from "../../engine/policy.ts";
import type { Approved } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { messageOf } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Finding, Subject } from "../../model/finding.ts";
import { sha256 } from "../../model/hash.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { Tool } from "../../model/surface.ts";
import type { ApprovedPart, GuardDecision } from "../../model/trace.ts";
import type { Reply } from "../../model/traffic.ts";
import { groupBy } from "../../platform/text/order.ts";
import { rule as secretInResult } from "../../rules/behaviour/secret-in-result.ts";
import { behaviourRules } from "../../rules/behaviour-rules.ts";
import { contentRules } from "../../rules/content-rules.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { acceptedHashes } from "../../store/accepted.ts";
import { approved } from "../../store/approval.ts";
import { isPlain } from "../proxy/plain.ts";
import type { Baseline } from "./approvals.ts";
import { denialOf, type GuardOptions } from "./options.ts";
import { labelOf, PARTS, type Part, surfaceWith } from "./parts.ts";

const POISON_RULES = contentRules.filter(({ category, server }) => category === "poisoning" && server);
const DRIFT_RULES = contentRules.filter(({ id }) => id === "definition-drift" || id === "definition-added");
const CALL_RULES = behaviourRules.filter(({ call }) => call);
const REPLY_RULES = [...contentRules, ...behaviourRules].filter(({ reply }) => reply);
const INJECTION_RULES = REPLY_RULES.filter((rule) => rule !== secretInResult);
export const GUARD_RULES: Rule[] = [...POISON_RULES, ...DRIFT_RULES, ...CALL_RULES, ...REPLY_RULES];

export interface Violation extends Omit<GuardDecision, "action" | "subject"> {
  /** The finding lacks high confidence, so it is recorded and nothing is withheld. */
  isDoubtful?: boolean;
  /** The approval that a definition differs from. */
  source?: Baseline["source"];
}

type Seen = Pick<Reply, "subject" | "content">;

export interface EvaluatorOptions extends GuardOptions {
  declared: DeclaredServer;
  policies: readonly LoadedPolicy[];
  redactor: Redactor;
  /** The user's credentials, which no call may carry away. */
  credentials: readonly string[];
}

/** Hands what the guard sees to the engine, and turns the findings into violations. */
export class Evaluator {
  readonly #options: EvaluatorOptions;
  readonly #server: string;

  constructor(options: EvaluatorOptions) {
    this.#options = options;
    this.#server = options.redactor.text(options.declared.name);
  }

  /** The hashes of the definitions that the user has restored. Throws when their record is damaged. */
  restored(): Set<string> {
    return acceptedHashes("definition", this.#server);
  }

  /** By hash. `toolNames` are the server's own, where they are known. Throws when a rule fails. */
  definitions(
    part: Part,
    definitions: readonly Approved[],
    baselines: readonly Baseline[],
    toolNames?: string[],
  ): Map<string, Violation | undefined> {
    const restored = this.restored();
    const { policies } = this.#options;
    const isEnforced = policies.some(({ enforce }) => enforce);
    const open = definitions.filter(({ hash }) => isEnforced || !restored.has(hash));
    const poisonOf = this.#poison(part, open, toolNames ?? possibleToolNames(definitions));
    const drifts = baselines.map((baseline) => this.#drift(part, open, baseline));
    const violationOf = (each: Approved): Violation | undefined => {
      const denial = part === "tools" ? denialOf(this.#options, each.name) : undefined;
      if (denial) return denial;
      const poison = poisonOf(each);
      // Restoring is an exception like any other, and whoever chooses the state folder can bring one.
      if (poison?.rule && !poison.isDoubtful && enforcerOf([poison.rule], policies))
        return { ...poison, definition: undefined };
      if (restored.has(each.hash)) return undefined;
      if (poison && !poison.isDoubtful) return poison;
      return drifts.map((driftOf) => driftOf(each)).find(Boolean) ?? poison;
    };
    return new Map(definitions.map((each) => [each.hash, violationOf(each)]));
  }

  call(subject: Subject, args: unknown, tool: Tool | undefined): Violation | undefined {
    const { declared, credentials, redactor } = this.#options;
    // Nearly every call holds nothing that even a trace would hide.
    if (isPlain(args, redactor)) return undefined;
    const isRemote = declared.transport !== "stdio" || declared.launch?.bridge !== undefined;
    const call = { server: declared.name, subject, arguments: args, tool, isRemote, credentials };
    return this.#message("credential", { calls: [call] }, CALL_RULES);
  }

  /** The worst injection in any of these. */
  replies(seen: readonly Seen[]): Violation | undefined {
    return this.#message("injection", this.#asReplies(seen), INJECTION_RULES);
  }

  secretIn(seen: Seen): Violation | undefined {
    if (isPlain(seen.content, this.#options.redactor)) return undefined;
    return this.#message("secret", this.#asReplies([seen]), [secretInResult]);
  }

  #asReplies(seen: readonly Seen[]): Collected {
    const { declared, redactor, credentials } = this.#options;
    return {
      replies: seen.map((each) => ({
        ...each,
        server: declared.name,
        credentials,
        hideSecrets: redactor.text,
      })),
    };
  }

  #message(reason: Violation["reason"], collected: Collected, rules: Rule[]): Violation | undefined {
    try {
      const findings = this.#findings(collected, rules);
      // Only the guard sees how a server uses the protocol in real use, so it records the lesser faults too.
      const finding = gravest(findings) ?? findings.find(({ category }) => category === "protocol");
      return finding && { ...detailsOf(finding), reason, message: finding.message };
    } catch (error) {
      return unchecked(error);
    }
  }

  #poison(
    part: Part,
    definitions: Approved[],
    toolNames: string[],
  ): (each: Approved) => Violation | undefined {
    const sent = surfaceWith(part, definitions);
    const listed = new Set(sent.tools.map(({ name }) => name));
    sent.tools = sent.tools.concat(toolNames.filter((name) => !listed.has(name)).map((name) => ({ name })));
    const { redactor } = this.#options;
    const surface = redactor.findsIn(sent) ? redactor.json(sent) : sent;
    const findingsOn = this.#byName(part, { surface, sent }, POISON_RULES);
    return ({ name, hash }) => {
      const finding = gravest(findingsOn(name));
      if (!finding) return undefined;
      const details = detailsOf(finding);
      const message = `${labelOf(part, name)} ${details.isDoubtful ? "may be" : "is"} poisoned (${finding.rule}).`;
      const definition = { id: sha256(`${this.#server} ${hash}`).slice(0, 16), hash };
      return { ...details, reason: "poisoned", message, definition };
    };
  }

  /** Any drift that the policy does not ignore is a violation, whatever its severity. */
  #drift(part: Part, definitions: Approved[], baseline: Baseline): (each: Approved) => Violation | undefined {
    const { source, entries } = baseline;
    const hashes = new Set(entries.map(({ hash }) => hash));
    const differing = definitions.filter(({ hash }) => !hashes.has(hash));
    const candidates = new Map(
      differing.map((each) => [each.hash, asSeenByGuard(each, this.#options.redactor)]),
    );
    const changes = listChanges(PARTS[part].kind, entries, [...candidates.values()]);
    const findingsOn = this.#byName(part, { drift: { source, unlisted: false, changes } }, DRIFT_RULES);
    const diffs = new Map(changes.map(({ subject, diff }) => [subject.name, diff]));
    return ({ name, hash }) => {
      const approved = candidates.get(hash);
      const rule = approved && findingsOn(name)[0]?.rule;
      if (!rule) return undefined;
      const isNew = rule === "definition-added";
      return {
        rule,
        source,
        reason: isNew ? "unapproved" : "changed",
        // A finding's message names the changed fields, which are the server's words.
        message: `${labelOf(part, name)} ${isNew ? "is not approved" : "changed after it was approved"}.`,
        diff: diffs.get(approved.name),
        candidate: { part: part as ApprovedPart, approved },
      };
    };
  }

  #byName(part: Part, seen: Partial<ServerEvidence>, rules: Rule[]): (name: string) => Finding[] {
    const { declared, redactor } = this.#options;
    const { kind, key } = PARTS[part];
    const all = this.#findings({ servers: [{ declared, status: "examined", ...seen }] }, rules);
    const findings = all.filter(({ subject }) => subject.kind === kind);
    const byName = groupBy(findings, ({ subject }) => subject.name);
    return (name) => (key ? (byName.get(redactor.text(name)) ?? []) : findings);
  }

  #findings(collected: Collected, rules: Rule[]): Finding[] {
    const { policies } = this.#options;
    const { findings, gaps } = evaluate(evidenceOf(collected, policies), rules, policies);
    if (gaps[0]) throw new Error(gaps[0].reason);
    return findings;
  }
}

export function unchecked(error: unknown): Violation {
  return {
    reason: "unchecked",
    message: `It could not be checked: ${messageOf(error).replace(/\.?$/, ".")}`,
  };
}

/** A definition as a pin or lockfile stores it. The hash stays that of the original. */
export function asSeenByGuard({ name, hash, definition }: Approved, redactor: Redactor): Approved {
  return { ...approved(name, definition, redactor), hash, guardOnly: true };
}

/** Of the high and critical findings, the worst that is certain; else the worst. */
function gravest(findings: readonly Finding[]): Finding | undefined {
  const grave = findings.filter(({ severity }) => isAtLeast(severity, "high"));
  return grave.find(({ confidence }) => confidence === "high") ?? grave[0];
}

function detailsOf({
  rule,
  evidence,
  confidence,
}: Finding): Pick<Violation, "rule" | "evidence" | "isDoubtful"> {
  return { rule, evidence: evidence || undefined, isDoubtful: confidence !== "high" };
}

/** Rules tell a server's own tools from others'. Until its list is known, any name may be its own. */
function possibleToolNames(definitions: readonly Approved[]): string[] {
  const words = new Set(JSON.stringify(definitions.map(({ definition }) => definition)).match(/[\w-]+/g));
  return [...words].filter((word) => /.[A-Z_-]/.test(word)).slice(0, MAX_LIST_ENTRIES);
}
