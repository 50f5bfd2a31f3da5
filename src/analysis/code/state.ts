import type { Place } from "../../model/code.ts";
import { NO_FACTS } from "./facts.ts";
import { merged } from "./merge.ts";
import type { Model } from "./model.ts";
import { read } from "./objects.ts";
import { Paths } from "./paths.ts";
import type { Expression } from "./syntax/expression.ts";
import { known, type Origin, type Scope, type Taint, taintsOf, UNKNOWN, type Value } from "./value.ts";

export const MAX_STEPS = 500_000;
const MAX_TRACE_LENGTH = 8;

/** Where the evaluation stands, and the variables that it sees. */
export class State {
  /** The call or command that is being evaluated. */
  place: Place = { path: "", start: 0, end: 0 };
  paths: Paths = new Paths();
  steps = 0;
  protected limit: number = MAX_STEPS;
  protected readonly model: Model;
  /** Counts the entries into the program. Between two, code that was not followed may have changed its state. */
  protected epoch = 0;
  protected scope: Scope = this.scopeIn();
  protected origin: Origin = { path: "", start: 0 };
  protected nesting = 0;
  readonly #unknowns = new Map<string, Value>();

  constructor(model: Model) {
    this.model = model;
  }

  /** A value made of `sources`. For a shell, its text is a variable of its own, by which a nested program finds it again. */
  unknown(...sources: (Value | undefined)[]): Value {
    if (!this.model.command) return known(UNKNOWN, taintsOf(sources));
    const id = `__${this.#unknowns.size}`;
    const value = known(`\${${id}}`, taintsOf(sources));
    this.#unknowns.set(id, value);
    return value;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.limit) throw new RangeError("The code is too long to follow.");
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

  /** Whether an object was made during this entry into the program, so that all its members are known. */
  isFresh({ epoch }: Value): boolean {
    return epoch === this.epoch;
  }

  set(name: string, value: Value, declares?: "block" | "function"): void {
    const frame = this.scope.frame ?? this.scope;
    const own = declares === "block" ? this.scope : frame;
    const isLocal = declares !== undefined && !frame.outer?.includes(name);
    const scope = isLocal
      ? own
      : (this.#owner(name) ?? (frame.outer?.includes(name) ? frame.parent : own) ?? own);
    const variable = scope.variables.get(name);
    if (!variable || variable.read) scope.variables.set(name, { value });
    else if ((scope.frame ?? scope) === frame) this.paths.write(variable, value);
    // A bundle sets its modules' variables from a function, once.
    else if (this.epoch === 0 && variable.value.literal === null) variable.value = value;
    // The function that sets another's variable may not have been called.
    else
      variable.value = merged([
        { value, facts: this.paths.facts },
        { value: variable.value, facts: NO_FACTS },
      ]);
  }

  protected get(name: string): Value | undefined {
    const scope = this.#owner(name);
    const variable = scope?.variables.get(name);
    return scope && variable ? this.since(scope.epoch, read(variable)) : this.#unknowns.get(name);
  }

  /** A flag or a null from an earlier entry says nothing certain. Names and functions stay as they are. */
  protected since(epoch: number | undefined, value: Value): Value {
    if (epoch === this.epoch || value.truth === undefined || value.closure) return value;
    return value.truth && typeof value.literal === "string" ? value : { ...value, truth: undefined };
  }

  protected scopeIn(parent?: Scope, frame?: Scope): Scope {
    return { variables: new Map(), parent, frame, epoch: this.epoch };
  }

  /** Runs other code, and comes back to the current place whatever happens there. */
  protected within<T>(scope: Scope, origin: Origin | undefined, paths: Paths, run: () => T): T {
    const outer = [this.scope, this.origin, this.paths, this.place] as const;
    [this.scope, this.origin, this.paths] = [scope, origin ?? this.origin, paths];
    try {
      return run();
    } finally {
      [this.scope, this.origin, this.paths, this.place] = outer;
    }
  }

  protected moveTo({ start, end }: Expression): void {
    if (this.nesting > 0 || start === undefined || end === undefined) return;
    const { path, start: offset } = this.origin;
    this.place = { path, start: start + offset, end: end + offset };
  }

  #owner(name: string): Scope | undefined {
    let scope: Scope | undefined = this.scope;
    while (scope && !scope.variables.has(name)) scope = scope.parent;
    return scope;
  }
}
