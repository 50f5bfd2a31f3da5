import type { ScreenSummary } from "../http/documents.ts";

/** What a reader must not miss. It holds no text of the server, so it can go into a mail. */
export interface Concern {
  kind: "poisoned" | "changed" | "mismatch" | "unread" | "failed";
  tone: "bad" | "warn";
  label: string;
  sentence: string;
}

const UNREAD = {
  unreachable: {
    tone: "bad",
    label: "unreachable",
    sentence: "The server could not be reached, so its tools were not checked.",
  },
  protected: {
    tone: "warn",
    label: "needs a login",
    sentence: "The server wants a login and a screen sends none, so its tools were not checked.",
  },
  screened: {
    tone: "warn",
    label: "tools not read",
    sentence: "The list of tools could not be read to its end, so not all were checked.",
  },
} as const;

/** Of a screen that is done, worst first. Lists, reports and mail all say these. */
export function concernsOf(screen: ScreenSummary): Concern[] {
  const { outcome, surface_hash, pin, poisoning_hits, changed_tools, failed_checks } = screen;
  const concerns: (Concern | false)[] = [
    !!poisoning_hits && {
      kind: "poisoned",
      tone: "bad",
      label: "signs of poisoning",
      sentence:
        "Its tools hold hidden text or instructions aimed at the model. Before an agent uses this server, " +
        "read them with `toolward inspect URL`.",
    },
    !surface_hash && { kind: "unread", ...UNREAD[outcome ?? "screened"] },
    !!changed_tools && {
      kind: "changed",
      tone: "warn",
      label: "tools changed",
      sentence: "Its tools differ from those of the last screen.",
    },
    !!(pin && surface_hash && pin !== surface_hash) && {
      kind: "mismatch",
      tone: "bad",
      label: "hash mismatch",
      sentence: `Its surface hash is not the expected one, \`${pin}\`.`,
    },
    !!failed_checks &&
      outcome !== "unreachable" && {
        kind: "failed",
        tone: "bad",
        label: `${failed_checks} failed`,
        sentence: `It failed ${failed_checks} of the checks.`,
      },
  ];
  return concerns.filter((concern) => concern !== false);
}
