import { ToolwardError } from "../model/errors.ts";

/** Why an edit cannot be made. `step` is what to do instead, where that is not just the same edit by hand. */
export class EditError extends ToolwardError {
  readonly step: string | undefined;

  constructor(reason: string, step?: string, hint?: string) {
    super("input", reason, hint);
    this.step = step;
  }
}

/** Runs `work` and returns why it failed, if it did. */
export async function editErrorIn(work: () => unknown): Promise<EditError | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    return error instanceof EditError ? error : new EditError(error.message, undefined, error.hint);
  }
}

/** Why a file was left alone, and what to do about it. */
export function withNextStep({ message, step, hint }: EditError): string {
  return [message, step ?? hint].filter(Boolean).join(" ");
}
