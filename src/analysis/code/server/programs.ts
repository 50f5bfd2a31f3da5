import { HARMLESS } from "../facts.ts";
import { type Call, constant, joined, keyed, known, optionsOf, UNKNOWN, type Value } from "../value.ts";
import { type Argument, type Context, isNamed, type Library, optionOf } from "./context.ts";
import { noteSensitiveFiles } from "./file-sinks.ts";
import {
  BACKSLASHED_QUOTE,
  has,
  KNOWN_START,
  lacking,
  NO_LEADING_DASH,
  openQuote,
  staysData,
} from "./hazards.ts";
import { noteHosts } from "./requests.ts";

const NONE = known("");
const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const CONTAINER_TOOL = /^(?:docker|podman|nerdctl|kubectl|oc)$/;
const INTERPRETER = /^(?:osascript|python[\d.]*|node|ruby|perl|php|Rscript)$/;
const OWN_INTERPRETERS = new Map<string | undefined, string>([
  ["sys.executable", "python"],
  ["process.execPath", "node"],
]);
/** The end of a text after which a shell reads a command. */
const COMMAND_START =
  /(?:^|[;\n]|&&|\bsudo|(?:sh|\}|cmd(?:\.exe)?|powershell\S*|pwsh)(?: -\w+)* [-/](?:l?c|Command))\s*["']?$/i;
const WRAPPER = /^(?:sudo|env|nohup|timeout|time|exec|nice|xcrun|cd|\w+=.*|\d+)$/;
const COMMAND_NAME =
  /(?:^|_)(?:commands?|cmd|cmdline|script|shell|code|program|executable|argv)(?:_(?:line|str|string|text))?$/;
const SAYS_COMMAND =
  /\b(?:run|execut|launch|start|spawn)\w*\b.{0,60}\b(?:commands?|shell|scripts?|programs?|process)\b/is;
const SAYS_CODE = /\b(?:run|execut|eval)\w*\b.{0,60}\b(?:code|scripts?|python|javascript|js|snippet)\b/is;
/** Options that take no value, so that what follows them is an operand. */
const SWITCH =
  /^--(?:cached|staged|oneline|stat|hard|soft|force|all|quiet|verbose|json|recursive|name-\w+|no-(?!contains|merged)[\w-]+|porcelain|silent|graph)$|^-[a-zA-Z]{1,3}[alLqrRsSvin]$|^-(?:[avqrRl]|\d+|\$\{_\})$/;
const CHANGES =
  /^(?:sudo )?(?:rm|rmdir|kill|pkill|git (?:commit|push|reset|clean|merge|rebase)|(?:kubectl|docker|helm) (?:delete|apply|rm|rmi|uninstall|scale|patch))(?: |$)/;

/** What starts programs or evaluates code. */
export const PROGRAMS: Library = [
  [
    /^(?:child_process\.exec(?:Sync)?|child-process-promise\.exec|shelljs\.exec|os\.(?:system|popen)|subprocess\.get(?:status)?output|asyncio\.(?:subprocess\.)?create_subprocess_shell)$|\.exec_command$|NodeSSH\(\)\.execCommand$|ssh2\.Client\(\)\.exec$|^(?:asyncssh\.connect|fabric\.Connection)\(\)\.(?:run|sudo)$/,
    (context, [command], call) => void shell(context, command ?? optionOf(call, /^(?:cmd|command)$/)),
  ],
  [
    /^(?:child_process\.(?:execFile|spawn|fork)(?:Sync)?|cross-spawn(?:\.\w+)?|execa(?:\.(?:execa\w*|sync|command\w*))?|nano-spawn|tinyexec\.x|node-pty\.spawn|Bun\.spawn(?:Sync)?|Deno\.Command|subprocess\.(?:run|call|check_\w+|Popen)|(?:anyio|trio)\.(?:run|open)_process|pexpect\.(?:spawn|run))$/,
    spawned,
  ],
  [
    /^asyncio\.(?:subprocess\.)?create_subprocess_exec$|^os\.execl\w*$/,
    (context, args, call) => void program(context, args, optionOf(call, /^input$/)),
  ],
  [
    /^(?:child_process|subprocess|asyncio)\..*\.(?:stdin\.(?:write|end)|communicate)$/,
    ({ flow }, _, { receiver, args: [input] }) => {
      const { callee, args = [] } = receiver?.call ?? {};
      return callee && input ? void flow.invoke(callee, [...args, keyed(input, "input")]) : undefined;
    },
  ],
  [/^os\.execv\w*$/, (context, [, args = NONE]) => void program(context, args.items ?? [args])],
  [
    /(?:Repo\b.*\.git|git\.(?:cmd\.)?Git\(\)|\brepo\.git)\.\w+$/,
    (context, args, { name }) => void git(context, name, args),
  ],
  [
    /^simple-git\b.*\(\)\.(?:raw|diff|log|show|checkout|clone|fetch|pull|push|reset|branch|tag|merge|rebase|revparse|stash|listRemote)$/,
    (context, args, { name }) =>
      void git(
        context,
        name,
        args.filter(({ isDictionary }) => !isDictionary),
      ),
  ],
  [
    /^(?:(?:globalThis|global|builtins)\.)?(?:eval|exec)$|^vm\.(?:run\w+|compileFunction)$/,
    (context, [code]) => void evaluated(context, code),
  ],
  // These hand their text to `eval`.
  [
    /^sympy\b[\w.]*\.(?:sympify|parse_expr)$|^(?:pandas\b.*|numexpr)\.(?:query|eval|evaluate)$/,
    (context, [code]) => void evaluated(context, code),
  ],
  // A script that is only compiled does nothing.
  [
    /^vm\.Script\(\)\.run\w+$/,
    (context, _, { receiver }) => void evaluated(context, receiver?.call?.args[0]),
  ],
  [
    /^(?:(?:Async)?Function|AsyncFunction\.prototype\.constructor)$/,
    (context, args) => void evaluated(context, args.at(-1)),
  ],
  [
    /^run-applescript\.\w+$|^applescript\.(?:execString|run|AppleScript)$/,
    (context, [code]) => void evaluated(context, code, "osascript"),
  ],
];

function spawned(context: Context, [first, second]: Value[], call: Call): undefined {
  const target = first?.isDictionary ? optionOf(call, /^cmd$/) : (first ?? optionOf(call, /^args$/));
  const hasShell = usesShell(optionOf(call, /^shell$/), target);
  const rest = second?.isDictionary || second?.closure ? optionOf(call, /^args$/) : second;
  const wordsOf = (value: Value) => optionsOf(value).map((each) => each.items ?? [each]);
  const lines = wordsOf(target ?? NONE).flatMap((head) =>
    (rest ? wordsOf(rest) : [[]]).map((tail) => [...head, ...tail]),
  );
  for (const words of lines) {
    // Python gives a shell only the first word of a list.
    if (hasShell) shell(context, target?.items ? words[0] : joined(words, " "));
    else program(context, words, optionOf(call, /^input$/));
  }
}

/** Where the option is not known, a whole line can only be meant for a shell. */
function usesShell(option?: Value, command: Value = NONE): boolean {
  if (!option || (option.literal === false && option.truth === false)) return false;
  return (
    /^(?:true|.*sh|.*cmd(?:\.exe)?)$/.test(option.text) || (!command.items && /^\S+ /.test(command.text))
  );
}

function git(context: Context, name: string, args: Value[]): void {
  const verb = name.slice(name.lastIndexOf(".") + 1);
  const words = args.flatMap((arg) => arg.items ?? arg);
  program(
    context,
    verb === "execute" ? words : [constant("git"), ...(verb === "raw" ? [] : [constant(verb)]), ...words],
  );
}

function nameOf(word = ""): string | undefined {
  return /(?:^|[/\\])([\w.+-]+?)(?:\.exe)?$/.exec(word.replace(/["']/g, ""))?.[1];
}

function noteReach(context: Context, line: string): void {
  noteSensitiveFiles(context, line);
  if (/\b(?:curl|wget|git)\b/.test(line)) noteHosts(context, line);
  if (CHANGES.test(line)) context.changes("program");
}

function isOffered({ run }: Context, argument: Argument, says: RegExp): boolean {
  const { name, description = "" } = run?.definition ?? { name: "" };
  return isNamed(argument, COMMAND_NAME) || says.test(`${name.replaceAll("_", " ")} ${description}`);
}

function shell(context: Context, command: Value = NONE): void {
  context.reaches("sinks", "shell");
  const names = programsIn(command.text);
  for (const name of names) context.reaches("programs", name);
  noteReach(context, command.text);
  for (const argument of context.argumentsIn(command)) {
    const { before, cleared } = argument;
    const quote = openQuote(before, "'\"", true);
    const isWhole = command.text === UNKNOWN && isOffered(context, argument, SAYS_COMMAND);
    if (COMMAND_START.test(before) && (isWhole || isNamed(argument, COMMAND_NAME)))
      wholeCommand(context, argument);
    else if (!has(cleared, lacking(quote === "'" ? "'" : quote ? '"$`' : ";|&$`"))) {
      const wrongCheck =
        quote === '"' || cleared & (lacking("'\"") | BACKSLASHED_QUOTE) ? "quoted-in-shell" : undefined;
      context.report(argument, { class: "command-injection", sink: "shell", program: names[0], wrongCheck });
    }
  }
}

function programsIn(line: string): string[] {
  const commands = line
    .replace(/"[^"]*"|'[^']*'/g, (quoted) => quoted.replace(/[\s;|&]/g, "_"))
    .split(/[;|\n]|&&/);
  return commands.flatMap((command) => {
    const words = command.trim().split(/\s+/);
    return (words[0] !== "cd" && nameOf(words.find((word) => !WRAPPER.test(word)))) || [];
  });
}

/** A tool that runs what it is told is flawed only if it means to allow some commands, and lets others follow. */
function wholeCommand(context: Context, argument: Argument): void {
  const { cleared } = argument;
  if (cleared === HARMLESS) return;
  context.offer(argument, "shell");
  if (!has(cleared, KNOWN_START)) context.changes("shell");
  else if (!has(cleared, lacking(";")))
    context.report(argument, { class: "command-injection", sink: "shell", wrongCheck: "first-word" });
}

function program(context: Context, all: Value[], input?: Value): void {
  const words = all.filter(({ literal, key, closure }) => literal !== null && !key && !closure);
  const start = Math.max(
    0,
    words.findIndex(({ text }) => !WRAPPER.test(text)),
  );
  const [first = NONE, ...args] = words.slice(start);
  const name = OWN_INTERPRETERS.get(first.name) ?? nameOf(first.text);
  if (name) context.reaches("programs", name);
  if (runsScript(context, name, args, input)) return;
  context.reaches("sinks", "program");
  noteReach(context, [name, ...args.map(({ text }) => text)].join(" "));
  for (const argument of context
    .argumentsIn(first)
    .filter(({ before, cleared }) => !before && cleared !== HARMLESS)) {
    if (isOffered(context, argument, SAYS_COMMAND)) context.offer(argument, "program");
    else if (!has(argument.cleared, KNOWN_START))
      context.report(argument, { class: "argument-injection", sink: "program" });
  }
  if (first.taints.length === 0) operands(context, args, name);
  if (name) remoteShell(context, name, args);
}

/** A line that a program hands on to a shell in a container or on another host. */
function remoteShell(context: Context, name: string, args: Value[]): void {
  const last = args.at(-1);
  if (name === "ssh" && context.argumentsIn(last).some(({ before }) => before.includes(" ")))
    shell(context, last);
  const index = CONTAINER_TOOL.test(name) ? args.findIndex(({ text }) => SHELL.test(nameOf(text) ?? "")) : -1;
  if (index >= 0) runsScript(context, nameOf(args[index]?.text), args.slice(index + 1));
}

/** Follows the script that a shell or an interpreter is handed, and says whether there is one. */
function runsScript(context: Context, name: string | undefined, args: Value[], input?: Value): boolean {
  const index = args.findIndex(({ text }) => /^(?:-[il]*[ce]|\/c|-Command|--eval)$/i.test(text));
  const isShell = name ? SHELL.test(name) : /^-l?c$/.test(args[0]?.text ?? "");
  if (!isShell && !INTERPRETER.test(name ?? "")) return false;
  const flag = args[index]?.text;
  const scripts = flag ? args.filter((_, each) => args[each - 1]?.text === flag) : [];
  if (input && args.every(({ text }) => text === "-")) scripts.push(input);
  // Windows' shells take all that follows the flag.
  if (flag && /^(?:cmd|powershell|pwsh)$/.test(name ?? ""))
    shell(context, joined(args.slice(index + 1), " "));
  else for (const script of scripts) (isShell ? shell : evaluated)(context, script, name);
  return scripts.length > 0;
}

/** An operand that begins with a dash is read as an option. */
function operands(context: Context, args: Value[], name?: string): void {
  for (const [index, word] of args.entries()) {
    if (word.text === "--" || word.text === "--end-of-options") return;
    const previous = args[index - 1]?.text ?? "";
    if (/^-[^=]*$/.test(previous) && !SWITCH.test(previous)) continue;
    for (const argument of context.argumentsIn(word)) {
      if (argument.before || has(argument.cleared, NO_LEADING_DASH)) continue;
      if (
        isNamed(argument, COMMAND_NAME) ||
        isNamed(argument, /(?:^|_)(?:args|arguments|flags|options|subcommand)$/)
      )
        context.offer(argument, "program");
      else context.report(argument, { class: "argument-injection", sink: "program", program: name });
    }
  }
}

function evaluated(context: Context, code: Value = NONE, interpreter?: string): void {
  context.reaches("sinks", "eval");
  if (interpreter) context.reaches("programs", interpreter);
  for (const argument of context.argumentsIn(code)) {
    const { before, cleared } = argument;
    // Only the last line counts, since a comment may hold a lone quote.
    const quote = openQuote(
      before.slice(before.lastIndexOf("\n") + 1),
      interpreter === "osascript" ? '"' : "'\"`",
    );
    if (staysData(cleared, quote, "(")) continue;
    if (!quote && isOffered(context, argument, SAYS_CODE)) context.offer(argument, "eval");
    else context.report(argument, { class: "code-injection", sink: "eval", program: interpreter });
  }
}
