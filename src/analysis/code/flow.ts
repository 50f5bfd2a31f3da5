import type { Place } from "../../model/code.ts";
import { moduleName } from "./modules.ts";
import type { Expression } from "./syntax/expression.ts";
import type { Language } from "./syntax/grammars.ts";
import type { Parse } from "./syntax/parser.ts";
import {
  type Closure,
  isUnknown,
  joined,
  known,
  type Origin,
  type Scope,
  type Taint,
  taintsOf,
  type Value,
} from "./value.ts";

export interface Call {
  /** The callee's qualified name. */
  name: string;
  receiver?: Value;
  args: Value[];
}

/** Where data moves inside a program is the same for every analysis. These say what enters and leaves it. */
export interface Model {
  /** Text that was written or built. */
  text(value: Value): Value;
  /** A variable that the code never sets, or a member that it never wrote. */
  external(value: Value, owner?: Value, key?: Value): Value;
  /** The result, or undefined for a function that the model does not know. */
  call(call: Call): Value | undefined;
  /** The result of a function that neither the model nor the code defines. */
  opaque(call: Call): Value;
  /** What a shell command prints. */
  command(words: Value[], input?: Value): Value;
  read(path: Value): Value;
  write(path: Value, content: Value): void;
}

const MAX_STEPS = 500_000;
const CHARACTERS_PER_STEP = 128;
/** How often one function is evaluated. */
const MAX_RUNS = 6;
const MAX_TAINTED_RUNS = 100;
const MAX_NESTED_PROGRAMS = 5;
const MAX_ITEMS = 200;
const MAX_TRACE_LENGTH = 8;

/** Follows values through code, in order, taking every branch once. Throws a RangeError past its limits. */
export class Flow {
  /** The call or command that is being evaluated. */
  place: Place = { path: "", start: 0, end: 0 };
  readonly #parse: Parse;
  readonly #model: Model;
  readonly #unknowns = new Map<string, Value>();
  readonly #globals = new Map<Language, Scope>();
  readonly #modules = new Set<string>();
  readonly #closures: Closure[] = [];
  #scope: Scope = scopeIn();
  #global: Scope = this.#scope;
  #origin: Origin = { path: "", start: 0 };
  #nesting = 0;
  #branches = 0;
  #steps = 0;

  constructor(parse: Parse, model: Model) {
    this.#parse = parse;
    this.#model = model;
  }

  /** Evaluates code, and says whether all of it parsed. Later code of its language sees its names. */
  program(language: Language, source: string, origin: Origin): boolean {
    const { program, hasError } = this.#parse(language, source);
    this.#global = this.#scope = this.#globals.get(language) ?? scopeIn();
    this.#globals.set(language, this.#global);
    this.#origin = origin;
    this.#modules.add(moduleName(origin.path));
    this.#evaluateAll(program);
    return !hasError;
  }

  /** Evaluates code that the program hands to an interpreter. All of it counts as being at the current place. */
  nested(language: Language, source: string, input?: Value): Value {
    if (this.#nesting >= MAX_NESTED_PROGRAMS) throw new RangeError("The code is nested too deeply.");
    const outer = this.#scope;
    this.#scope = scopeIn(this.#globals.get(language));
    this.#nesting++;
    const output = this.#evaluateAll(this.#parse(language, source).program, input);
    this.#nesting--;
    this.#scope = outer;
    return output;
  }

  /** A value made of `sources`. Its text is a variable of its own, by which a nested program finds it again. */
  unknown(...sources: (Value | undefined)[]): Value {
    const id = `__${this.#unknowns.size}`;
    const value = known(`\${${id}}`, taintsOf(sources));
    this.#unknowns.set(id, value);
    return value;
  }

  /** A value that comes from a source at the current place. */
  source(kind: string, detail = ""): Value {
    return this.unknown(known("", [{ kind, detail, trace: [this.place] }]));
  }

  /** The same value, with the current place added to its traces. */
  traced(value: Value): Value {
    const extended = (taint: Taint): Taint =>
      taint.trace.length < MAX_TRACE_LENGTH ? { ...taint, trace: [...taint.trace, this.place] } : taint;
    return value.taints.length > 0 ? { ...value, taints: value.taints.map(extended) } : value;
  }

  set(name: string, value: Value): void {
    const scope = name.startsWith("this.") ? this.#global : (this.#owner(name) ?? this.#scope);
    const before = scope.variables.get(name);
    // After a branch or a call, the variable may still hold what it held before.
    const mayKeep = before && (this.#branches > 0 || scope !== this.#scope);
    scope.variables.set(name, mayKeep ? { ...value, taints: taintsOf([value, before]) } : value);
  }

  #owner(name: string): Scope | undefined {
    let scope: Scope | undefined = this.#scope;
    while (scope && !scope.variables.has(name)) scope = scope.parent;
    return scope;
  }

  #get(name: string): Value | undefined {
    return this.#owner(name)?.variables.get(name) ?? this.#unknowns.get(name);
  }

  /** `module.name`, where the module is a file that was evaluated before. */
  #exported(qualified: string): Value | undefined {
    const dot = qualified.lastIndexOf(".");
    const isOwn = dot > 0 && this.#modules.has(moduleName(qualified.slice(0, dot)));
    return isOwn ? this.#global.variables.get(qualified.slice(dot + 1)) : undefined;
  }

  /** A function that nothing here calls may be called from elsewhere. */
  #evaluateAll(program: Expression, input?: Value): Value {
    const first = this.#closures.length;
    const output = this.#evaluate(program, input);
    for (let index = first; index < this.#closures.length; index++) {
      const closure = this.#closures[index];
      if (closure?.runs === 0) this.#invoke(closure, []);
    }
    this.#closures.length = first;
    return output;
  }

  #moveTo({ start, end }: Expression): void {
    if (this.#nesting > 0 || start === undefined || end === undefined) return;
    const { path, start: offset } = this.#origin;
    this.place = { path, start: start + offset, end: end + offset };
  }

  /** `input` is the standard input of shell code. */
  #evaluate(node: Expression, input?: Value): Value {
    const value = this.#valueOf(node, input);
    this.#steps += 1 + value.text.length / CHARACTERS_PER_STEP;
    if (this.#steps > MAX_STEPS) throw new RangeError("The code is too long to follow.");
    return value;
  }

  #valueOf(node: Expression, input?: Value): Value {
    const all = (nodes: Expression[]) => nodes.map((each) => this.#evaluate(each, input));
    switch (node.kind) {
      case "text":
        this.#moveTo(node);
        return this.#model.text(known(node.text));
      case "name":
        this.#moveTo(node);
        return (
          this.#get(node.name) ??
          this.#model.external({ ...known(`\${${node.name.replace(/\W/g, "_")}}`), name: node.name })
        );
      case "module":
        return this.#exported(node.name) ?? this.#model.external({ ...this.unknown(), name: node.name });
      case "member": {
        const [object, key] = [this.#evaluate(node.object), this.#evaluate(node.key)];
        this.#moveTo(node);
        return this.#member(object, key);
      }
      case "concat": {
        const parts = all(node.parts);
        if (parts.length === 1 && parts[0]) return parts[0];
        this.#moveTo(node);
        const items = parts[0]?.items && parts.flatMap((part) => part.items ?? part);
        return items ? listOf(items) : this.#model.text(joined(parts, ""));
      }
      case "list":
        return listOf(all(node.items));
      case "pair":
        return { ...this.#evaluate(node.value, input), key: node.key };
      case "call":
        return this.#call(node);
      case "assign": {
        const value = this.#evaluate(node.value, input);
        this.#moveTo(node);
        this.#bind(node.target, this.traced(value), false);
        return known("");
      }
      case "function": {
        const origin = this.#nesting === 0 ? this.#origin : undefined;
        const closure = { definition: node, scope: this.#scope, origin, runs: 0 };
        this.#closures.push(closure);
        return { ...known(""), closure };
      }
      case "return":
        this.#scope.returned.push(this.#evaluate(node.value));
        return known("");
      case "block": {
        this.#branches += Number(node.conditional ?? false);
        const values = all(node.items);
        this.#branches -= Number(node.conditional ?? false);
        return anyOf(values);
      }
      case "command": {
        const words = all(node.words).flatMap((word) => word.items ?? word);
        this.#moveTo(node);
        const closure = this.#get(`${words[0]?.text}()`)?.closure;
        return closure
          ? this.#invoke(closure, words.slice(1), input ?? known(""))
          : this.#model.command(words, input);
      }
      case "pipeline":
        return node.stages.reduce((piped, stage) => this.#evaluate(stage, piped), input) ?? known("");
      case "redirect":
        return this.#redirect(node, input);
    }
  }

  #member(object: Value, key: Value): Value {
    const item = object.items?.find((each, index) => (each.key ?? String(index)) === key.text);
    if (item) return { ...item, key: undefined };
    const name = `${object.name ?? ""}.${key.text}`.slice(-200);
    return this.#exported(name) ?? this.#model.external({ ...this.unknown(object, key), name }, object, key);
  }

  #bind(target: Expression, value: Value, isParameter: boolean): void {
    if (target.kind === "name") {
      const plain = value.key === undefined ? value : { ...value, key: undefined };
      if (isParameter) this.#scope.variables.set(target.name, plain);
      else this.set(target.name, plain);
    } else if (target.kind === "member") {
      const object = this.#evaluate(target.object);
      // Setting one variable does not make every read of the environment hold it.
      if (target.object.kind !== "member" || object.items) object.taints = taintsOf([object, value]);
      object.items?.unshift({ ...value, key: this.#evaluate(target.key).text });
    } else if (target.kind === "list") {
      target.items.forEach((item, index) => {
        const part = this.#member(value, known(item.kind === "pair" ? item.key : String(index)));
        this.#bind(item.kind === "pair" ? item.value : item, part, isParameter);
      });
    } else if (target.kind === "assign") this.#bind(target.target, value, isParameter);
    else if (target.kind === "block") for (const item of target.items) this.#bind(item, value, isParameter);
  }

  #call(node: Expression & { kind: "call" }): Value {
    const method = node.callee.kind === "member" ? node.callee : undefined;
    const receiver = method && this.#evaluate(method.object);
    const key = method && this.#evaluate(method.key);
    const callee = receiver && key ? this.#member(receiver, key) : this.#evaluate(node.callee);
    const args = node.args.map((arg) => this.#evaluate(arg));
    this.#moveTo(node);
    if (callee.closure) return this.#invoke(callee.closure, args);
    const name = callee.name ?? "";
    const ownMethod = key && this.#get(`this.${key.text}`)?.closure;
    const isOwn = ownMethod && (receiver?.closure || /^this\.(?:__init__|constructor)/.test(name));
    const modelled = isOwn ? undefined : this.#model.call({ name, receiver, args });
    if (ownMethod && !modelled) return this.#invoke(ownMethod, args);
    return this.#libraryResult(callee, { name, receiver, args }, modelled);
  }

  #libraryResult(callee: Value, call: Call, modelled?: Value): Value {
    const { name, receiver, args } = call;
    // A promise has the value that its callback passes to `resolve`.
    if (callee.name === "resolve()") callee.taints = taintsOf([callee, ...args]);
    const result = modelled ?? this.unknown(callee, this.#model.opaque(call));
    if (name === "Promise") result.name = "resolve()";
    // A callback is given the call's result, or an element of the receiver.
    const given = receiver?.items ? anyOf([receiver, known("")]) : result;
    const returned = args.flatMap(({ closure }) =>
      closure
        ? this.#invoke(
            closure,
            closure.definition.parameters.map(() => given),
          )
        : [],
    );
    const whole = returned.length > 0 ? this.unknown(result, ...returned) : result;
    return whole.name ? whole : { ...whole, name: `${name}()`, key: undefined };
  }

  /** A shell function, which is given `input`, has the value that it prints. */
  #invoke(closure: Closure, args: Value[], input?: Value): Value {
    const isTainted = args.some(({ taints }) => taints.length > 0);
    if (closure.isRunning || closure.runs >= (isTainted ? MAX_TAINTED_RUNS : MAX_RUNS))
      return this.unknown(...args);
    closure.runs++;
    closure.isRunning = true;
    const outer = [this.#scope, this.place, this.#origin] as const;
    this.#origin = closure.origin ?? this.#origin;
    const scope = scopeIn(closure.scope);
    this.#scope = scope;
    const positional = args.filter(({ key }) => key === undefined);
    closure.definition.parameters.forEach((parameter, index) => {
      const target = parameter.kind === "assign" ? parameter.target : parameter;
      const given =
        args.find(({ key }) => target.kind === "name" && key === target.name) ?? positional[index];
      const fallback = () =>
        parameter.kind === "assign"
          ? this.#evaluate(parameter.value)
          : { ...this.unknown(), name: target.kind === "name" ? target.name : "" };
      this.#bind(target, given ?? fallback(), true);
    });
    if (input) scope.variables.set("@", listOf(args));
    const printed = this.#evaluate(closure.definition.body, input);
    [this.#scope, this.place, this.#origin] = outer;
    closure.isRunning = false;
    if (input) return printed;
    // Only a constructor's result is used without its returning one.
    return scope.returned.length > 0 ? anyOf(scope.returned) : { ...known(""), name: "this.constructor()" };
  }

  #redirect(node: Expression & { kind: "redirect" }, input?: Value): Value {
    const { operator, descriptor, body } = node;
    const written = this.#evaluate(node.target);
    const isCopy = operator.endsWith("&") && /^[\d-]+$/.test(written.text);
    const target = isCopy ? this.#get(`&${written.text}`) : written;
    if (!target || descriptor === "2") return this.#evaluate(body, input);
    this.#moveTo(node);
    if (Number(descriptor) > 2) this.set(`&${descriptor}`, target);
    if (operator.startsWith("<<")) return this.#evaluate(body, target);
    if (operator.startsWith("<")) return this.#evaluate(body, target.key ? target : this.#model.read(target));
    const output = this.#evaluate(body, input);
    this.#moveTo(node);
    this.#model.write(target, output);
    return known("");
  }
}

function scopeIn(parent?: Scope): Scope {
  return { variables: new Map(), parent, returned: [] };
}

function listOf(all: Value[]): Value {
  // A list that doubles itself must not fill the memory.
  const items = all.length > MAX_ITEMS ? [...all.slice(0, MAX_ITEMS), anyOf(all.slice(MAX_ITEMS))] : all;
  return { ...joined(items, " "), items };
}

/** One value for several that it may be: the most telling, with the taints of all. */
function anyOf(values: Value[]): Value {
  if (values.length === 1 && values[0]) return values[0];
  const best = values.find((value) => !isUnknown(value)) ?? values.find(({ text }) => text !== "");
  return { ...known(best?.text ?? "", taintsOf(values)), name: best?.name };
}
