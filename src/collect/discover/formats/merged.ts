import type { JsonPath } from "../../../model/json.ts";
import { ConfigValue } from "./value.ts";

/** Maps from several files as one: each member comes from the strongest that has it, and keeps its own place. */
class MergedMap extends ConfigValue {
  readonly #maps: readonly ConfigValue[];

  constructor(strongest: ConfigValue, maps: readonly ConfigValue[]) {
    super(strongest.node, strongest.path, strongest.source);
    this.#maps = maps;
  }

  override get(...[step, ...rest]: JsonPath): ConfigValue | undefined {
    if (step === undefined) return this;
    return merged(this.#maps.flatMap((map) => map.get(step) ?? []))?.get(...rest);
  }

  override children(): ConfigValue[] {
    const keys = new Set(this.#maps.flatMap((map) => map.children().map(({ key }) => key)));
    return [...keys].flatMap((key) => this.get(key) ?? []);
  }
}

/** `values`, strongest first. Maps are merged at every level; anything else replaces what is weaker. */
export function merged(values: readonly ConfigValue[]): ConfigValue | undefined {
  const maps = values.filter(({ isMap }) => isMap);
  return values[0]?.isMap && maps.length > 1 ? new MergedMap(values[0], maps) : values[0];
}
