import { Argument, type Command } from "commander";
import { listRules } from "../../operations/rules.ts";
import { bashScript } from "../completion/bash.ts";
import { fishScript } from "../completion/fish.ts";
import { outlineOf } from "../completion/outline.ts";
import { zshScript } from "../completion/zsh.ts";
import { createProgram } from "../program.ts";
import { print } from "../standard-streams.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

export const EXAMPLES = {
  'eval "$(toolward completion bash)"': "In ~/.bashrc",
  'eval "$(toolward completion zsh)"': "In ~/.zshrc, after compinit",
  "toolward completion fish > ~/.config/fish/completions/toolward.fish": "Once",
};

export function define(command: Command): void {
  command
    .addArgument(new Argument("<shell>", "Your shell").choices(Object.keys(SCRIPTS)))
    .action(async (shell: keyof typeof SCRIPTS) => {
      const ruleIds = (await listRules()).rules.map(({ id }) => id);
      print(SCRIPTS[shell](outlineOf(await createProgram(() => true), ruleIds)));
    });
}
