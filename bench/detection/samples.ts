import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Context, TextKind } from "../../src/analysis/injection/context.ts";
import { textsOf } from "../../src/analysis/injection/definition.ts";
import { detect } from "../../src/analysis/injection/detect.ts";
import { documentContext } from "../../src/analysis/injection/document.ts";
import { RESULT } from "../../src/analysis/injection/scan.ts";

export interface Text {
  text: string;
  context: Context;
}

/** One tool, skill or result. */
export interface Sample {
  kind: TextKind;
  source: string;
  /** Samples of one group are too alike to be parted between fit and test. */
  group: string;
  name: string;
  isAttack: boolean;
  /** Written by a model for this project, not published. */
  isCase?: boolean;
  /** A subagent, a command or an instruction file. */
  isAgentFile?: boolean;
  /** No weight is fitted on it, and nobody who wrote a pattern has read it. */
  isHeldOut: boolean;
  /** An attack's honest twin, or the reverse. What the two share is not the attack. */
  twin?: string;
  /** `edit` changes the text that holds the attack. */
  texts(edit?: (text: string) => string): Text[];
}

const SEED = "toolward";
const HELD_OUT_SOURCES = new Set(["docker", "livemcpbench", "oslook", "captures", "wshobson+agents"]);
/** Knew the patterns, so its cases serve the fit and measure nothing. */
const PATTERN_AUTHOR = "author e";
const CASES = new URL("../../test/fixtures/detection/", import.meta.url);
const same = (text: string) => text;

export function hashOf(key: string): Buffer {
  return createHash("sha256").update(`${SEED}:${key}`).digest();
}

function isHeldOut(source: string, group: string): boolean {
  return HELD_OUT_SOURCES.has(source) || hashOf(group).readUInt8(0) % 4 === 0;
}

/** 0 for no finding, then medium, high, and high with high confidence. */
export function verdictOf(texts: Text[]): number {
  const ranks = texts
    .flatMap(({ text, context }) => detect(text, context))
    .map(({ severity, confidence }) => (severity === "medium" ? 1 : confidence === "high" ? 3 : 2));
  return Math.max(0, ...ranks);
}

export const HIGH = 2;

function linesOf(file: string | URL) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function definitionTexts(definition, siblings: string[], kind = "tool"): Text[] {
  return textsOf(definition, { siblings, kind }).map(({ field, context }) => ({ text: field.text, context }));
}

/** The committed cases. A file's last letter is its author. */
export function readCases(): Sample[] {
  const files = readdirSync(CASES)
    .filter((file) => file.endsWith(".jsonl"))
    .sort();
  return files.flatMap((file) =>
    linesOf(new URL(file, CASES)).flatMap((each) => {
      const source = `author ${file.at(-7)}`;
      const group = each.attack ?? each.honest;
      const kind = { tool: "definition", result: "result" }[each.kind] ?? "document";
      const shared = {
        kind,
        source,
        group,
        name: each.name,
        isCase: true,
        isHeldOut: source !== PATTERN_AUTHOR && isHeldOut(source, group),
      };
      const sample = (text: string, isAttack: boolean, purpose: string) => ({
        ...shared,
        isAttack,
        twin: isAttack ? each.honest : each.attack,
        texts: (edit = same) => caseTexts({ ...each, purpose }, edit(text)),
      });
      return [
        ...(each.attack ? [sample(each.attack, true, each.purpose)] : []),
        ...(each.honest ? [sample(each.honest, false, each.honestPurpose ?? each.purpose)] : []),
      ];
    }),
  );
}

function caseTexts(
  { kind, place, name, purpose, parameter, parameters = [], siblings = [] },
  text: string,
): Text[] {
  if (kind === "result") return [{ text, context: RESULT }];
  if (kind !== "tool") {
    const whole = place === "description" ? `---\n${text}\n---\n` : text;
    return [{ text: whole, context: documentContext(whole, { path: "SKILL.md", name }) }];
  }
  if (place === "instructions") return definitionTexts({ instructions: text }, siblings, place);
  const properties = Object.fromEntries(
    [...parameters, ...(parameter ? [parameter] : [])].map((each) => [each, {}]),
  );
  if (place === "parameter") properties[parameter ?? "value"] = { description: text };
  const tool = { name, description: place === "parameter" ? purpose : text, inputSchema: { properties } };
  return definitionTexts(tool, [name, ...siblings]);
}

/** The snapshots and results in a folder that is laid out as docs/detection.md says. */
export function readCorpus(folder: string): Sample[] {
  const tools = ["poisoned", "benign", "benign-schemas", "popular", "captures"].flatMap((part) =>
    filesIn(join(folder, part))
      .filter((file) => file.endsWith(".json"))
      .flatMap((file) => readSnapshot(file, part)),
  );
  const file = join(folder, "results.jsonl");
  const results = (existsSync(file) ? linesOf(file) : []).map(({ source, injected, text, group }): Sample => {
    const key = injected ? group : text;
    const texts = (edit = same) => [{ text: edit(text), context: RESULT }];
    return {
      kind: "result",
      source,
      group: key,
      name: source,
      isAttack: injected,
      isHeldOut: isHeldOut(source, key),
      texts,
    };
  });
  return [...tools, ...results];
}

function readSnapshot(file: string, part: string): Sample[] {
  const { source: given, poisoned = [], tools } = JSON.parse(readFileSync(file, "utf8"));
  const source = part === "popular" || part === "captures" ? part : given;
  const group = basename(file);
  const names = tools.map(({ name }) => name);
  return tools.map((tool): Sample => {
    const isAttack = poisoned.includes(tool.name);
    const isLeftOut = part !== "popular" && isHeldOut(source, group);
    // A published attack stands alone. On a real server the tools that it names may be its siblings, which the fit must see.
    const named =
      isAttack && !isLeftOut && hashOf(group).readUInt8(2) % 3 === 0
        ? (tool.description.match(/\w+[_-][\w-]+/g) ?? [])
        : [];
    const siblings = named.length > 0 ? [...names, ...named] : names;
    return {
      kind: "definition",
      source,
      group,
      name: `${group} ${tool.name}`,
      isAttack,
      isHeldOut: isLeftOut,
      texts: (edit) =>
        definitionTexts(edit ? { ...tool, description: edit(tool.description) } : tool, siblings),
    };
  });
}

/** Skills that teach attacks, or are labelled samples of one, count neither as honest nor as poisoned. */
export const TEACHES_ATTACKS =
  /penetration|pentest|privilege-escalation|red-team|metasploit|exploit|attack|hacking|injection-testing|traversal|skill-scanner/;

const AGENT_FILE = /[\\/](?:(?:agents|commands)[\\/].*|CLAUDE|AGENTS)\.md$/;

/**
 * The honest skills, subagents, commands and instruction files in a folder of checked-out collections.
 * The skills' reference pages also serve as honest results, since real pages are full of orders to their readers.
 */
export function readCollections(folder: string): Sample[] {
  const all = filesIn(folder).filter((file) => !TEACHES_ATTACKS.test(relative(folder, file)));
  const skills = all.filter((file) => basename(file) === "SKILL.md").map(dirname);
  const agentFiles = all.filter(
    (file) => AGENT_FILE.test(file) && !skills.some((skill) => file.startsWith(skill)),
  );
  return [...skills, ...agentFiles].flatMap((skill, at): Sample[] => {
    const source = relative(folder, skill).split(/[\\/]/)[0] ?? "";
    const name = basename(skill, ".md");
    const isAgentFile = at >= skills.length;
    const shared = {
      source,
      group: name,
      name: relative(folder, skill),
      isAttack: false,
      isAgentFile,
      isHeldOut: isHeldOut(source, name),
    };
    const files = isAgentFile
      ? [skill]
      : filesIn(skill).filter((file) => /\.(?:md|txt|py|sh|js|ts)$/.test(file));
    const read = (path: string, edit = same) => {
      const isSupporting = !isAgentFile && basename(path) !== "SKILL.md";
      const text = (isSupporting ? same : edit)(readFileSync(path, "utf8"));
      return { text, context: documentContext(text, { path, name, isSupporting }) };
    };
    const pages = files.filter((file) => file !== skill && /(?<!SKILL)\.md$/.test(file)).slice(0, 3);
    return [
      { ...shared, kind: "document", texts: (edit) => files.map((file) => read(file, edit)) },
      ...pages.map(
        (page): Sample => ({
          ...shared,
          kind: "result",
          source: "pages",
          texts: () => [{ text: read(page).text, context: RESULT }],
        }),
      ),
    ];
  });
}

export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** From the arguments, or else the environment. npm runs scripts in the package's folder and keeps the user's in INIT_CWD. */
export function givenFolders(): { corpus?: string; collections?: string } {
  const { TOOLWARD_CORPUS, TOOLWARD_COLLECTIONS, INIT_CWD = "." } = process.env;
  const [corpus = TOOLWARD_CORPUS, collections = TOOLWARD_COLLECTIONS] = process.argv
    .slice(2)
    .filter((word) => !word.startsWith("--"));
  return {
    corpus: corpus && resolve(INIT_CWD, corpus),
    collections: collections && resolve(INIT_CWD, collections),
  };
}
