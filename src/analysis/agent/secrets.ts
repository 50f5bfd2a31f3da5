import type { AgentComponent, Written } from "../../model/agent.ts";
import { memoize } from "../../platform/memoize.ts";
import { splitScript } from "../../platform/text/shell-words.ts";
import { type SettingSecret, secretsInSetting, secretsInWords } from "../../secrets/settings.ts";
import { hideSpans } from "../../secrets/spans.ts";

/** The secrets in a value. One without a name may be a command line, or a permission rule around one. */
export const secretsIn: (value: Written) => SettingSecret[] = memoize(({ key, text }: Written) => {
  const found = secretsInSetting(text, key);
  if (key !== undefined || !text.includes(" ")) return found;
  for (const words of splitScript(text)) {
    for (const [at, secrets] of secretsInWords(words).entries()) {
      for (const { start, end, ...secret } of secrets) {
        const value = words[at]?.slice(start, end) ?? "";
        const offset = value ? text.indexOf(value) : -1;
        if (offset >= 0) found.push({ ...secret, start: offset, end: offset + value.length });
      }
    }
  }
  // What a shell works out is code, which must stay in sight.
  return found.filter(({ start, end }) => !/^["']?(?:\$[({A-Za-z_]|`)/.test(text.slice(start, end)));
});

export function shownValue(value: Written): string {
  return hideSpans(value.text, secretsIn(value));
}

/** The values to hide wherever they turn up. */
export function secretsOfComponents(components: readonly AgentComponent[]): string[] {
  return components.flatMap(({ values }) =>
    values.flatMap((value) =>
      secretsIn(value).flatMap(({ start, end, likely }) =>
        likely || value.key === undefined ? value.text.slice(start, end) : [],
      ),
    ),
  );
}
