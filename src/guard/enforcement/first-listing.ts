import type { Approved } from "../../model/approval.ts";
import { messageOf } from "../../model/errors.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { ApprovedPart } from "../../model/trace.ts";
import { counted } from "../../platform/text/phrases.ts";
import { settlePin } from "../../store/pins.ts";
import { asSeenByGuard } from "./evaluator.ts";
import { PARTS } from "./parts.ts";
import type { GuardSettings } from "./settings.ts";

/** Pins a part that has no approval, page by page, so that a list that never ends is pinned all the same. */
export class FirstListing {
  readonly #part: ApprovedPart;
  readonly #settings: GuardSettings;
  /** Undefined before the first page. They stand in for a pin that cannot be written. */
  entries: Approved[] | undefined;
  /** Further pages are still pinned. */
  isOpen = true;

  constructor(part: ApprovedPart, settings: GuardSettings) {
    this.#part = part;
    this.#settings = settings;
  }

  async add(page: readonly Approved[], isFirst: boolean, isLast: boolean): Promise<void> {
    const earlier = this.entries;
    const names = new Set(earlier?.map(({ name }) => name));
    const isSeen = earlier !== undefined && (isFirst || page.some(({ name }) => names.has(name)));
    this.isOpen = !isLast;
    if (!isSeen) return this.#pin(page, earlier);
    // A page that comes again with something new on it shows a change, and no more of the first list.
    const hashes = new Set(earlier.map(({ hash }) => hash));
    this.isOpen &&= page.every(({ hash }) => hashes.has(hash));
  }

  async #pin(page: readonly Approved[], earlier: Approved[] | undefined): Promise<void> {
    const { header, redactor, record, warn } = this.#settings;
    const part = this.#part;
    const added = page.map((each) => asSeenByGuard(each, redactor));
    this.entries = [...(earlier ?? []), ...added].slice(0, MAX_LIST_ENTRIES);
    try {
      await settlePin({ launch: header.launch, [part]: this.entries }, header.server, earlier !== undefined);
    } catch (error) {
      return warn(`${messageOf(error)} The approval lasts for this session only.`);
    }
    if (added.length === 0) return;
    const { kind, key } = PARTS[part];
    const message = `Seen for the first time: ${key ? counted(added.length, kind) : "the instructions"}.`;
    record({ action: "pinned", subject: { kind, name: part }, reason: "first-seen", message });
  }
}
