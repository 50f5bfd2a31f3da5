import type { SurfaceListing } from "../../model/observations.ts";
import { MAX_READS } from "../../model/selftest.ts";

const EXPRESSION = /\{(\/?)[^{}]*\}/g;

/** The URI without its optional parts. Undefined where a value would choose the scheme or a web host. */
function fillable(template: string): string | undefined {
  if (/^(?:\{|https?:\/\/[^/]*\{)/.test(template)) return undefined;
  return template.replace(/\{[?&#][^{}]*\}/g, "");
}

/** `1` passes as a name, a number and an id. `last` goes into the last variable, where a path would be. */
export function expanded(template: string, last = "1"): string[] {
  const uri = fillable(template);
  const lastAt = uri?.lastIndexOf("{");
  const filled = uri?.replace(EXPRESSION, (_, slash, at) => slash + (at === lastAt ? last : "1"));
  return filled === undefined ? [] : [filled];
}

/** Those of the first listing into which a path may fit. */
export function templatesOf([first]: readonly SurfaceListing[]): string[] {
  const templates = first?.surface.resourceTemplates.map(({ uriTemplate }) => uriTemplate) ?? [];
  return templates.filter(mayNameFile).slice(0, MAX_READS);
}

function mayNameFile(template: string): boolean {
  return !/^https?:/i.test(template) && (fillable(template)?.includes("{") ?? false);
}

export function namesFile(template: string): boolean {
  return /^file:|\{[^{}]{0,40}(?:path|file)/i.test(template);
}
