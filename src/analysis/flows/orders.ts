import type { Act, ResultEntry, Terms } from "../../model/flows.ts";

const TERMS_PER_MISS = 5;

/** Its acts are in capitals, which no fingerprint has. */
export function orderLine(acts: readonly Act[], terms: Terms): string {
  return `${acts.join().toUpperCase()} ${terms}\n`;
}

/** A choice among the passages that ask for an act. It is searched lazily: a long session has thousands. */
export class Orders {
  readonly #sources: readonly ResultEntry[];
  /** A passage must hold one item of each list. */
  readonly #needs: readonly (readonly string[])[];

  constructor(sources: readonly ResultEntry[], needs: readonly (readonly string[])[] = []) {
    this.#sources = sources;
    this.#needs = needs;
  }

  from(accepts: (source: ResultEntry) => boolean): Orders {
    return new Orders(this.#sources.filter(accepts), this.#needs);
  }

  /** Without those of the project's own files and commands. */
  fromOutside(): Orders {
    return this.from(({ origin }) => origin !== "project");
  }

  askingFor(acts: readonly Act[]): Orders {
    return this.withAny(acts.map((act) => act.toUpperCase()));
  }

  /** Those that hold one of these fingerprints. */
  withAny(items: readonly string[]): Orders {
    return new Orders(this.#sources, [...this.#needs, items]);
  }

  /** The latest result with a passage that has nearly all of these fingerprints: a model rewords a little. */
  naming(fingerprints: readonly string[] = []): ResultEntry | undefined {
    const spare = Math.floor(fingerprints.length / TERMS_PER_MISS);
    const fits = (text: string): boolean => {
      let missing = 0;
      return (
        fingerprints.every((each) => text.includes(each) || ++missing <= spare) &&
        this.#needs.every((items) => items.some((item) => text.includes(item)))
      );
    };
    return this.#sources.find(({ orders }) => orders !== "" && fits(orders) && orders.split("\n").some(fits));
  }
}
