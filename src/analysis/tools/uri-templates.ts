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

export function mayNameFile(template: string): boolean {
  return !/^https?:/i.test(template) && (fillable(template)?.includes("{") ?? false);
}

export function namesFile(template: string): boolean {
  return mayNameFile(template) && /^file:|\{[^{}]{0,40}(?:path|file)/i.test(template);
}
