import { listChanges } from "../../analysis/changes/compare.ts";
import type { Approved } from "../../model/approval.ts";
import { messageOf } from "../../model/errors.ts";
import type { SubjectKind } from "../../model/finding.ts";
import { hashDefinition } from "../../model/hash.ts";
import { objectOf } from "../../model/json.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { ApprovedPart, GuardDecision } from "../../model/trace.ts";
import { counted } from "../../platform/text/phrases.ts";
import { approved } from "../../store/approval.ts";
import { pinPart, readApproval } from "./approvals.ts";
import { denialOf, type GuardSettings, type Part } from "./settings.ts";

const KINDS: Record<Part, { kind: SubjectKind; key?: string }> = {
  instructions: { kind: "instructions" },
  tools: { kind: "tool", key: "name" },
  prompts: { kind: "prompt", key: "name" },
  resources: { kind: "resource", key: "uri" },
  resourceTemplates: { kind: "template", key: "uriTemplate" },
};

export interface Page {
  entries: unknown[];
  isFirst: boolean;
  isLast: boolean;
  /** The guard asked for it, not the client. */
  isOwn: boolean;
}

export type Violation = Omit<GuardDecision, "action" | "subject">;

/** What a server has offered in one of its lists, and what of that is withheld. */
export class Catalogue {
  readonly #part: Part;
  readonly #settings: GuardSettings;
  readonly #allowed = new Set<string>();
  readonly #withheld = new Map<string, GuardDecision>();
  /** What this run pinned on first sight, and whether that first listing still goes on. */
  #firstSight: { entries: Approved[]; isOpen: boolean } | undefined;
  #isComplete = false;
  /** The server has announced a change since it last began the list. */
  isStale = false;

  constructor(part: Part, settings: GuardSettings) {
    this.#part = part;
    this.#settings = settings;
  }

  /** Whether a use of `name` can be decided without asking for the list. */
  canDecide(name: string): boolean {
    const candidate = this.#withheld.get(name)?.candidate;
    if (this.isStale || (candidate && this.hasNewlyApproved())) return false;
    return this.#isComplete || this.#allowed.has(name) || this.#withheld.has(name);
  }

  /** Why `name` may not be used; undefined when it may. */
  violationOf(name: string): Violation | undefined {
    const withheld = this.#withheld.get(name);
    if (withheld || this.#allowed.has(name)) return withheld;
    return { reason: "unapproved", message: `${this.#label(name)} is not in the server's list` };
  }

  /** Whether the user has accepted something since it was withheld. */
  hasNewlyApproved(): boolean {
    const waiting = [...this.#withheld.values()].flatMap(({ candidate }) => candidate?.approved.hash ?? []);
    if (waiting.length === 0) return false;
    try {
      const hashes = new Set(this.#approved()?.map(({ hash }) => hash));
      return waiting.some((hash) => hashes.has(hash));
    } catch {
      return false;
    }
  }

  /** The entries that the client may see. */
  async screen(page: Page): Promise<unknown[]> {
    const violations = await this.#violationsIn(page);
    const before = new Map(this.#withheld);
    if (page.isFirst) this.#beginListing(page.isOwn);
    this.#isComplete = page.isLast;
    const names = page.entries.map((entry) => this.#nameOf(entry));
    for (const [index, violation] of violations.entries()) {
      if (violation) this.#withhold(names[index] ?? "", violation, before);
    }
    const objected = new Set(names.filter((_name, index) => violations[index]));
    // Of two entries with one name, nobody can tell which a call would reach, so both go.
    return page.entries.filter((_entry, index) => {
      const name = names[index] ?? "";
      if (objected.has(name) || this.#withheld.has(name)) return false;
      if (this.#allowed.size < MAX_LIST_ENTRIES) this.#allowed.add(name);
      if (before.has(name))
        this.#decide("restored", name, { reason: "approved", message: `${this.#label(name)} is back.` });
      return true;
    });
  }

  /** A server can tell the guard's requests from the client's, so its answers to them clear nothing. */
  #beginListing(isOwn: boolean): void {
    if (!isOwn || this.hasNewlyApproved()) this.#withheld.clear();
    this.#allowed.clear();
    this.isStale = false;
  }

  #withhold(name: string, violation: Violation, before: Map<string, GuardDecision>): void {
    const decision: GuardDecision = {
      action: "withheld",
      subject: { kind: KINDS[this.#part].kind, name },
      ...violation,
    };
    if (this.#withheld.size < MAX_LIST_ENTRIES) this.#withheld.set(name, decision);
    this.#allowed.delete(name);
    const isRepeat = JSON.stringify(before.get(name)) === JSON.stringify(decision);
    if (!isRepeat) this.#decide("withheld", name, { ...violation, message: `${violation.message}.` });
  }

  async #violationsIn(page: Page): Promise<(Violation | undefined)[]> {
    try {
      const approval = this.#part === "resources" ? undefined : await this.#approvalFor(page);
      const named = page.entries.filter((entry) => this.#nameOf(entry) !== undefined);
      const tools = this.#part === "tools" ? approval : readApproval(this.#settings.header).tools;
      const toolNames = this.#firstSight?.isOpen ? undefined : tools?.map(({ name }) => name);
      const poison = this.#settings.findPoison(this.#part, named, toolNames);
      const hashes = new Set(approval?.map(({ hash }) => hash));
      return page.entries.map((entry) => {
        const name = this.#nameOf(entry);
        if (name === undefined)
          return { reason: "malformed", message: `An entry of ${this.#part} has no name` };
        const denial = this.#part === "tools" ? denialOf(this.#settings, name) : undefined;
        if (denial) return { reason: "denied", message: `${this.#label(name)} ${denial}` };
        const finding = poison(name);
        if (finding) {
          const message = `${this.#label(name)} is poisoned (${finding.rule})`;
          return { reason: "poisoned", message, evidence: finding.evidence };
        }
        return !approval || hashes.has(hashDefinition(entry))
          ? undefined
          : this.#changeOf(name, entry, approval);
      });
    } catch (error) {
      const cause = messageOf(error).replace(/\.$/, "");
      return page.entries.map(() => ({ reason: "unchecked", message: `It could not be checked: ${cause}` }));
    }
  }

  #changeOf(name: string, entry: unknown, approval: Approved[]): Violation {
    const now = this.#sighting(name, entry);
    const earlier = approval.filter((each) => each.name === now.name);
    const [change] = listChanges(KINDS[this.#part].kind, earlier, [now]);
    const isNew = change?.change === "added";
    return {
      reason: isNew ? "unapproved" : "changed",
      message: `${this.#label(name)} ${isNew ? "is not approved" : "changed after it was approved"}`,
      diff: change?.diff,
      candidate: { part: this.#part as ApprovedPart, approved: now },
    };
  }

  #sighting(name: string, entry: unknown): Approved {
    return { ...approved(name, entry, this.#settings.redactor), guardOnly: true };
  }

  #approved(): Approved[] | undefined {
    return readApproval(this.#settings.header)[this.#part as ApprovedPart] ?? this.#firstSight?.entries;
  }

  /** Pins page by page until a last page has come, so that a list that never ends is pinned all the same. */
  async #approvalFor({ entries, isLast }: Page): Promise<Approved[]> {
    const known = this.#approved();
    const earlier = this.#firstSight?.isOpen ? this.#firstSight.entries : undefined;

    if (known && !earlier) return known;
    const pinnedNames = new Set(earlier?.map(({ name }) => name));
    const added = entries
      .flatMap((entry) => {
        const name = this.#nameOf(entry);
        return name === undefined ? [] : this.#sighting(name, entry);
      })
      .filter(({ name }) => !pinnedNames.has(name));
    const all = [...(earlier ?? []), ...added].slice(0, MAX_LIST_ENTRIES);
    this.#firstSight = { entries: all, isOpen: !isLast };
    try {
      await pinPart(this.#settings.header, this.#part as ApprovedPart, all, earlier !== undefined);
    } catch (error) {
      this.#settings.warn(`${messageOf(error)} The approval lasts for this session only.`);
      return all;
    }
    const what =
      this.#part === "instructions" ? "the instructions" : counted(added.length, KINDS[this.#part].kind);
    const message = `Seen for the first time: ${what}.`;
    if (added.length > 0) this.#decide("pinned", this.#part, { reason: "first-seen", message });
    // Another wrapper may have pinned it first.
    return this.#approved() ?? all;
  }

  #nameOf(entry: unknown): string | undefined {
    const { key } = KINDS[this.#part];
    const name = key ? objectOf(entry)[key] : typeof entry === "string" && "instructions";
    return typeof name === "string" ? name : undefined;
  }

  #label(name: string): string {
    return this.#part === "instructions"
      ? "The text of the instructions"
      : `The ${KINDS[this.#part].kind} "${name}"`;
  }

  #decide(action: GuardDecision["action"], name: string, violation: Violation): void {
    this.#settings.decide({ action, subject: { kind: KINDS[this.#part].kind, name }, ...violation });
  }
}
