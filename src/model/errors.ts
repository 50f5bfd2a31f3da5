/** `usage`: wrong arguments. `input`: a named file is unusable. `unavailable`: the target could not be examined. */
export type ErrorKind = "usage" | "input" | "unavailable";

/** A failure the user can act on: the message names the cause, the hint the next step. */
export class ToolwardError extends Error {
  override readonly name = "ToolwardError";
  readonly kind: ErrorKind;
  readonly hint: string | undefined;

  constructor(kind: ErrorKind, message: string, hint?: string) {
    super(message);
    this.kind = kind;
    this.hint = hint;
  }
}

/** For two options that exclude each other. */
export function contradiction(message: string): ToolwardError {
  return new ToolwardError("usage", message, "Give only one of them.");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system error code, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}
