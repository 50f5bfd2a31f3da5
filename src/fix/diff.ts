import { structuredPatch } from "diff";
import { createRedactor } from "../secrets/redactor.ts";
import { type EditableConfig, openEditable } from "./edit/editable.ts";
import { maskedText } from "./mask.ts";

const CONTEXT_LINES = 2;

/** Unified hunks. The real lines are compared and the masked ones shown, so that no change hides behind a mask. */
export async function maskedDiff(config: EditableConfig, knownSecrets: readonly string[]): Promise<string> {
  const original = await openEditable(config.file, config.original);
  const [before, after] = [maskedText(original), maskedText(config)];
  const redactor = createRedactor([...knownSecrets, ...before.secrets]);
  const [oldLines, newLines] = [linesOf(before.text), linesOf(after.text)];
  const [oldText = "", newText = ""] = [original, config].map(({ text }) =>
    linesOf(text)
      .map((line) => `${line}\n`)
      .join(""),
  );
  const { hunks } = structuredPatch("", "", oldText, newText, "", "", { context: CONTEXT_LINES });
  return hunks
    .flatMap(({ oldStart, oldLines: oldCount, newStart, newLines: newCount, lines }) => {
      let [oldAt, newAt] = [oldStart - 1, newStart - 1];
      const shown = lines.map(([sign]) => {
        const line = sign === "+" ? newLines[newAt] : oldLines[oldAt];
        if (sign !== "+") oldAt++;
        if (sign !== "-") newAt++;
        return sign + redactor.text(line ?? "");
      });
      return [`@@ -${oldCount && oldStart},${oldCount} +${newStart},${newCount} @@`, ...shown];
    })
    .join("\n");
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|\n|\r/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
