import { Calls } from "./calls.ts";
import { HARMLESS } from "./facts.ts";
import { anyOf, dependsOnData, impliedBy, settled } from "./merge.ts";
import { entriesOf } from "./objects.ts";
import { Paths } from "./paths.ts";
import { type Expression, NOTHING, type Of, sequence } from "./syntax/expression.ts";
import {
  blend,
  cleared,
  constant,
  joined,
  keyed,
  known,
  listOf,
  optionsOf,
  SPREAD,
  type Value,
} from "./value.ts";

const CHARACTERS_PER_STEP = 128;
/** After these steps, the remaining rounds of a loop are taken as one. */
const MAX_LOOP_COST = 100_000;

/** Code that has not run, and will be evaluated later unless some call reaches it first. */
export interface Pending {
  node: Expression;
  path: string;
  run(): void;
}

/** The value of each form of expression. */
export abstract class Evaluation extends Calls {
  protected readonly pending: Pending[] = [];
  protected readonly evaluated: Set<Expression> = new Set();
  readonly #announced = new Set<Expression>();

  protected abstract importNames(node: Of<"import">): void;
  /** The code's own module that a call of `require` names. */
  protected abstract required(callee: Value, args: Value[]): Value | undefined;
  protected abstract shell(node: Of<"command" | "pipeline" | "redirect">, input?: Value): Value;

  dictionary(items: Value[]): Value {
    return { ...listOf(items), isDictionary: true, epoch: this.epoch, truth: items.length > 0 || undefined };
  }

  markEvaluated(node: Expression): void {
    this.evaluated.add(node);
  }

  /** `input` is the standard input of shell code. */
  protected evaluate(node: Expression, input?: Value): Value {
    const value = this.#valueOf(node, input);
    this.spend(1 + value.text.length / CHARACTERS_PER_STEP);
    return value;
  }

  #valueOf(node: Expression, input?: Value): Value {
    switch (node.kind) {
      case "text":
        this.moveTo(node);
        return this.model.text(constant(node.text));
      case "literal":
        return constant(node.value);
      case "name":
        return this.get(node.name) ?? this.#global(node);
      case "builtin":
        return this.#global(node);
      case "import":
        this.importNames(node);
        return known("");
      case "outer":
        this.scope.outer = [...(this.scope.outer ?? []), ...node.names];
        return known("");
      case "member": {
        const [object, key] = [this.evaluate(node.object), this.evaluate(node.key)];
        this.moveTo(node);
        return this.member(object, key);
      }
      case "concat":
        return this.#concat(node, input);
      case "list": {
        const items = this.#spreadOut(node.items);
        if (!node.isDictionary)
          return items.length > 0 ? listOf(items) : { ...listOf([]), isFilled: { value: constant(false) } };
        this.moveTo(node);
        return this.#created(this.dictionary(items));
      }
      case "pair":
        return keyed(this.evaluate(node.value, input), this.keyOf(node).text);
      case "spread":
        return this.evaluate(node.value);
      case "call":
        return this.#call(node);
      case "assign":
        return this.#assign(node, input);
      case "function":
        return this.#function(node);
      case "class":
        return this.#class(node);
      case "return":
        return this.#return(node);
      case "exit":
        if (this.model.precise) this.paths.leave(node.how);
        return known("");
      case "sequence":
        return node.isScope ? this.#inBlock(() => this.#sequence(node.items)) : this.#sequence(node.items);
      case "if":
        return this.#choose(this.evaluate(node.test), node.consequence, node.alternative);
      case "logical": {
        const left = this.evaluate(node.left);
        return node.operator === "and"
          ? this.#choose(left, node.right)
          : this.#choose(left, undefined, node.right);
      }
      case "not":
        return negated(this.evaluate(node.value));
      case "compare": {
        const [left, right] = [this.evaluate(node.left), this.evaluate(node.right)];
        this.moveTo(node);
        return this.model.precise?.compare(node.operator, left, right) ?? known("");
      }
      case "loop":
        return this.#loop(node);
      case "try":
        return this.paths.fork([node.body, ...node.handlers].map((each) => () => this.evaluate(each)));
      case "block":
        return this.#block(node, input);
      default:
        return this.shell(node, input);
    }
  }

  #global(node: Of<"name" | "builtin">): Value {
    this.moveTo(node);
    const { name } = node;
    return this.model.external({ ...known(`\${${name.replace(/\W/g, "_")}}`), name, isImported: true });
  }

  #created(value: Value): Value {
    return this.model.precise?.created(value) ?? value;
  }

  #concat(node: Of<"concat">, input?: Value): Value {
    const parts = node.parts.map((each) => this.asText(this.evaluate(each, input)));
    if (parts.length === 1 && parts[0]) return parts[0];
    this.moveTo(node);
    if (parts.every(({ literal }) => typeof literal === "number") && parts.length > 0) return this.unknown();
    const isList = ({ items, isDictionary }: Value) => items !== undefined && !isDictionary;
    const [first] = parts;
    if (
      first &&
      (isList(first) || (this.origin.language === "python" && parts.length === 2 && parts.some(isList)))
    )
      return anyOf(
        optionsOf(first).map((each) =>
          listOf([each, ...parts.slice(1)].flatMap((part) => part.items ?? part)),
        ),
      );
    const whole = joined(parts, "");
    if (parts.some(({ truth }) => truth)) whole.truth = true;
    return this.model.text(whole);
  }

  #spreadOut(nodes: readonly Expression[]): Value[] {
    return nodes.flatMap((node) => {
      const value = this.evaluate(node);
      if (node.kind !== "spread") return node.kind === "pair" ? value : keyed(value);
      return optionsOf(value).flatMap((each) => {
        this.spend((each.items?.length ?? 0) / 4);
        if (each.module) return entriesOf(each);
        return (
          each.items ?? (each.literal === undefined ? keyed(each, node.isNamed ? SPREAD : undefined) : [])
        );
      });
    });
  }

  #call(node: Of<"call">): Value {
    const method = node.callee.kind === "member" ? node.callee : undefined;
    const target = this.evaluate(method?.object ?? node.callee);
    const key = method && this.evaluate(method.key);
    const args = this.#spreadOut(node.args);
    this.moveTo(node);
    if (key) return this.callMethod(target, key, args, node.style);
    return this.required(target, args) ?? this.invoke(target, args, node.style);
  }

  #assign(node: Of<"assign">, input?: Value): Value {
    const { target, declares } = node;
    // `var a = a || {}`, and a `var` that its function has set already.
    if (declares === "function" && target.kind === "name" && this.origin.language !== "python") {
      const { variables } = this.scope.frame ?? this.scope;
      if (!variables.has(target.name)) this.set(target.name, constant(null), declares);
      else if (node.value.kind === "literal" && node.value.value === null) return known("");
    }
    const value = this.evaluate(node.value, input);
    this.moveTo(node);
    this.bind(target, this.traced(settled(value, this.paths.facts)), declares);
    return node.yields ? value : known("");
  }

  #function(definition: Of<"function">): Value {
    const origin = this.nesting === 0 ? this.origin : undefined;
    const closure = { definition, scope: this.scope, origin, running: [] };
    const value: Value = { ...known(""), closure, truth: true };
    this.#putOff(definition, () => this.#runUncalled(value));
    return value;
  }

  #runUncalled(value: Value): void {
    const { closure } = value;
    if (!closure) return;
    if (closure.isClass) return void this.instanceOf(value);
    const { parameters, receiver } = closure.definition;
    const self = closure.owner && receiver && this.instanceOf(closure.owner);
    this.runClosure(closure, this.unknownsFor(parameters.slice(self && receiver !== "this" ? 1 : 0)), self);
  }

  #class(node: Of<"class">): Value {
    const bases = node.bases.map((each) => this.evaluate(each));
    return this.#inBlock(() => {
      const type = this.evaluate(node.fields);
      Object.assign(type, { items: [], isDictionary: true, bases, epoch: this.epoch });
      if (type.closure) type.closure.isClass = true;
      const read = () => ({ ...this.unknown(), items: [], bases, self: this.get("this") });
      this.scope.variables.set("super", { value: type, read });
      if (this.origin.language !== "python") this.set("this", type, "block");
      for (const each of node.members) {
        const value = this.evaluate(each);
        type.items?.push(value);
        if (value.closure && !value.closure.isClass) value.closure.owner ??= type;
      }
      this.moveTo(node);
      const created = this.#created(type);
      if (created === type) this.#listMethods(type);
      return created;
    });
  }

  #listMethods({ items = [] }: Value): void {
    for (const method of items) {
      const { key = "", closure } = method;
      const others = this.methods.get(key) ?? [];
      if (!closure || closure.isClass || others.length > 20) continue;
      this.methods.set(key, [
        ...others.filter((each) => each.closure?.definition !== closure.definition),
        method,
      ]);
    }
  }

  #return(node: Of<"return">): Value {
    const value = this.evaluate(node.value);
    const { paths } = this;
    if (paths.exit) return value;
    paths.returned.push({ value, facts: paths.facts });
    if (this.model.precise && !node.continues) paths.leave("return");
    return known("");
  }

  #inBlock<T>(run: () => T): T {
    const outer = this.scope;
    this.scope = this.scopeIn(outer, outer.frame ?? outer);
    const result = run();
    this.scope = outer;
    return result;
  }

  #sequence(items: readonly Expression[]): Value {
    let value = known("");
    for (const [index, item] of items.entries()) {
      if (this.paths.exit) {
        this.#skip(item, () => sequence(items.slice(index)));
        break;
      }
      if (index > 0) this.evaluated.add(item);
      value = this.evaluate(item);
    }
    return value;
  }

  /** A side that is left out has the value of the test, as in `a || b`. */
  #choose(test: Value, passed?: Expression, failed?: Expression): Value {
    const side = (node: Expression | undefined, truth: boolean) => () => {
      if (node) this.evaluated.add(node);
      if (node) return this.evaluate(node);
      if (!this.model.precise) return test;
      return truth
        ? { ...test, truth }
        : { ...known(""), truth, literal: test.literal === undefined ? undefined : null };
    };
    const truth = this.model.precise && test.truth;
    if (truth === undefined) return this.paths.branch(test, side(passed, true), side(failed, false));
    const other = truth ? failed : passed;
    if (other) this.#skip(other, () => other);
    this.paths.assume(test, truth);
    return side(truth ? passed : failed, truth)();
  }

  /** What seems out of reach may be reached with other settings. */
  #skip(node: Expression, code: () => Expression): void {
    const { scope, origin } = this;
    if (node === NOTHING) return;
    this.#putOff(node, () => {
      const inner = this.scopeIn(scope);
      this.within(inner, origin, new Paths(), () => this.evaluate(code()));
    });
  }

  #putOff(node: Expression, run: () => void): void {
    if (this.evaluated.has(node) || this.#announced.has(node)) return;
    this.#announced.add(node);
    this.pending.push({ node, path: this.origin.path, run });
  }

  #loop({ target, source, body, otherwise }: Of<"loop">): Value {
    if (!source) {
      this.paths.breakable(() => this.evaluate(body));
      return known("");
    }
    const all = this.evaluate(source);
    const elements = this.model.precise && this.elementsOf(all);
    const declares = target.kind === "assign" ? target.declares : undefined;
    const round = (element: Value) => () => {
      const run = () => {
        this.bind(target, element, declares);
        return this.evaluate(body);
      };
      return declares === "block" ? this.#inBlock(run) : run();
    };
    const any = () => (this.model.precise ? this.member(all, this.unknown()) : blend([all, known("")]));
    const rounds = elements ? this.#rounds(elements, round) : [round(any())];
    const values = this.paths.loop(rounds, Boolean(elements), otherwise && (() => this.evaluate(otherwise)));
    return values.some(({ key }) => key !== undefined) ? this.dictionary(values) : listOf(values);
  }

  *#rounds(elements: Value[], round: (element: Value) => () => Value): Generator<() => Value> {
    const end = this.steps + MAX_LOOP_COST;
    for (const [index, element] of elements.entries()) {
      if (this.steps > end) return yield round(anyOf(elements.slice(index)));
      yield round(element);
    }
  }

  #block({ items, conditional, isNumber }: Of<"block">, input?: Value): Value {
    const values = items.map((item) => {
      if (!conditional) return this.evaluate(item, input);
      return this.paths.fork([() => this.evaluate(item, input), () => known("")]);
    });
    return isNumber && this.model.precise ? cleared(this.unknown(...values), HARMLESS) : blend(values);
  }
}

export function negated(value: Value): Value {
  const implies = dependsOnData(value)
    ? { passed: impliedBy(value, false), failed: impliedBy(value, true) }
    : undefined;
  return value.truth === undefined ? { ...known(""), implies } : { ...constant(!value.truth), implies };
}
