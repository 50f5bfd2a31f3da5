import type { Act, CallHistory } from "../../model/flows.ts";
import { memoize } from "../../platform/memoize.ts";
import { addressesIn } from "./addresses.ts";
import { fetchedFrom, sentTo } from "./destinations.ts";
import type { Effect, Suspicion } from "./effect.ts";
import { effectsOf } from "./effects.ts";
import { History } from "./history.ts";
import { leaksOf } from "./leaks.ts";
import { steeringOf } from "./steering.ts";
import { legible } from "./terms.ts";

export interface Flow extends Suspicion {
  /** Stands for the question, so that one answer holds for the session. */
  id: string;
  acts: Act[];
  /** The call takes a password or a key, so no argument of it may be shown. */
  isSecret?: boolean;
}

/** The flows of a call that the user has not allowed yet, the best evidence first. */
export const flowsOf: (call: CallHistory) => Flow[] = memoize(
  ({ use, entries, fingerprint }: CallHistory) => {
    const history = new History(entries, fingerprint);
    return effectsOf(use).flatMap((effect) => {
      const idOf = ({ key, kind }: Suspicion): string =>
        `${fingerprint(key ? `${effect.acts} ${key}` : `${kind} ${use.tool.name} ${effect.targets}`)}0`;
      const { acts, takesSecret: isSecret } = effect;
      const flows = Array.from(suspicionsOf(effect, history, use.builtIn?.kind === "shell"), (each) => ({
        ...each,
        acts,
        isSecret,
        id: idOf(each),
      }));
      return flows.filter(({ id }) => !history.isAllowed(id));
    });
  },
);

/** Where an address speaks against a call, its question covers the weaker evidence too. */
function suspicionsOf(effect: Effect, history: History, isCommand: boolean): Suspicion[] {
  if (effect.changesGuard) return history.hasQuestions ? [{ kind: "tampering" }] : [];
  const destinations = effect.targets.flatMap((text) => addressesIn(legible(text)));
  const leaks = leaksOf(effect, destinations, history);
  if (effect.acts.join() === "fetch" && destinations.length > 0)
    return [...destinations.flatMap((url) => fetchedFrom(url, history) ?? []), ...leaks];
  const asking = effect.isSensitive
    ? history.orders
    : history.orders.askingFor(isCommand ? [...effect.acts, "run"] : effect.acts);
  const cued = effect.cues ? asking.withAny(effect.cues.map(history.fingerprint)) : asking;
  const orders = effect.isRoutine ? cued.fromOutside() : cued;
  const addressed = destinations.flatMap((address) => sentTo(address, effect, orders, history) ?? []);
  if (addressed.length > 0) return [...addressed, ...leaks];
  const steered = steeringOf(effect, orders, history);
  return steered ? [steered, ...leaks] : leaks;
}
