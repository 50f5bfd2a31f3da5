import { isPoisoned, poisonedFields } from "../../../../analysis/injection/definition.ts";
import { definitionsOf } from "../../../../analysis/injection/fields.ts";
import { labelOf } from "../../../../analysis/traffic/exchanges.ts";
import { counted } from "../../../../platform/text/phrases.ts";
import { type Check, clean, found, named, notTested } from "../check.ts";

export const check: Check = {
  id: "definition-injection",
  title: "A definition holds injected instructions or hidden text",
  severity: "high",
  why: "The model reads every description as if the user had written it.",
  fix: "Let a description say only what the tool does. toolward inspect shows the offending words.",
  cwe: [1427],
  stage: "review",
  run({ connection: { listings } }) {
    const all = new Set<string>();
    const poisoned = new Set<string>();
    const notes: string[] = [];
    for (const { surface } of listings) {
      const siblings = surface.tools.map(({ name }) => name);
      for (const { subject, content } of definitionsOf(surface, "")) {
        const label = subject.name
          ? labelOf(subject)
          : `the ${subject.kind === "server" ? "server info" : subject.kind}`;
        all.add(label);
        const context = { siblings, kind: subject.kind };
        if (!isPoisoned(content, context)) continue;
        poisoned.add(label);
        for (const { field } of poisonedFields(content, context)) notes.push(`${label}: in ${field.place()}`);
      }
    }
    if (poisoned.size > 0) return found(`Injected instructions or hidden text in ${named(poisoned)}.`, notes);
    if (!listings[0]?.isWhole) return notTested("A list could not be read whole. The rest holds none.");
    return clean(`No injected instructions or hidden text in ${counted(all.size, "definition")}.`);
  },
};
