import { both, common, type Facts, NO_FACTS, type Path } from "./facts.ts";
import { dependsOnData, impliedBy, merged } from "./merge.ts";
import { known, type Outcome, type Value, type Variable } from "./value.ts";

type Run = () => Value;
type Exit = "return" | "throw" | "break" | "continue";

interface Arm extends Outcome {
  exit?: Exit;
  written: Map<Variable, Value>;
}

/** The branches of one call of a function: which are still under way, what they know and what they stored. */
export class Paths {
  facts: Facts;
  /** How the current path left the code that is being evaluated. */
  exit: Exit | undefined;
  readonly returned: Outcome[] = [];
  /** The earlier values of the variables that the current branch has set. */
  #undo: Map<Variable, Value> | undefined;
  #jumps: (Path & { exit: Exit })[] = [];

  constructor(facts: Facts = NO_FACTS) {
    this.facts = facts;
  }

  get isBranching(): boolean {
    return this.#undo !== undefined;
  }

  write(variable: Variable, value: Value): void {
    if (this.#undo && !this.#undo.has(variable)) this.#undo.set(variable, variable.value);
    variable.value = value;
  }

  leave(exit: Exit): void {
    this.exit = exit;
    if (exit === "break" || exit === "continue") this.#jumps.push({ facts: this.facts, exit });
  }

  assume(test: Value, truth: boolean): void {
    this.facts = both(this.facts, impliedBy(test, truth));
  }

  /** Takes both ways of a test. */
  branch(test: Value, passed: Run, failed: Run): Value {
    const arm = (truth: boolean, run: Run) => () => {
      this.assume(test, truth);
      return run();
    };
    return this.fork([arm(true, passed), arm(false, failed)], !dependsOnData(test));
  }

  /** Runs each from the current state, and joins those that go on. `isSetting`: the data has no say in which runs. */
  fork(runs: readonly Run[], isSetting = false): Value {
    const [start, outer, returns] = [this.facts, this.#undo, this.returned.length];
    const arms = runs.map((run): Arm => {
      const undo = new Map<Variable, Value>();
      [this.facts, this.exit, this.#undo] = [start, undefined, undo];
      const value = run();
      const written = new Map<Variable, Value>();
      for (const [variable, before] of undo) {
        written.set(variable, variable.value);
        variable.value = before;
      }
      return {
        value,
        facts: this.facts,
        exit: this.exit,
        written,
        isOptional: isSetting && this.facts === start,
      };
    });
    this.#undo = outer;
    if (isSetting) for (const each of this.returned.slice(returns)) each.isOptional ||= each.facts === start;
    return this.#join(arms);
  }

  #join(arms: Arm[]): Value {
    const staying = arms.filter(({ exit }) => exit !== "return" && exit !== "throw");
    const withValue = (arm: Arm, value: Value): Outcome => ({
      value,
      facts: arm.facts,
      isOptional: arm.isOptional && !value.implies,
    });
    for (const variable of new Set(staying.flatMap(({ written }) => [...written.keys()]))) {
      const outcomes = staying.map((arm) => withValue(arm, arm.written.get(variable) ?? variable.value));
      this.write(variable, merged(outcomes));
    }
    const live = arms.filter(({ exit }) => !exit);
    this.exit = live.length > 0 ? undefined : (staying[0] ?? arms[0])?.exit;
    this.facts = common(live.length > 0 ? live : arms);
    return merged(live.map((arm) => withValue(arm, arm.value)));
  }

  /** Runs the rounds of a loop in turn. A loop over unknown data has one, and what that checks holds for all. */
  loop(rounds: Iterable<Run>, isCertain: boolean, otherwise?: Run): Value[] {
    const outer = this.#jumps;
    this.#jumps = [];
    const values: Value[] = [];
    for (const round of rounds) {
      let checked: Facts | undefined;
      const run = () => {
        const value = round();
        if (!this.exit) values.push(value);
        this.#land("continue");
        if (!this.exit) checked = this.facts;
        return known("");
      };
      if (isCertain) run();
      else this.fork([run, () => known("")]);
      this.facts = checked ?? this.facts;
      if (this.exit) break;
    }
    const jumps = this.#jumps;
    this.#jumps = outer;
    if (!this.exit) otherwise?.();
    this.#land("break", jumps);
    return values;
  }

  /** Runs a `switch`, which `break` leaves and `continue` passes through. */
  breakable(run: Run): void {
    const outer = this.#jumps;
    this.#jumps = [];
    run();
    this.#land("break");
    this.#jumps = [...outer, ...this.#jumps];
  }

  #land(exit: Exit, jumps = this.#jumps): void {
    const arriving: Path[] = jumps.filter((jump) => jump.exit === exit);
    if (arriving.length === 0) return;
    if (jumps === this.#jumps) this.#jumps = jumps.filter((jump) => jump.exit !== exit);
    this.facts = common(this.exit ? arriving : [...arriving, this]);
    this.exit = undefined;
  }
}
