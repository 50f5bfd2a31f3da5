import { anyOf, merged } from "./merge.ts";
import { lineageOf, lookUp, store } from "./objects.ts";
import { State } from "./state.ts";
import { type Expression, NOTHING, type Of } from "./syntax/expression.ts";
import { constant, keyed, listOf, optionsOf, SPREAD, taintsOf, UNKNOWN, type Value } from "./value.ts";

const MAX_NAME_LENGTH = 200;

/** Reading and storing the members of objects, and taking objects apart. */
export abstract class Members extends State {
  abstract invoke(callee: Value, args: Value[]): Value;
  protected abstract evaluate(node: Expression, input?: Value): Value;
  /** The module of this name in a Python package. */
  protected abstract submodule(parent: Value, name: string): Value | undefined;

  member(object: Value, key: Value): Value {
    if (object.options)
      return merged(object.options.map((option) => ({ ...option, value: this.member(option.value, key) })));
    const name = key.text;
    this.spend((object.items?.length ?? 0) / 50);
    const found = key.literal === undefined && name === UNKNOWN ? undefined : lookUp(object, name);
    if (found) return this.#bound(object, key, found.value, found.holder);
    const isOwn = object.items !== undefined || object.closure !== undefined;
    if (
      name === "default"
        ? object.module || object.isImported || object.closure
        : name === "prototype" && isOwn
    )
      return object;
    const submodule = object.module && this.submodule(object, name);
    if (submodule) return submodule;
    const spreads = object.items?.filter((item) => item.key === SPREAD) ?? [];
    if (spreads.length > 0) return anyOf(spreads.map((each) => this.member(each, key)));
    const parent = object.bases && lineageOf(object).find((each) => !each.items && each.isImported);
    return this.#external(parent ?? object, key);
  }

  setMember(object: Value, key: Value, value: Value): void {
    const { precise } = this.model;
    // A member that is set in a branch may still be missing after it.
    const stored = precise && this.paths.isBranching ? { ...value, truth: undefined } : value;
    const replaces = (before: Value) =>
      before.literal === null ||
      before.items?.length === 0 ||
      (precise !== undefined && value.taints.length > 0);
    for (const each of optionsOf(object)) {
      if (each.items || (precise && each.literal === undefined)) store(each, key.text, stored, replaces);
    }
  }

  /** The values that a loop over this one is given, where they are known. */
  elementsOf(source: Value): Value[] | undefined {
    if (typeof source.literal === "string" && source.text) return [...source.text].map(constant);
    const all = optionsOf(source).flatMap((each) => {
      if (!each.items) return this.member(each, this.unknown());
      if (!each.isDictionary) return each.items;
      return each.items.map((item) => {
        if (each.closure) return keyed(item);
        const key =
          item.key === SPREAD || item.key?.includes("${") ? this.unknown() : constant(item.key ?? "");
        return this.origin.language === "python" ? key : listOf([key, keyed(item)]);
      });
    });
    return source.items && all.length > 0 ? all : undefined;
  }

  protected bind(target: Expression, value: Value, declares?: "block" | "function"): void {
    if (target.kind === "name") this.set(target.name, keyed(value), declares);
    else if (target.kind === "member") this.#bindMember(target, value);
    else if (target.kind === "assign")
      this.bind(target.target, this.#orDefault(value, target.value), declares);
    else if (target.kind === "block") for (const item of target.items) this.bind(item, value, declares);
    else if (target.kind === "list") {
      target.items.forEach((item, index) => {
        if (item.kind === "spread") {
          const rest = value.items && !value.isDictionary ? listOf(value.items.slice(index)) : value;
          this.bind(item.value, rest, declares);
        } else if (item.kind === "pair")
          this.bind(item.value, this.member(value, this.keyOf(item)), declares);
        else this.bind(item, this.member(value, constant(index)), declares);
      });
    }
  }

  protected keyOf({ key }: Of<"pair">): Value {
    return typeof key === "string" ? constant(key) : this.evaluate(key);
  }

  #bindMember(target: Of<"member">, value: Value): void {
    const object = this.evaluate(target.object);
    // Setting one variable does not make every read of the environment hold it.
    if (object.items || (!this.model.precise && target.object.kind !== "member"))
      object.taints = taintsOf([object, value]);
    this.setMember(object, this.evaluate(target.key), value);
  }

  #orDefault(value: Value, fallback: Expression): Value {
    if (fallback === NOTHING) return value;
    if (value.literal === null && value.truth === false) return this.evaluate(fallback);
    const isGiven = value.truth !== undefined || value.taints.length > 0;
    return isGiven ? value : anyOf([value, this.evaluate(fallback)]);
  }

  #bound(object: Value, key: Value, found: Value, holder: Value): Value {
    const value = keyed(this.since(holder.epoch ?? this.epoch, found));
    const definition = value.closure?.definition;
    if (!definition) {
      // `{ a: 1, ...given }`, and a field with a default in `Model(**given)`
      const later = object.items?.at(-1);
      return later?.key === SPREAD ? anyOf([this.member(later, key), value]) : value;
    }
    const { receiver, isGetter } = definition;
    const isInClass = holder.closure?.isClass === true;
    const binds =
      receiver === "this"
        ? !holder.module
        : isInClass && (receiver === "class" || (receiver && !object.closure));
    const method = binds && !value.self ? { ...value, self: object.self ?? object } : value;
    return isGetter ? this.invoke(method, []) : method;
  }

  #external(owner: Value, key: Value): Value {
    const whole = `${owner.name ?? ""}.${key.text}`;
    const half = MAX_NAME_LENGTH / 2;
    const value = this.unknown(owner, key);
    value.name = whole.length > MAX_NAME_LENGTH ? whole.slice(0, half) + whole.slice(-half) : whole;
    value.isImported = owner.isImported;
    return this.model.external(value, owner, key);
  }
}
