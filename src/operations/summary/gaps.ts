import type { Gap, GapCode } from "../../model/location.ts";
import type { GapSummary } from "../../model/summary.ts";
import { plainName, plainPlace } from "./names.ts";

// A gap's reason may quote a server, a registry or a file, so its code picks one of these sentences.
const CAUSES: Partial<Record<GapCode, string>> = {
  "excluded-by-policy": "The policy does not allow it, so its tools were not checked.",
  "not-started": "Not started, so its tools were not checked.",
  "not-contacted": "Not contacted, so its tools were not checked.",
  "invalid-file": "The file could not be parsed.",
  "unreadable-file": "The file is missing or could not be read.",
  "invalid-entry": "Its entry names no command or URL.",
  "unresolved-variable": "A variable could not be resolved.",
  "login-required": "It needs a login.",
  unreachable: "It could not be started or reached, or gave no usable answer.",
  "incomplete-list": "One of its lists is incomplete.",
  "changes-not-checked": "It could not be compared with its approval.",
  "package-not-found": "Its registry does not know the package or the version.",
  "health-not-checked": "Its health could not be checked in full.",
};
const FAILURES: [RegExp, string][] = [
  [/^The command .* (was not found|could not be started)/, "Its command is missing or cannot be started."],
  [/ within \d/, "It did not answer in time."],
  [/before it answered/, "It ended before it answered."],
  [/answered with/, "It answered with an error."],
];
const OTHER_CAUSE = "It could not be checked in full. The toolward command shows the user why.";

/** Gaps that differ only in their details come out alike, and are told once. */
export function summariseGaps(gaps: readonly Gap[]): GapSummary[] {
  return [...new Map(gaps.map(summariseGap).map((gap) => [JSON.stringify(gap), gap])).values()];
}

function summariseGap({ code, server, reason, file, location }: Gap): GapSummary {
  const failure = code === "unreachable" ? FAILURES.find(([sign]) => sign.test(reason))?.[1] : undefined;
  return {
    server: server && plainName(server),
    place: plainPlace(location, file),
    reason: failure ?? CAUSES[code] ?? OTHER_CAUSE,
  };
}
