import type { Gap } from "../../model/location.ts";
import { groupedGaps } from "../wording/audit.ts";
import { type Fragment, html } from "./markup.ts";
import { folded } from "./parts.ts";
import { passage, prose, quotation } from "./text.ts";

const MAX_UNFOLDED = 5;

export function gapList(gaps: readonly Gap[]): Fragment {
  const items = groupedGaps(gaps).map(
    ({ about, reason, stderr, hint }) =>
      html`<li>${about && html`<strong class="mono">${passage(about)}</strong>`}<p>${passage(reason)}</p>${stderr && quotation(passage(stderr))}${hint && html`<p><strong>Next:</strong> ${prose(hint)}</p>`}</li>`,
  );
  return items.length > 0 && folded(items, MAX_UNFOLDED, (some) => html`<ul class="rows gaps">${some}</ul>`);
}
