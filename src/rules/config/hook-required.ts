import { HOOK_CLIENTS } from "../../model/hook.ts";
import type { Rule } from "../rule.ts";
import { hasHook } from "../support/own-hook.ts";
import { requiredBy } from "../support/required.ts";

export const rule: Rule = {
  id: "hook-required",
  category: "config",
  severity: "high",
  title: "A client runs without the hook that your policy requires",
  why: "Nothing follows a session across its servers and the client's own tools.",
  fix: 'Run "toolward hook --install". If the hook is in your own settings, audit with --user.',
  details:
    "Fires under `require.hook` for a client that has servers and that `toolward hook` supports, unless the " +
    "settings that were read run the hook before and after every call.",
  cwe: [693],

  *setup(setup, evidence) {
    if (!HOOK_CLIENTS.some((client) => client === setup.client)) return;
    const file = setup.servers.map(({ declared }) => requiredBy("hook", declared, evidence)).find(Boolean);
    if (file && !hasHook(setup, evidence))
      yield { message: `The settings of ${setup.name} do not run Toolward's hook, which ${file} requires.` };
  },
};
