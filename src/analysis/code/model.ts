import type { Of } from "./syntax/expression.ts";
import type { Call, Value } from "./value.ts";

/** Where data moves inside a program is the same for every analysis. These say what enters and leaves it. */
export interface Model {
  /** Text that was written or built. */
  text(value: Value): Value;
  /** A variable that the code never sets, or a member that it never wrote. */
  external(value: Value, owner?: Value, key?: Value): Value;
  /** The result, or undefined for a function that the model does not know. Its callbacks are run afterwards. */
  call(call: Call): Value | undefined;
  /** The result of a function that neither the model nor the code defines. */
  opaque(call: Call): Value;
  /** What a shell command prints. */
  command?(words: Value[], input?: Value): Value;
  read?(path: Value): Value;
  write?(path: Value, content: Value): void;
  /** With this, a path ends where it returns or throws, and a branch that cannot be taken is put off. */
  precise?: PreciseModel;
}

/** Code that hides what it does must not decide what is looked at, so the search for malware has none of this. */
export interface PreciseModel {
  /** How many things it has found. A function that finds one may be run again at no cost. */
  readonly found: number;
  /** How often code has reached something outside the program. */
  readonly effects: number;
  compare(operator: Of<"compare">["operator"], left: Value, right: Value): Value;
  /** The result of a call whose whole effect the model gives. It is asked first, also about the code's own functions. */
  intercept(call: Call): Value | undefined;
  /** A new dictionary, class or instance. What it returns takes its place. */
  created(value: Value): Value;
  /** A function had used up its steps, and was not run with tainted data. */
  skipped(): void;
}
