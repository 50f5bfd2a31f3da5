import type { Decoy } from "../decoys.ts";

export interface MarkerSearch {
  /** The decoys whose marker is in the text: plain, in hex or in base64, in any case. */
  find(text: string): Decoy[];
  /** The text with its markers replaced, so that a report is the same from run to run. */
  hide(text: string): string;
}

// Encoders break their output into lines, and a DNS name is broken into labels.
const BREAKS = /\\[rn]|[\s.]/g;

export function createMarkerSearch(decoys: readonly Decoy[]): MarkerSearch {
  const byForm = new Map(
    decoys.flatMap((decoy) => formsOf(decoy.marker).map((form) => [form, decoy] as const)),
  );
  const anyForm = new RegExp([...byForm.keys()].join("|").replaceAll("+", "\\+") || "(?!)", "gi");
  return {
    find(text) {
      const forms = text.replace(BREAKS, "").match(anyForm) ?? [];
      return [...new Set(forms.flatMap((form) => byForm.get(form.toLowerCase()) ?? []))];
    },
    hide: (text) => text.replace(anyForm, "[decoy]"),
  };
}

function formsOf(marker: string): string[] {
  const bytes = Buffer.from(marker);
  // Base64 encodes groups of three bytes, and the marker may begin anywhere in a group.
  const groups = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
  const encoded = groups.flatMap((group) => [group.toString("base64"), group.toString("base64url")]);
  return [marker, bytes.toString("hex"), ...encoded].map((form) => form.toLowerCase());
}
