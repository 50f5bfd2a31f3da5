import { ToolwardError } from "../../model/errors.ts";
import { appendEntry, liveStateFiles, StateReader } from "./state.ts";

/** Answers a question of a running session with yes. */
export function allowFlow(id: string): void {
  const files = liveStateFiles().filter((file) => hasQuestion(file, id));
  if (files.length === 0)
    throw new ToolwardError(
      "input",
      "No session has a question with that id.",
      "Copy it from the guard's message.",
    );
  for (const file of files) appendEntry(file, { type: "allowed", id });
}

function hasQuestion(file: string, id: string): boolean {
  try {
    return new StateReader(file).entries().some((entry) => entry.type === "question" && entry.ids[0] === id);
  } catch {
    // Another session's damage is reported there.
    return false;
  }
}
