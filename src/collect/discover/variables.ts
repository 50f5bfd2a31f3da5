import { basename, dirname, resolve } from "node:path";
import type { DeclaredServer, WrittenValue } from "../../model/declared.ts";
import type { Syntax } from "./client.ts";
import { variablesInEnvFile } from "./formats/env.ts";
import type { ExpansionLimit } from "./formats/tree.ts";
import type { Host } from "./host.ts";
import type { ReferencedFiles } from "./referenced-files.ts";

interface ExpansionContext {
  host: Host;
  syntaxes: readonly Syntax[];
  /** A second pass over variables and headers turns `\$` into `$`. */
  expandsTwice?: boolean;
  /** The config that holds the references. */
  file: string;
  project: string;
  /** Values that only this entry knows. */
  own?: Map<string, string[]>;
  files: ReferencedFiles;
  /** Shared by all entries of the config. */
  limit: ExpansionLimit;
}

type Field = WrittenValue["field"];
type Expanded = DeclaredServer["expandedValues"][number] & { isPrivate?: boolean };
/** `foreign`: not a reference for this client, which passes it on as written. `withheld`: a file that is not read. */
type Outcome = Expanded | "unresolved" | "foreign" | "withheld";

const REFERENCE =
  /\$\{\{[^{}]*\}\}|\$\{(?:[^{}]|\$\{[^{}]*\}){1,2000}\}|\{env:[^{}]+\}|\{file:(?:[^{}]|\{env:[^{}]+\}){1,4096}\}|\$[A-Za-z_]\w*|%[A-Za-z_]\w*%/g;

/** Expands references as one client does, and notes what came from outside and what is missing. */
export class Expander {
  readonly expandedValues: DeclaredServer["expandedValues"] = [];
  readonly unresolved: DeclaredServer["unresolved"] = [];
  readonly envFiles: NonNullable<DeclaredServer["envFiles"]> = [];
  readonly #context: ExpansionContext;

  constructor(context: ExpansionContext) {
    this.#context = context;
  }

  text(written: string, field: Field): string {
    if (this.#uses("substitution") && written.includes("$("))
      this.unresolved.push({ reference: "$(…)", field });
    const hasEscapes = this.#context.expandsTwice && (field === "env" || field === "header");
    const text = written.replace(REFERENCE, (reference, offset: number) => {
      const outcome = this.#resolve(reference, field);
      if (typeof outcome === "object") {
        const { isPrivate, ...expanded } = outcome;
        this.#context.limit.add(expanded.value.length);
        if (isPrivate) this.expandedValues.push(expanded);
        return expanded.value;
      }
      if (outcome === "withheld" || (hasEscapes && written[offset - 1] === "\\")) return reference;
      // A server may expand its own arguments and variables, but nothing expands a program's name or an address.
      const isUseless = (field === "command" || field === "url") && reference.includes("{");
      if (outcome === "unresolved" || isUseless)
        this.unresolved.push({ reference: withoutDefault(reference), field });
      return reference;
    });
    return hasEscapes ? text.replaceAll("\\$", "$") : text;
  }

  /** Also expands a leading `~`. */
  path(written: string, field: Field): string {
    const text = this.text(written, field);
    return /^~(?:$|[\\/])/.test(text) ? this.#context.host.home + text.slice(1) : text;
  }

  /** One argument, or several where it refers to a list. */
  words(written: string): string[] {
    const list = this.#context.own?.get(/^\$\{([^{}]+)\}$/.exec(written)?.[1] ?? "");
    if (!list || list.length === 1) return [this.path(written, "arg")];
    this.#context.limit.add(list.join(" ").length);
    return list;
  }

  /** The variables of an env file, whose path starts at `folder`. */
  envFile(written: string, folder: string): [string, string][] {
    const reference = `envFile ${written}`;
    const file = resolve(folder, this.path(written, "env"));
    const content = this.#context.files.read(file, reference, "env");
    if (content === "unreadable") this.unresolved.push({ reference, field: "env" });
    if (typeof content === "string") return [];
    this.#context.limit.add(content.text.length);
    const pairs = variablesInEnvFile(content.text);
    for (const [variable, value] of pairs)
      this.expandedValues.push({ variable, value, isSecret: content.isOutside });
    this.envFiles.push({ file, variables: pairs });
    return pairs;
  }

  /** A variable that the entry names instead of referring to it. */
  named(name: string, field: Field): string {
    const value = this.#context.host.env[name];
    if (typeof value === "string") this.expandedValues.push({ variable: name, value });
    else this.unresolved.push({ reference: `\${${name}}`, field });
    return typeof value === "string" ? value : `\${${name}}`;
  }

  #resolve(reference: string, field: Field): Outcome {
    if (reference.startsWith("${{")) {
      const name = /^\$\{\{\s*(?:secrets|env)\.(\w+)\s*\}\}$/.exec(reference)?.[1];
      return this.#uses("double-braces") ? this.#variable(name ?? "") : "foreign";
    }
    if (reference.startsWith("${")) return this.#braced(reference.slice(2, -1), field);
    if (reference.startsWith("$"))
      return this.#uses("dollar") ? this.#variable(reference.slice(1)) : "foreign";
    if (reference.startsWith("%")) {
      const applies = this.#uses("percent") && this.#context.host.platform === "win32" && field === "env";
      return applies ? this.#variable(reference.slice(1, -1)) : "foreign";
    }
    if (!this.#uses("bare-braces")) return "foreign";
    return reference.startsWith("{env:")
      ? this.#variable(reference.slice(5, -1))
      : this.#file(reference.slice(6, -1), reference, field);
  }

  #braced(inside: string, field: Field): Outcome {
    const own = this.#context.own?.get(inside);
    if (own) return { value: own.join(","), isPrivate: inside.startsWith("user_config.") };
    const folder = this.#folder(inside);
    if (folder !== undefined) return { value: folder };
    const [, prefix, name = "", fallback] =
      /^(?:(env|localEnv|file):(?!-))?(.*?)(?::-(.*))?$/s.exec(inside) ?? [];
    if (prefix === "file")
      return this.#uses("file-prefix") ? this.#file(name, `\${${inside}}`, field) : "foreign";
    const isVariable = prefix ? this.#uses("env-prefix") : this.#uses("braces") && /^\w+$/.test(name);
    if (isVariable) {
      const outcome = this.#variable(name);
      const isSet = typeof outcome === "object" && outcome.value !== "";
      return isSet || fallback === undefined ? outcome : { value: this.text(fallback, field) };
    }
    const asksTheUser =
      /^(?:input:|command:|config:|user_config\.|workspaceFolder:|__dirname$|CLAUDE_PLUGIN_DATA$)/.test(
        inside,
      );
    return asksTheUser ? "unresolved" : "foreign";
  }

  #folder(name: string): string | undefined {
    const { host, project, file } = this.#context;
    if (name === "/" || name === "pathSeparator") return host.platform === "win32" ? "\\" : "/";
    if (this.#uses("editor")) {
      if (/^(?:workspaceFolder|workspaceRoot|localWorkspaceFolder|cwd)$/.test(name)) return project;
      if (name === "workspaceFolderBasename") return basename(project);
      if (name === "userHome") return host.home;
    }
    if (!this.#uses("bundle")) return undefined;
    if (name === "CLAUDE_PROJECT_DIR" || name === "workspacePath") return project;
    return /^(?:(?:[A-Z]+_)?PLUGIN_ROOT|extensionPath|__dirname)$/.test(name)
      ? bundleFolderOf(file)
      : undefined;
  }

  #variable(name: string): Outcome {
    const { env, home } = this.#context.host;
    const value = env[name];
    if (name === "HOME") return { value: value ?? home };
    return typeof value === "string" ? { value, isPrivate: true, variable: name } : "unresolved";
  }

  #file(written: string, reference: string, field: Field): Outcome {
    const path = resolve(dirname(this.#context.file), this.path(written.trim(), field));
    const content = this.#context.files.read(path, reference, field);
    if (typeof content === "string") return content === "withheld" ? content : "unresolved";
    const value = content.text.trim();
    // No path, address or setting has several lines.
    return { value, isPrivate: true, isSecret: content.isOutside || value.includes("\n") };
  }

  #uses(syntax: Syntax): boolean {
    return this.#context.syntaxes.includes(syntax);
  }
}

/** A default may be a secret, and a gap prints the reference. */
function withoutDefault(reference: string): string {
  return reference.replace(/:-.*\}$/s, "}");
}

/** The folder of the plugin or extension that a file belongs to. A plugin's manifest lies one level down. */
export function bundleFolderOf(file: string): string {
  const folder = dirname(file);
  return /^\.\w*-?plugin$/.test(basename(folder)) ? dirname(folder) : folder;
}
