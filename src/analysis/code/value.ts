import type { Place } from "../../model/code.ts";
import type { Expression } from "./syntax/expression.ts";

/** A fact about where data came from, which stays with all that is made of the data. */
export interface Taint {
  kind: string;
  /** Which file, variable or address. */
  detail: string;
  /** The source first, then each place that stored the data. */
  trace: Place[];
}

/** What is known about a value without running the code. */
export interface Value {
  /** Its text, in which each unknown part is written as a shell variable: `https://${HOST}/a`. */
  text: string;
  taints: Taint[];
  /** How it was reached from an import or a global: `requests.Session().post`. */
  name?: string;
  /** Its key in a dictionary, or its name as an argument. */
  key?: string;
  items?: Value[];
  closure?: Closure;
}

export interface Scope {
  variables: Map<string, Value>;
  parent?: Scope;
  returned: Value[];
}

/** Where in which file some code begins. */
export type Origin = Omit<Place, "end">;

export interface Closure {
  definition: Expression & { kind: "function" };
  scope: Scope;
  origin?: Origin;
  runs: number;
  isRunning?: boolean;
}

const MAX_TAINTS = 24;

export function known(text: string, taints: Taint[] = []): Value {
  return { text, taints };
}

/** Each taint once. Past the limit only a new kind is added, so that many of one kind hide no other. */
export function taintsOf(values: readonly (Value | undefined)[]): Taint[] {
  const taints: Taint[] = [];
  for (const value of values) {
    for (const taint of value?.taints ?? []) {
      const isFull = taints.length >= MAX_TAINTS;
      if (!taints.some(({ kind, detail }) => kind === taint.kind && (isFull || detail === taint.detail)))
        taints.push(taint);
    }
  }
  return taints;
}

export function joined(values: readonly Value[], separator: string): Value {
  return known(values.map(({ text }) => text).join(separator), taintsOf(values));
}

export function taintIn(value: Value | undefined, ...kinds: string[]): Taint | undefined {
  return value?.taints.find(({ kind }) => kinds.includes(kind));
}

export function without(value: Value, ...kinds: string[]): Value {
  return { ...value, taints: value.taints.filter(({ kind }) => !kinds.includes(kind)) };
}

/** Whether no part of its text is known. */
export function isUnknown({ text }: Value): boolean {
  return /^\s*(?:\$\{\w+\}\s*)*$/.test(text);
}
