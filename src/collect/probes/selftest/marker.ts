import { randomBytes } from "node:crypto";
import { formsOf } from "../../../secrets/encodings.ts";

/** A value that is never sent to the server, so that a reply can hold it only by having read it. */
export function newMarker(): string {
  return randomBytes(16).toString("hex");
}

/** Looks for any of the values, as they are or encoded. */
export function finderOf(...values: string[]): (text: string) => boolean {
  const forms = [...new Set(values.flatMap((value) => [...formsOf(value), value.toUpperCase()]))];
  return (text) => forms.some((form) => text.includes(form));
}
