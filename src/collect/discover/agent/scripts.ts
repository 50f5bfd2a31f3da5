import { dirname, extname, join } from "node:path";
import { languageOf } from "../../../analysis/code/snippets.ts";
import { wordsIn } from "../../../analysis/imports.ts";
import type { Hook } from "../../../model/agent.ts";
import { sha256 } from "../../../model/hash.ts";
import { packageFile } from "../../../platform/package.ts";
import { displayPath, isInside, statOf } from "../../../platform/paths.ts";
import { realOf, repositoryOf } from "../../../platform/project.ts";
import type { Host } from "../host.ts";
import { filesUsedBy, packageScriptOf } from "../script-references.ts";
import { filesStartedBy, type Started } from "./commands.ts";
import type { AgentSource } from "./find.ts";
import type { Reader } from "./reader.ts";

const MAX_SCRIPTS = 200;
const INSTALLED = /[\\/](?:node_modules|\.?venv)[\\/]/;
const SYSTEM =
  /^\/(?:usr|s?bin|opt|etc|nix|snap|dev|proc|Applications|System)\/|^\w:\\(?:Windows|Program Files)/;
const STARTS_PROGRAMS = /\b(?:subprocess|child_process|os\.system|execa)\b/;
const QUOTED_SCRIPT = /(?<![\w./-])([\w./-]{1,200}\.(?:sh|py|[cm]?js|ps1))["'`]/g;

/** What each script that was read goes on to use. Many hooks start the same ones. */
const uses = new WeakMap<object, Started[]>();

/** The scripts that a hook starts, and what those import or start, as far as they are the project's or the user's. */
export function scriptsOf(
  { action }: Hook,
  source: AgentSource,
  reader: Reader,
  { home, cwd }: Host,
): Hook["scripts"] {
  const { base, boundary, file: config, setBy } = source;
  const folders = [...new Set([base, dirname(config), ...(boundary ? [boundary] : [])])];
  const tops = boundary ? [repositoryOf(boundary) ?? boundary] : setBy === "user" ? [home, base] : [base];
  const scripts: Hook["scripts"] = [];
  const queue = new Map<string, Started>();
  const add = (all: Started[]): void => {
    for (const each of all) {
      if (!tops.some((top) => isInside(top, each.file))) skipOutside(each.file, reader);
      else if (!queue.has(each.file)) queue.set(each.file, each);
    }
  };
  const keep = (file: string, path: string, text: string, hash: string): void => {
    scripts.push({
      name: displayPath(file, base),
      path,
      text,
      hash,
      location: { file, line: 1, column: 1 },
      isWholeFile: !path.includes("#"),
    });
  };

  add(filesStartedBy(action, { folders, home }));
  const lines = packageScriptOf(wordsIn(action), base).replace(/^\S+: /gm, "");
  if (lines) keep(join(base, "package.json"), "package.json#scripts.sh", lines, sha256(lines));
  add(filesStartedBy(lines, { folders, home }));
  for (const { file, language } of queue.values()) {
    if (scripts.length === MAX_SCRIPTS) {
      reader.skip(
        file,
        "limit-exceeded",
        `A hook starts more than ${MAX_SCRIPTS} scripts. Those from ${displayPath(file, cwd)} on were not checked.`,
      );
      break;
    }
    // A program that the user installed is no part of the set-up, whatever it is written in.
    const isProgram = INSTALLED.test(file) || (!boundary && !isInside(base, file));
    const read = reader.read(file, { boundary, mayBeBinary: isProgram });
    if (!read) continue;
    const { text = "", hash } = read;
    const path = withLanguage(displayPath(file, base), text, language);
    keep(file, path, text, hash);
    if (!isProgram && !uses.has(read)) uses.set(read, usedBy(file, path, text, { folders, home }));
    add(uses.get(read) ?? []);
  }
  return scripts;
}

function skipOutside(file: string, reader: Reader): void {
  if (SYSTEM.test(file) || INSTALLED.test(file) || realOf(file) === realOf(packageFile("dist/cli.cjs")))
    return;
  const hint = "Read it yourself, or move it into the project.";
  reader.skip(file, "skipped-file", `A hook starts ${file}, which lies elsewhere and was not checked.`, {
    hint,
  });
}

/** An interpreter runs a file as its own language, whatever the name says. Without one, the shell takes it. */
function withLanguage(path: string, text: string, language: string | undefined): string {
  const known = languageOf(path, text);
  if (!language) return known || /makefile$/i.test(path) ? path : `${path}.sh`;
  const isSame = known === languageOf(language, "") || (known === "javascript" && language === ".ts");
  return isSame || text.startsWith("#!") ? path : path + language;
}

function usedBy(
  file: string,
  path: string,
  text: string,
  { folders, home }: { folders: string[]; home: string },
): Started[] {
  const around = { folders: [dirname(file), ...folders], home };
  const language = languageOf(path, text);
  if (language === "bash" || language === "other" || !language) return filesStartedBy(text, around);
  const imported = filesUsedBy(
    extname(file) === extname(path) ? file : join(dirname(file), `_${extname(path)}`),
    text,
    folders,
  );
  const spawned = STARTS_PROGRAMS.test(text) ? [...text.matchAll(QUOTED_SCRIPT)] : [];
  return [
    ...imported.filter((each) => statOf(each)?.isFile()).map((each) => ({ file: each })),
    ...spawned.flatMap(({ 1: name }) => filesStartedBy(`./${name}`, around)),
  ];
}
