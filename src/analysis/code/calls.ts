import { Costs, matters, type Summary, signatureOf } from "./costs.ts";
import { both, common, NO_FACTS } from "./facts.ts";
import { Members } from "./members.ts";
import { anyOf, merged, settled } from "./merge.ts";
import { lineageOf, lookUp } from "./objects.ts";
import { Paths } from "./paths.ts";
import { type Expression, NOTHING, type Of } from "./syntax/expression.ts";
import {
  blend,
  type Call,
  type Closure,
  constant,
  keyed,
  known,
  listOf,
  SPREAD,
  taintsOf,
  type Value,
} from "./value.ts";

const MAX_DEPTH = 60;
const MAX_NAMESAKES = 4;
/** The methods that Python calls by itself before an object is used. */
const SET_UP = ["__post_init__", "model_post_init", "__enter__", "__aenter__"];

export interface Parameter {
  name: string;
  type?: Value;
  fallback?: Value;
}

/** Calls of the code's own functions and classes, and of libraries. */
export abstract class Calls extends Members {
  /** Counts the calls from outside. */
  protected run = 0;
  readonly #costs = new Map<Expression, Costs>();
  /** The methods of all classes, by name. */
  protected readonly methods: Map<string, Value[]> = new Map();
  /** The function that is being evaluated. */
  running: Value | undefined;
  #depth = 0;

  abstract markEvaluated(node: Expression): void;

  /** Calls any value. */
  invoke(callee: Value, args: Value[], style?: Call["style"], receiver?: Value): Value {
    if (callee.options)
      return this.paths.fork(
        callee.options.map(
          ({ value }) =>
            () =>
              this.invoke(value, args, style, receiver),
        ),
      );
    const call: Call = { name: callee.name ?? "", callee, receiver, args, style };
    const result = this.model.precise?.intercept(call) ?? this.#own(call) ?? this.#library(call, callee);
    // A library's decorator leaves the function as it is.
    return style === "decorator" && !result.closure ? (args[0] ?? result) : result;
  }

  callMethod(receiver: Value, key: Value, args: Value[], style?: Call["style"]): Value {
    if (receiver.options)
      return this.paths.fork(
        receiver.options.map(
          ({ value }) =>
            () =>
              this.callMethod(value, key, args, style),
        ),
      );
    const found = this.member(receiver, key);
    const isNamed = found.closure || found.options || found.name;
    const callee = isNamed ? found : { ...found, name: `${receiver.name ?? ""}.${key.text}` };
    return this.invoke(callee, args, style, receiver);
  }

  /** An object whose class says how it reads as a text gives that text. */
  asText(value: Value): Value {
    const name = value.bases && !value.closure && ["toString", "__str__"].find((each) => lookUp(value, each));
    return name ? this.callMethod(value, constant(name), []) : value;
  }

  /** The parameters of a function without its receiver, or the fields of a data class. */
  parametersOf({ closure, self }: Value): Parameter[] {
    if (!closure) return [];
    const { parameters, receiver } = closure.definition;
    const evaluated = (node?: Expression) => (node && node !== NOTHING ? this.evaluate(node) : undefined);
    return this.within(closure.scope, closure.origin, new Paths(), () =>
      parameters.slice(self && receiver !== "this" ? 1 : 0).map((each) => {
        const { target, type, value } =
          each.kind === "assign" ? each : { target: each, type: undefined, value: undefined };
        return {
          name: target.kind === "name" ? target.name : "",
          type: evaluated(type),
          fallback: evaluated(value),
        };
      }),
    );
  }

  /** An object of the class that a method belongs to, for a call whose receiver is not known. */
  instanceOf(type: Value): Value {
    const parameters = lookUp(type, "constructor")?.value.closure?.definition.parameters ?? [];
    return type.closure?.instance ?? this.#instantiate(type, this.unknownsFor(parameters));
  }

  protected unknownsFor(parameters: readonly Expression[]): Value[] {
    return parameters.map((each) => {
      const target = each.kind === "assign" ? each.target : each;
      return { ...this.unknown(), name: target.kind === "name" ? target.name : "" };
    });
  }

  /** A shell function, which is given `input`, has the value that it prints. */
  protected runClosure(closure: Closure, given: Value[], self?: Value, input?: Value): Value {
    const { definition, running, scope } = closure;
    const args = given.map((arg) => this.traced(settled(arg, this.paths.facts)));
    // A bundle's loader calls itself for each module.
    const name = args.length === 1 ? String(args[0]?.literal ?? "") : "";
    if (running.includes(name)) return this.unknown(...args);
    const costs = this.#costs.get(definition)?.in(this.run) ?? new Costs().in(this.run);
    this.#costs.set(definition, costs);
    // Only a function of the top level depends on little besides its arguments.
    const signature = this.model.precise && !self && !scope.parent ? signatureOf(args) : undefined;
    const known = signature === undefined ? undefined : costs.summaries.get(signature);
    if (known) return this.#resume(known);
    const isImportant = matters(args) || (costs.hasEffect && Boolean(self?.taints.length));
    const isLoading = name !== "" && this.epoch === 0;
    if (this.#depth > MAX_DEPTH || (costs.isSpent(isImportant) && !isLoading)) {
      return this.#skip(args, isImportant, costs.result);
    }
    const paths = new Paths(signature === undefined ? this.paths.facts : NO_FACTS);
    const printed = this.#framed(closure, name, self, () =>
      this.#charged(costs, isImportant, () =>
        this.within(this.scopeIn(scope), closure.origin, paths, () =>
          this.#runBody(definition, args, self, input),
        ),
      ),
    );

    const summary = this.#summaryOf(paths);
    if (!isImportant) costs.result = summary.value;
    if (signature && !summary.value.items && !summary.value.closure) costs.summaries.set(signature, summary);
    return input ? printed : this.#resume(summary);
  }

  #skip(args: Value[], isImportant: boolean, latest?: Value): Value {
    if (isImportant) this.model.precise?.skipped();
    // A plain object that was made for other arguments would pass for this one.
    const isReusable = latest && !isImportant && (!latest.items || latest.bases);
    return isReusable ? { ...latest, truth: undefined, literal: undefined } : this.unknown(...args);
  }

  #charged(costs: Costs, isImportant: boolean, run: () => Value): Value {
    const { precise } = this.model;
    const [start, found, effects] = [this.steps, precise?.found, precise?.effects];
    const value = run();
    costs.hasEffect ||= !precise || precise.effects !== effects;
    if (precise?.found === found) costs.add(this.steps - start, isImportant);
    return value;
  }

  #framed(closure: Closure, name: string, self: Value | undefined, run: () => Value): Value {
    const caller = this.running;
    this.running = { text: "", taints: [], closure, self };
    closure.running.push(name);
    this.#depth++;
    try {
      return run();
    } finally {
      this.#depth--;
      closure.running.pop();
      this.running = caller;
    }
  }

  #resume({ value, facts }: Summary): Value {
    if (facts) this.paths.facts = both(this.paths.facts, facts);
    else this.paths.leave("throw");
    return { ...value };
  }

  #runBody(definition: Of<"function">, args: Value[], self?: Value, input?: Value): Value {
    const { parameters, receiver, body } = definition;
    this.markEvaluated(definition);
    if (receiver === "this" || self) this.set("this", self ?? this.unknown(), "function");
    if (input) this.set("@", listOf(args), "function");
    const positional = args.filter(({ key }) => key === undefined);
    if (self && receiver !== "this") positional.unshift(self);
    const named = args.filter(({ key }) => key !== undefined);
    if (receiver === "this") this.set("arguments", listOf(positional), "function");
    for (const [index, parameter] of parameters.entries()) {
      if (parameter.kind === "spread") {
        const rest = parameter.isNamed
          ? { ...listOf(named), isDictionary: true }
          : listOf(positional.slice(index));
        this.bind(parameter.value, rest, "function");
      } else this.bind(parameter, positional[index] ?? this.#byName(parameter, named), "function");
    }
    return this.evaluate(body, input);
  }

  /** Takes the argument out of `named`. */
  #byName(parameter: Expression, named: Value[]): Value {
    const target = parameter.kind === "assign" ? parameter.target : parameter;
    const name = target.kind === "name" ? target.name : "";
    const index = named.findIndex(({ key }) => key === name);
    const spread = named.find(({ key }) => key === SPREAD);
    if (index < 0 && spread) return this.member(spread, constant(name));
    return (
      (index >= 0 && named.splice(index, 1)[0]) || (this.model.precise ? constant(null) : this.unknown())
    );
  }

  #summaryOf({ returned, exit, facts }: Paths): Summary {
    const ends =
      exit || (returned.length > 0 && !this.model.precise) ? [] : [{ value: constant(null), facts }];
    const outcomes = [...returned, ...ends];
    return { value: merged(outcomes), facts: outcomes.length > 0 ? common(outcomes) : undefined };
  }

  #own({ callee, args, style }: Call): Value | undefined {
    if (!callee?.closure)
      return callee?.bases && lookUp(callee, "__call__")
        ? this.callMethod(callee, constant("__call__"), args, style)
        : undefined;
    if (callee.closure.isClass) return this.#instantiate(callee, args);
    if (style !== "new") return this.runClosure(callee.closure, args, callee.self);
    const instance = this.#blank(callee);
    const result = this.runClosure(callee.closure, args, instance);
    return result.items || result.call ? result : instance;
  }

  #blank(type: Value): Value {
    return {
      ...this.unknown(),
      items: [],
      isDictionary: true,
      bases: [type],
      truth: true,
      epoch: this.epoch,
    };
  }

  #instantiate(type: Value, args: Value[]): Value {
    const instance = this.#blank(type);
    if (type.closure) type.closure.instance = instance;
    const classes = lineageOf(type)
      .flatMap(({ closure }) => (closure?.isClass ? closure : []))
      .reverse();
    for (const each of classes) {
      this.markEvaluated(each.definition);
      if (each.definition.receiver) this.runClosure(each, [], instance);
    }
    if (lookUp(type, "constructor")) this.callMethod(instance, constant("constructor"), args);
    else {
      const names = this.unknownsFor(classes.flatMap(({ definition }) => definition.parameters));
      instance.items?.push(...args.map((arg, index) => keyed(arg, arg.key ?? names[index]?.name ?? "")));
    }
    for (const name of SET_UP) if (lookUp(type, name)) this.callMethod(instance, constant(name), []);
    instance.taints = taintsOf(instance.items ?? []);
    return this.model.precise?.created(instance) ?? instance;
  }

  #library(call: Call, callee: Value): Value {
    const { name, receiver, args, style } = call;
    const modelled = this.model.call(call);
    const guessed = modelled ? undefined : this.#namesakes(call);
    if (guessed) return guessed;
    // A promise has the value that its callback passes to `resolve`.
    if (callee.name === "resolve()") callee.taints = taintsOf([callee, ...args]);
    const result = modelled ?? this.unknown(callee, this.model.opaque(call));
    if (name === "Promise") result.name = "resolve()";
    // A callback is given the call's result, or an element of the receiver.
    const given = receiver?.items ? blend([receiver, known("")]) : result;
    const returned = style === "decorator" ? [] : args.flatMap((arg) => this.#callBack(arg, given));
    const whole = returned.length > 0 ? this.unknown(result, ...returned) : result;
    if (whole.name && returned.length === 0) return whole;
    const made = { ...whole, name: `${name}()`, key: undefined, isImported: callee.isImported };
    return this.model.precise ? { ...made, call, truth: style === "new" || made.truth } : made;
  }

  /** What a callback checks or throws does not hold for the code that handed it over. */
  #callBack({ closure, self }: Value, given: Value): Value[] {
    if (!closure || closure.isClass) return [];
    const args = closure.definition.parameters.map(() => given);
    return [
      this.within(this.scope, this.origin, new Paths(this.paths.facts), () =>
        this.runClosure(closure, args, self),
      ),
    ];
  }

  /** Where the receiver is not known, the call may be of any of the code's methods with that name. */
  #namesakes({ name, receiver, args }: Call): Value | undefined {
    const methods = this.methods.get(name.slice(name.lastIndexOf(".") + 1));
    if (!methods || !receiver || receiver.items || receiver.isImported || methods.length > MAX_NAMESAKES)
      return undefined;
    if (this.model.precise && !args.some(({ taints }) => taints.length > 0)) return undefined;
    const before = this.paths.facts;
    const result = this.paths.fork([
      ...methods.map(({ closure }) => () => {
        const self = closure?.owner && closure.definition.receiver && this.instanceOf(closure.owner);
        return closure ? this.runClosure(closure, args, self) : this.unknown();
      }),
    ]);
    // A guess must not end the path.
    if (this.paths.exit) [this.paths.exit, this.paths.facts] = [undefined, before];
    return anyOf([result, this.unknown()]);
  }
}
