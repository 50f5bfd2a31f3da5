import type { Approved } from "../../model/approval.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { type Baseline, readBaselines } from "./approvals.ts";
import { unchecked, type Violation } from "./evaluator.ts";
import { FirstListing } from "./first-listing.ts";
import { definitionOf, isPinned, labelOf, PARTS, type Part } from "./parts.ts";
import type { GuardSettings } from "./settings.ts";

export interface Page {
  entries: unknown[];
  /** The cursor that asked for it, and the one that it gives. */
  cursor?: unknown;
  nextCursor?: unknown;
  /** The guard asked for it, not the client. */
  isOwn: boolean;
}

/** What a server has offered in one of its lists, and what of that is withheld. */
export class Catalogue {
  readonly #part: Part;
  readonly #settings: GuardSettings;
  /** The definitions, by name. */
  readonly #allowed = new Map<string, unknown>();
  readonly #withheld = new Map<string, Violation>();
  /** The hashes of the doubtful definitions that are on record. */
  readonly #flagged = new Set<string>();
  #firstListing: FirstListing | undefined;
  /** The cursor of the next page, while none was skipped since the first. */
  #expectedCursor: unknown;
  #isComplete = false;
  /** The server has announced a change since it last began the list. */
  #isStale = false;

  constructor(part: Part, settings: GuardSettings) {
    this.#part = part;
    this.#settings = settings;
  }

  /** Whether a use of `name` can be decided without asking for the list. */
  canDecide(name: string): boolean {
    // Pages that nobody has read would otherwise approve whatever is put on them later.
    if (this.#isStale || this.#firstListing?.isOpen) return false;
    if (this.#withheld.has(name)) return !this.hasNewlyApproved();
    return this.#isComplete || this.#allowed.has(name);
  }

  /** Why `name` may not be used; undefined when it may. */
  violationOf(name: string): Violation | undefined {
    const withheld = this.#withheld.get(name);
    if (withheld || this.#allowed.has(name)) return withheld;
    return { reason: "unapproved", message: `${labelOf(this.#part, name)} is not in the server's list.` };
  }

  definitionOf(name: string): unknown {
    return this.#allowed.get(name);
  }

  noteChange(): void {
    this.#isStale = true;
    this.endFirstListing();
  }

  endFirstListing(): void {
    if (this.#firstListing) this.#firstListing.isOpen = false;
  }

  /** Whether the user has accepted or restored something since it was withheld. */
  hasNewlyApproved(): boolean {
    const withheld = [...this.#withheld.values()];
    const changed = withheld.flatMap(({ candidate }) => candidate?.approved.hash ?? []);
    const poisoned = withheld.flatMap(({ definition }) => definition?.hash ?? []);
    try {
      const restored = poisoned.length > 0 && this.#settings.evaluator.restored();
      if (restored && poisoned.some((hash) => restored.has(hash))) return true;
      if (changed.length === 0) return false;
      const approvals = this.#baselines().map(({ entries }) => new Set(entries.map(({ hash }) => hash)));
      return changed.some((hash) => approvals.every((hashes) => hashes.has(hash)));
    } catch {
      return false;
    }
  }

  /** The entries that the client may see. */
  async filter({ entries, cursor, nextCursor, isOwn }: Page): Promise<unknown[]> {
    const isFirst = cursor == null;
    const isLast = nextCursor == null || nextCursor === cursor;
    const definitions = entries.map((entry) => definitionOf(this.#part, entry));
    const violations = await this.#violationsIn(definitions, isFirst, isLast);
    const before = new Map(this.#withheld);
    if (isFirst) this.#beginListing(isOwn);
    if (isFirst || cursor === this.#expectedCursor) {
      this.#expectedCursor = nextCursor;
      this.#isComplete = isLast;
    }
    const names = definitions.map((each) => each?.name ?? "");
    const barred = new Set<string>();
    for (const [index, name] of names.entries()) {
      const violation = violations[index];
      if (violation?.isDoubtful) this.#flag(name, violation);
      else if (violation) this.#withhold(name, violation, before, barred);
    }
    // Of two entries with one name, nobody can tell which a call would reach, so both go.
    return entries.filter((entry, index) => {
      const name = names[index] ?? "";
      if (barred.has(name) || this.#withheld.has(name)) return false;
      if (this.#allowed.size < MAX_LIST_ENTRIES) this.#allowed.set(name, entry);
      if (before.has(name))
        this.#record("restored", name, {
          reason: "approved",
          message: `${labelOf(this.#part, name)} is back.`,
        });
      return true;
    });
  }

  /** A server can tell the guard's requests from the client's, so its answers to them clear nothing. */
  #beginListing(isOwn: boolean): void {
    if (!isOwn || this.hasNewlyApproved()) this.#withheld.clear();
    this.#allowed.clear();
    this.#isStale = false;
  }

  #withhold(name: string, violation: Violation, before: Map<string, Violation>, barred: Set<string>): void {
    barred.add(name);
    if (this.#withheld.size < MAX_LIST_ENTRIES) this.#withheld.set(name, violation);
    this.#allowed.delete(name);
    const isRepeat = JSON.stringify(before.get(name)) === JSON.stringify(violation);
    if (!isRepeat) this.#record("withheld", name, violation);
  }

  #flag(name: string, violation: Violation): void {
    const hash = violation.definition?.hash ?? "";
    if (this.#flagged.has(hash)) return;
    if (this.#flagged.size < MAX_LIST_ENTRIES) this.#flagged.add(hash);
    this.#record("flagged", name, violation);
  }

  async #violationsIn(
    page: (Approved | undefined)[],
    isFirst: boolean,
    isLast: boolean,
  ): Promise<(Violation | undefined)[]> {
    const { header, evaluator } = this.#settings;
    const part = this.#part;
    const definitions = page.filter((each) => each !== undefined);
    try {
      let baselines = this.#baselines();
      if (baselines.length === 0 && isPinned(part))
        this.#firstListing = new FirstListing(part, this.#settings);
      if (this.#firstListing?.isOpen) {
        await this.#firstListing.add(definitions, isFirst, isLast);
        // Another wrapper may have pinned it first.
        baselines = this.#baselines();
      }
      const [tools] = part === "tools" ? baselines : readBaselines(header, "tools");
      const toolNames = this.#firstListing?.isOpen ? undefined : tools?.entries.map(({ name }) => name);
      const violations = evaluator.definitions(part, definitions, baselines, toolNames);
      const malformed: Violation = { reason: "malformed", message: `An entry of ${part} is malformed.` };
      return page.map((each) => (each ? violations.get(each.hash) : malformed));
    } catch (error) {
      return page.map(() => unchecked(error));
    }
  }

  #baselines(): Baseline[] {
    const stored = isPinned(this.#part) ? readBaselines(this.#settings.header, this.#part) : [];
    const entries = this.#firstListing?.entries;
    return stored.length === 0 && entries ? [{ source: "pins", entries }] : stored;
  }

  #record(action: GuardDecision["action"], name: string, violation: Violation): void {
    const { isDoubtful: _isDoubtful, source: _source, ...details } = violation;
    this.#settings.record({ action, subject: { kind: PARTS[this.#part].kind, name }, ...details });
  }
}
