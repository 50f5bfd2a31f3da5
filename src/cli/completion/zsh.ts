import { commandLine, shellQuoted } from "../../platform/text/phrases.ts";
import type { OptionOutline, Outline, Values } from "./outline.ts";

/** Works both as `_toolward` on `fpath` and when it is sourced. */
export function zshScript({ options, commands }: Outline): string {
  const summaries = commands.map(({ name, summary }) => `    ${commandLine([`${name}:${summary}`])}`);
  const branches = commands.map(
    (each) => `    ${each.name})\n${argumentsCall(each.options, each.operands)}\n      ;;`,
  );
  return `#compdef toolward
_toolward() {
  local -a subcommands=(
${summaries.join("\n")}
  )
  local command
  if [[ $words[2] != (-*|.*|*/*) ]]; then
    if ((CURRENT == 2)); then
      _describe command subcommands
      return
    fi
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
  case $command in
    '')
${argumentsCall(options, { choices: [], files: true })}
      ;;
${branches.join("\n")}
  esac
}
if [[ $funcstack[1] == _toolward ]]; then _toolward "$@"; else compdef _toolward toolward; fi
`;
}

function argumentsCall(options: readonly OptionOutline[], operands: Values): string {
  const specs = options.flatMap(({ flags, summary, value }) => {
    const explained = `[${summary.replace(/[[\]\\]/g, "\\$&")}]`;
    return flags.map((flag) => (value ? `*${flag}=${explained}:value:${action(value)}` : flag + explained));
  });
  const quoted = [...specs, `*:argument:${action(operands)}`].map(shellQuoted);
  return ["      _arguments -S", ...quoted].join(" \\\n        ");
}

function action({ choices, files }: Values): string {
  if (files) return "_files";
  return choices.length > 0 ? `(${choices.join(" ")})` : " ";
}
