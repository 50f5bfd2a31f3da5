import { ToolwardError } from "../../../model/errors.ts";
import type { ConnectError } from "../../../platform/connect-error.ts";

/** The proof or the credential was refused. No tool was called. */
export class SelftestRefusal extends ToolwardError {
  constructor(message: string, hint: string) {
    super("unavailable", message, hint);
  }
}

export class OutOfTime extends ToolwardError {
  constructor(limit: string) {
    super(
      "unavailable",
      `The selftest did not end within ${limit}; nothing was written.`,
      "Raise --max-time.",
    );
  }
}

/** `more` is added to the error's own hint. */
export function notExamined({ message, stderr, hint }: ConnectError, more?: string): ToolwardError {
  const tail = stderr ? `\nIts error output ends with:\n${stderr.replace(/^/gm, "  ")}` : "";
  const hints = [hint, more].filter(Boolean).join("\n") || "Check that it is a running MCP server.";
  return new ToolwardError("unavailable", `The server could not be tested: ${message}.${tail}`, hints);
}
