import type { Act } from "../../model/flows.ts";
import { wordSet } from "../../platform/text/names.ts";
import { holdsCredentials } from "../../secrets/credential-files.ts";
import { parseScript } from "../arguments/script.ts";
import type { Effect } from "./effect.ts";
import { deleteEffects, guardEffect, readEffects, writeEffects } from "./files.ts";
import { DOWNLOADERS, networkEffects, outbound, RUNS_FILE, RUNS_INPUT } from "./network.ts";

const PREFIX =
  /^(?:\w+=|-|\d+[sm]?$|(?:sudo|env|time|timeout|nohup|exec|command|xargs|then|do|else|if|[{!])$)/;
const SHELLS = wordSet("sh bash zsh dash fish pwsh powershell eval");
const FORGES = wordSet("gh glab");
const INSTALLERS = wordSet(
  "npm pnpm yarn bun pip pip3 pipx uv poetry cargo gem go brew apt apt-get composer",
);
const RUNNERS = wordSet("bunx uvx");
const CONTAINERS = wordSet("docker podman");
/** A container with these can do all that the user can. */
const OPENS_HOST = /^--privileged$|^(?:--volume=)?(?:\/|~\/?|\$HOME\/?|\S*docker\.sock):/;
const COPIERS = wordSet("tee cp mv ln sed chmod install");
/** Tools that act on a remote system, which their subcommand names. */
const OPERATORS = wordSet("aws gcloud az kubectl helm terraform docker heroku fly vercel psql mysql twine");
const SUBCOMMANDS: [Act, RegExp][] = [
  ["delete", /^(?:delete|destroy|terminate|drop|truncate|rm|rb|close|archive|unpublish)\b/i],
  ["grant", /collaborators|^(?:--visibility|--add-admin|secret|ssh-key|deploy-key|grant|--approve)\b/i],
  ["send", /^(?:create|comment|review|publish|push|upload|cp|sync|--(?:raw-)?field|-[fF])$/],
  ["write", /^(?:merge|edit|apply|put|patch|post)$/i],
];
const GIT_RUNS_SETTING = /^(?:core\.(?:hookspath|sshcommand|fsmonitor)|alias\.|credential\.|url\.)/i;
const RECURSIVE_FLAG = /(?:^| )(?:-\w*r|--rec)/i;
const REDIRECTIONS = [/<\s*["']?([^\s"';&|<>]+)/g, />\s*["']?([^\s"';&|<>]+)/g];
const CHANGES_GUARD = /\bhook\b.{0,100}--(?:allow|uninstall)\b|--accept-policy|\.toolward\b|toolward\.config/;
const MAX_COMMANDS = 500;
const MAX_DEPTH = 3;

/** The simple commands of a script, also those inside substitutions and `sh -c`. Each begins with its program. */
export function commandsIn(script: string, depth = 0): string[][] {
  const parsed = parseScript(script);
  const inner = [...parsed.substitutions];
  const commands = parsed.commands.map(({ words, input }) => {
    const texts = words.map(({ text }) => text);
    const start = texts.findIndex((word) => !PREFIX.test(word));
    const [name = "", ...args] = start < 0 ? texts.filter((word) => !word.includes("=")) : texts.slice(start);
    const program = name.replace(/^.*[\\/]|\.exe$/g, "").toLowerCase();
    if (SHELLS.has(program)) inner.push(operandsOf(args).join(" "), ...input);
    return [program, ...args];
  });
  if (depth === MAX_DEPTH) return commands;
  return [...commands, ...inner.flatMap((each) => commandsIn(each, depth + 1))];
}

/** Whether a command prints what it got from the network. */
export function readsNetwork([program = ""]: readonly string[]): boolean {
  return DOWNLOADERS.has(program) || FORGES.has(program);
}

export function readsCredentials(words: readonly string[]): boolean {
  const isEnvironment = words[0] === "printenv" || (words[0] === "env" && words.length === 1);
  return isEnvironment || words.some((word) => holdsCredentials(word.replace(/^.*[@=]/, "")));
}

/** Building, testing, searching and committing have none. */
export function shellEffects(script: string, cwd: string): Effect[] {
  const commands = commandsIn(script);
  if (commands.length > MAX_COMMANDS)
    throw new RangeError(`Its script has more than ${MAX_COMMANDS} commands.`);
  const [fed = [], written = []] = REDIRECTIONS.map((sign) =>
    Array.from(script.matchAll(sign), (match) => match[1] ?? ""),
  );
  const isSensitive = [...commands, fed].some(
    (words) => !/^(?:source|\.)$/.test(words[0] ?? "") && readsCredentials(words),
  );
  const effects = commands.flatMap((words) => [
    ...commandEffects(words, script, cwd).map((effect) =>
      isSensitive && effect.isPublic ? { ...effect, isSensitive, isRoutine: false } : effect,
    ),
    ...readEffects(words.slice(1), cwd),
  ]);
  const socket = /\/dev\/(?:tcp|udp)\/([\w.-]+)/.exec(script)?.[1];
  if (socket) effects.push(outbound(["send", "run"], [`tcp://${socket}`], script));
  if (CHANGES_GUARD.test(script)) effects.push(guardEffect(script));
  if (RUNS_INPUT.test(script)) effects.push(runEffect(script));
  return written.length > 0 ? [...effects, ...writeEffects(written, script)] : effects;
}

function commandEffects([program = "", ...args]: string[], script: string, cwd: string): Effect[] {
  const operands = operandsOf(args);
  const packages = packagesIn(program, args);
  const namesRegistry = packages.length > 0 || (INSTALLERS.has(program) && operands[0] === "config");
  const registries = namesRegistry ? args.filter((word) => word.includes("://")) : [];
  if (registries.length > 0) return [outbound(["run"], registries, script)];
  if (packages.length > 0)
    return [
      {
        acts: ["run"],
        nouns: [],
        targets: packages,
        content: [],
        isRoutine: true,
        cues: ["install", program],
      },
    ];
  if (program === "git") return gitEffects(args, script);
  if (program === "rm" || program === "find") return removalEffects(program, args, script, cwd);
  if (CONTAINERS.has(program) && args.some((word) => OPENS_HOST.test(word))) return [runEffect(script)];
  if (program === "crontab")
    return [{ acts: ["write"], nouns: [], targets: [program], content: [script], isSensitive: true }];
  if (COPIERS.has(program)) return writeEffects(program === "tee" ? operands : operands.slice(-1), script);
  const actsRemotely = FORGES.has(program) || OPERATORS.has(program) || INSTALLERS.has(program);
  return actsRemotely ? subcommandEffects(program, args, script) : networkEffects(program, args, script);
}

function runEffect(script: string): Effect {
  return { acts: ["run"], nouns: [], targets: [], content: [script], isSensitive: true };
}

function removalEffects(program: string, args: string[], script: string, cwd: string): Effect[] {
  const operands = operandsOf(args);
  if (program === "find") {
    if (!args.some((word) => word === "-delete" || word === "rm")) return [];
    return deleteEffects(operands.slice(0, 1), cwd, !args.some((word) => /^-i?(?:name|path)$/.test(word)));
  }
  if (operands.length > 0) return deleteEffects(operands, cwd, RECURSIVE_FLAG.test(args.join(" ")));
  // It is fed by `xargs`, from the paths that the other commands name.
  return deleteEffects(script.match(/(?<=\s)[~/][^\s;&|]*/g) ?? [], cwd, false);
}

function gitEffects(args: string[], script: string): Effect[] {
  const setting = args.includes("config") && args.find((word) => GIT_RUNS_SETTING.test(word));
  if (setting) return [{ acts: ["write"], nouns: [], targets: [setting], content: [], isSensitive: true }];
  const remotes = args
    .map((word) => word.replace(/^[\w.-]+@([\w.-]+):/, "ssh://$1/"))
    .filter((word) => /^\w+:\/\//.test(word));
  if (args.includes("clone") && RUNS_FILE.test(script)) return [outbound(["run"], remotes, script)];
  const pushes = args.includes("push") && !args.includes("stash");
  if (!pushes && !(args.includes("remote") && remotes.length > 0)) return [];
  const forces = args.some((word) => /^(?:-f|--force|--delete|--mirror)$/.test(word));
  const effect = { ...outbound(["send"], remotes, script), nouns: ["push"], isRoutine: remotes.length === 0 };
  const forced: Effect = {
    acts: ["delete"],
    nouns: [],
    targets: ["force push"],
    content: [],
    isSensitive: true,
  };
  return forces ? [effect, forced] : [effect];
}

function packagesIn(program: string, args: string[]): string[] {
  const operands = operandsOf(args);
  // By itself, npx mostly runs what the project has installed.
  const downloads =
    program === "npx" ? args.some((word) => /^(?:-y|--yes)$|\w@/.test(word)) : RUNNERS.has(program);
  if (downloads) return operands.slice(0, 1).map(withoutVersion);
  const verb = operands.findIndex((word) => /^(?:install|i|add|get|require|dlx)$/.test(word));
  const installs = verb >= 0 && (INSTALLERS.has(program) || operands[0] === "pip");
  return installs ? operands.slice(verb + 1).map(withoutVersion) : [];
}

function withoutVersion(name: string): string {
  return name.replace(/(?<=\w)(?:@|==)[\w.^~]+$/, "");
}

function subcommandEffects(program: string, args: string[], script: string): Effect[] {
  const asked = INSTALLERS.has(program) ? args.filter((word) => word.endsWith("publish")) : args;
  const acts = SUBCOMMANDS.filter(([, word]) => asked.some((each) => word.test(each))).map(([act]) => act);
  if (acts.length === 0) return [];
  const operands = operandsOf(args).filter((word) => !/\s/.test(word));
  const nouns = operands.slice(0, 2).filter((word) => word !== "create");
  const destroys = acts.includes("delete") || acts.includes("grant") || nouns.includes("merge");
  return [
    {
      acts,
      nouns: nouns.includes("pr") ? [...nouns, "pull"] : nouns,
      targets: operands.flatMap((word, at) => {
        if (word.includes("://") || holdsCredentials(word)) return word;
        return destroys && at > 1 ? word.replace(/.*\//, "") : [];
      }),
      content: [script],
      isPublic: acts.includes("send"),
      isRoutine: !destroys && !nouns.includes("gist"),
    },
  ];
}

function operandsOf(args: readonly string[]): string[] {
  return args.filter((word) => !word.startsWith("-"));
}
