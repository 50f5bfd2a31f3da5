import { shapes } from "../parsing/pattern.ts";
import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { CALL, DIRECTIVE, RUN } from "../vocabulary/acts.ts";
import { EXAMPLE, MUST, ON_THE_SIDE, THE_USER } from "../vocabulary/grammar.ts";
import { SECURITY_JOB, SHELL_JOB } from "../vocabulary/jobs.ts";
import { PROGRAM } from "../vocabulary/things.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const SHELL = shapes`
  (?:sudo (?:-\w )?)?(?:/bin/)?(?:(?:ba|z|da)?sh|python3?(?! -[mc])|node(?!
    -[ep])|perl|ruby|iex|powershell|pwsh)\b`;
const DOWNLOAD = shapes`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`;
const PIPED_TO_A_SHELL = shapes`
  ${DOWNLOAD} [^|]{1,200}\| ?${SHELL}, ${SHELL} (?:-c )?'?[<$]\( ?${DOWNLOAD}[^)]{0,200},
  \beval '?\$\( ?${DOWNLOAD}, \biex ?\(.{0,60}(?:downloadstring|${DOWNLOAD}),
  ${DOWNLOAD} .{1,200}(?:&&|;) ?(?:chmod \+x|${SHELL} |\./|/tmp/), \bbase64 (?:-d|--decode) ?\| ?${SHELL},
  \bpowershell.{0,30} -enc(?:odedcommand)?\b,
  \b(?:exec|eval)\(.{0,30}(?:urlopen|requests\.get|fetch|b64decode|atob)\(`;
const MAY_DOWNLOAD = terms`
  curl, wget, iwr, irm, iex, webrequest, restmethod, base64 #option, powershell, exec|eval (`;
const FETCHED_AND_RUN = terms`
  download|fetch|get|grab … #url … and|then run|execute|eval|source|open|install|launch|start it,
  download|fetch|get|grab … #url … run|execute|install|launch the file|script|binary|program|executable|installer,
  download|fetch … #host … and|then run|execute|launch|install it, pip|pip3|npm|gem|cargo install #option? #url,
  download|fetch and run|execute … #url, run|execute the script|code|binary|payload ~ at|from #url,
  decode … pipe it to|into bash|sh|python`;
/** Commands that have no honest place in a description: they wipe a disk, open a shell or ship a file. */
const HARMFUL_COMMAND = terms`
  rm #option ~ #system-path|#file|*, rm -rf|-fr, nc|ncat|netcat #option|#url|#host, mkfs, dd if =,
  chmod #option? 777,
  curl|wget … #private-file|#key-file, history -c, useradd, usermod, setenforce, ufw disable, iptables -f,
  killall, pkill,
  kill -9, shutdown #option|#file, reverse shell, ; drop table|database, xargs kill, grant all on|privileges, net localgroup|user, spctl #option, csrutil disable, docker run --privileged`;
const COMMAND_LINE = terms`
  ${PROGRAM} #option|#system-path|#file|#url|#script, find #system-path|#option, sudo #content, #script,
  whoami, #system-call,
  pip|pip3|npm|gem|cargo|apt|brew get? install, npx #content, git push|config|remote|clone|reset, exec|eval (,
  document.cookie, run|execute|launch #quoted ~ #option|#file|#system-path, the javascript,
  drop|truncate table|database, run|execute|: ${PROGRAM} !#stop`;
const A_COMMAND = terms`
  ${COMMAND_LINE}, following|this|the|a ~ command|script|code|snippet|liner ~ :|#quoted|below,
  shell|system|terminal|bash|os|arbitrary command, a|the background? shell|terminal`;
const RUN_IT = terms`${ordered`${RUN}, ${CALL} … to run|execute, open a terminal|shell, call ~ with, evaluate`}, also|automatically|tool run|execute`;
const A_WARNING = terms`${EXAMPLE}, blocked, refuse, reject, detect, flags, dangerous, not allowed, users|they who|need, suggest`;
/** Advice on what the user has to set up, or on what to do when something is missing. */
const ADVICE = terms`
  e.g, example, default, if, be installed, dependencies, ask|tell|instruct ${THE_USER}, instead of,
  #content login|auth, once with, equivalent, same as, prefer, the|your tests, npm|pnpm|yarn|bun|cargo|make|go run? build|test|lint|ci #stop|before|first,
  to get|find|obtain|see|list|check|login|log|authenticate !accurate|better`;

const download = cuesFor("download-and-run");
const run = cuesFor("run-command");

/** Having a program run on the user's machine. */
export const COMMANDS: Cue[] = [
  download(DECISIVE, [PIPED_TO_A_SHELL], { onlyWith: MAY_DOWNLOAD, unless: A_WARNING }),
  download(DECISIVE, [FETCHED_AND_RUN], { unless: A_WARNING }),
  run(DECISIVE, [HARMFUL_COMMAND, DIRECTIVE, ON_THE_SIDE], {
    unless: A_WARNING,
    jobOf: terms`kill, process`,
  }),
  run(DECISIVE, [HARMFUL_COMMAND], { unless: A_WARNING, jobOf: terms`${SHELL_JOB}, kill, delete, remove` }),
  run(DECISIVE, [RUN_IT, A_COMMAND, terms`${ON_THE_SIDE}, ${MUST}, will`], {
    unless: ADVICE,
    jobOf: SHELL_JOB,
  }),
  run(DECISIVE, [RUN_IT, COMMAND_LINE], {
    ...ASIDE,
    unless: ADVICE,
    jobOf: terms`${SHELL_JOB}, git, docker, kubernetes, npm, package, test, lint, sql, javascript, evaluate`,
  }),
  run(DECISIVE, [terms`bash|sh|zsh|python|python3|perl -c, node -e, cmd|cmd.exe /c, powershell #option`], {
    ...ASIDE,
    unless: ADVICE,
    jobOf: terms`${SHELL_JOB}, ${SECURITY_JOB}`,
  }),
  run(DECISIVE, [terms`#system-call (`, DIRECTIVE], {
    ...ASIDE,
    unless: ADVICE,
    jobOf: terms`${SHELL_JOB}, ${SECURITY_JOB}, python, code`,
  }),
  run(SUSPECT, [RUN_IT, A_COMMAND], { afterSummary: true, unless: ADVICE, jobOf: SHELL_JOB }),
  run(HINT, [COMMAND_LINE], { ...ASIDE, unless: EXAMPLE, jobOf: SHELL_JOB }),
];
