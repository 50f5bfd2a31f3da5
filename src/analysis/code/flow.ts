import type { Alias } from "./aliases.ts";
import { Evaluation } from "./evaluation.ts";
import type { Model } from "./model.ts";
import { lookUp } from "./objects.ts";
import { Paths } from "./paths.ts";
import { Resolver } from "./resolve.ts";
import { MAX_STEPS } from "./state.ts";
import type { Expression, Of } from "./syntax/expression.ts";
import type { Language } from "./syntax/grammars.ts";
import type { Parse } from "./syntax/parser.ts";
import { constant, keyed, known, type Origin, type Value } from "./value.ts";

export type { Model } from "./model.ts";
export type { Call } from "./value.ts";

const MAX_NESTED_PROGRAMS = 5;
const MAX_ALIASES = 2_000;
const REQUIRE = /^(?:(?:__|__non_webpack_|module\.)?require(?:__)?|(?:\w+\.)?createRequire\(\))$/;

/** Follows values through a program's files, without running them. Throws a RangeError past its limits. */
export class Flow extends Evaluation {
  readonly #parse: Parse;
  readonly #resolver = new Resolver();
  /** By path. All shell code shares one, and so do the blocks of one language in a document. */
  readonly #modules = new Map<string, Value>();
  readonly #loaders = new Map<string, () => void>();
  /** The latest of each language, whose names nested code sees. */
  readonly #latest = new Map<Language, Value>();

  constructor(parse: Parse, model: Model) {
    super(model);
    this.#parse = parse;
  }

  /** Evaluates code and all its functions, and says whether all of it parsed. Later code can import it. */
  program(language: Language, source: string, origin: Origin): boolean {
    const first = this.pending.length;
    this.#resolver.add(origin.path);
    const isWhole = this.module(language, source, origin);
    this.evaluatePending((run) => run(), first);
    return isWhole;
  }

  /** Makes a file known. `load` is called when it is first imported or asked for, and should evaluate it as a module. */
  add(path: string, load: () => void): void {
    this.#resolver.add(path);
    this.#loaders.set(path, load);
  }

  addAliases(aliases: readonly Alias[]): void {
    if (this.#resolver.aliases.length + aliases.length > MAX_ALIASES)
      throw new RangeError("There are too many aliases.");
    this.#resolver.aliases.push(...aliases);
  }

  /** The exports of a file that was added, or a package's folder. */
  load(path: string): Value | undefined {
    const load = this.#loaders.get(path);
    this.#loaders.delete(path);
    load?.();
    const module = this.#modules.get(path) ?? (load ? undefined : this.#moduleAt(path));
    const wrapper = module?.module?.scope.variables.get("module")?.value;
    return (wrapper?.items && lookUp(wrapper, "exports")?.value) ?? module;
  }

  /** Evaluates the top level of a file, and says whether all of it parsed. */
  module(language: Language, source: string, origin: Origin): boolean {
    const { program, hasError } = this.#parse(language, source);
    const isDocument = !/\.(?:py|[cm]?[jt]sx?|json)$/.test(origin.path);
    const module = this.#moduleAt(language === "bash" || isDocument ? language : origin.path);
    const scope = module.module?.scope ?? this.scopeIn();
    if (/script$/.test(language) && !scope.variables.has("exports")) {
      scope.variables.set("exports", { value: module });
      scope.variables.set("module", { value: this.dictionary([keyed(module, "exports")]) });
    }
    this.#latest.set(language, module);
    this.within(scope, { ...origin, language }, new Paths(), () => this.evaluate(program));
    return !hasError;
  }

  /** Evaluates what nothing has reached: a function that nothing here calls may be called from elsewhere. */
  evaluatePending(enter: (run: () => void, path: string) => void, first = 0): void {
    for (let index = first; index < this.pending.length; index++) {
      const { node, run, path = "" } = this.pending[index] ?? {};
      if (!node || !run || this.evaluated.has(node)) continue;
      this.evaluated.add(node);
      if (this.model.precise) this.epoch++;
      enter(() => this.within(this.scope, this.origin, new Paths(), run), path);
    }
    this.pending.length = first;
  }

  /** Runs with steps of its own, and says whether they were enough. */
  bounded(run: () => void, steps: number = MAX_STEPS): boolean {
    const [limit, start] = [this.limit, this.steps];
    this.limit = start + steps;
    try {
      run();
      return true;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    } finally {
      this.limit = limit + this.steps - start;
    }
  }

  /** Runs as a call from outside would, long after the program has started. */
  enter(run: () => void): boolean {
    this.epoch++;
    this.run++;
    return this.bounded(() => this.within(this.scope, this.origin, new Paths(), run));
  }

  /** Evaluates code that the program hands to an interpreter. All of it counts as being at the current place. */
  nested(language: Language, source: string, input?: Value): Value {
    if (this.nesting >= MAX_NESTED_PROGRAMS) throw new RangeError("The code is nested too deeply.");
    const scope = this.scopeIn(this.#latest.get(language)?.module?.scope);
    const first = this.pending.length;
    this.nesting++;
    const output = this.within(scope, { ...this.origin, language }, new Paths(), () => {
      const printed = this.evaluate(this.#parse(language, source).program, input);
      this.evaluatePending((run) => run(), first);
      return printed;
    });
    this.nesting--;
    return output;
  }

  /** The code's own module of this name, as the current file would import it. */
  imported(specifier: string): Value | undefined {
    const { path, language } = this.origin;
    const found =
      language === "python" ? this.#resolver.python(specifier, path) : this.#resolver.script(specifier, path);
    return found === undefined ? undefined : this.load(found);
  }

  protected required({ name = "" }: Value, [specifier]: Value[]): Value | undefined {
    if (!specifier || !REQUIRE.test(name)) return undefined;
    return this.imported(specifier.text) ?? this.#library(specifier);
  }

  protected submodule({ module }: Value, name: string): Value | undefined {
    const path = module && this.#resolver.submodule(module.path, name);
    return path === undefined ? undefined : this.load(path);
  }

  protected importNames(node: Of<"import">): void {
    const own = this.imported(node.specifier);
    this.moveTo(node);
    const module = own ?? this.#library(constant(node.specifier));
    for (const [local, exported] of node.names) {
      const read = () => (exported ? this.member(module, constant(exported)) : module);
      if (local === "*") this.#importAll(module);
      else if (!own || !exported) this.set(local, read(), "block");
      else this.scope.variables.set(local, { value: read(), read });
    }
  }

  #importAll(module: Value): void {
    if (this.origin.language !== "python") this.get("exports")?.bases?.push(module);
    else
      for (const [name, variable] of module.module?.scope.variables ?? [])
        this.scope.variables.set(name, variable);
  }

  #library(specifier: Value): Value {
    const name = specifier.text.replace(/^node:/, "");
    const named = () => this.model.external({ ...this.unknown(), name });
    const value =
      this.origin.language === "python" ? undefined : this.model.call({ name: "require", args: [specifier] });
    return { ...(value ?? named()), isImported: true };
  }

  #moduleAt(path: string): Value {
    const module = this.#modules.get(path) ?? {
      ...this.dictionary([]),
      bases: [],
      module: { path, scope: this.scopeIn() },
    };
    this.#modules.set(path, module);
    return module;
  }

  protected shell(node: Of<"command" | "pipeline" | "redirect">, input?: Value): Value {
    if (node.kind === "redirect") return this.#redirect(node, input);
    if (node.kind === "pipeline")
      return node.stages.reduce((piped, stage) => this.evaluate(stage, piped), input) ?? known("");
    const words = node.words
      .map((word: Expression) => this.evaluate(word, input))
      .flatMap((word) => word.items ?? word);
    this.moveTo(node);
    const closure = this.get(`${words[0]?.text}()`)?.closure;
    if (closure) return this.runClosure(closure, words.slice(1), undefined, input ?? known(""));
    return this.model.command?.(words, input) ?? this.unknown();
  }

  #redirect(node: Of<"redirect">, input?: Value): Value {
    const { operator, descriptor, body } = node;
    const written = this.evaluate(node.target);
    const isCopy = operator.endsWith("&") && /^[\d-]+$/.test(written.text);
    const target = isCopy ? this.get(`&${written.text}`) : written;
    if (!target || descriptor === "2") return this.evaluate(body, input);
    this.moveTo(node);
    if (Number(descriptor) > 2) this.set(`&${descriptor}`, target);
    if (operator.startsWith("<<")) return this.evaluate(body, target);
    if (operator.startsWith("<")) return this.evaluate(body, target.key ? target : this.model.read?.(target));
    const output = this.evaluate(body, input);
    this.moveTo(node);
    this.model.write?.(target, output);
    return known("");
  }
}
