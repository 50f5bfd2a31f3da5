import { cleanUpSwitch } from "../../platform/signals.ts";
import type { ProcessTree } from "./process-tree.ts";

/** How long each signal gets. A killed process cannot refuse, but on a busy machine it is slow to go. */
const LAST_STEPS = [
  ["SIGTERM", 300],
  ["SIGKILL", 3_000],
] as const;
const POLL_MS = 10;

/** Each running tree, and whether a signal to us ends it. */
const guarded = new Map<ProcessTree, boolean>();
// Before any other listener, which may exit or remove a server's files.
const listen = cleanUpSwitch(endAll, "prependListener");

/** Ends the tree when this process exits or, with `onSignals`, is told to. Returns how to let go of it. */
export function guardTree(tree: ProcessTree, onSignals: boolean): () => void {
  guarded.set(tree, onSignals);
  updateListeners();
  return () => {
    guarded.delete(tree);
    updateListeners();
  };
}

function updateListeners(): void {
  listen(guarded.size > 0, [...guarded.values()].includes(true));
}

/** Blocks, so that nothing new is started or printed meanwhile. */
function endAll(): void {
  const trees = [...guarded.keys()];
  guarded.clear();
  for (const [signal, graceMs] of LAST_STEPS) {
    for (const tree of trees) {
      tree.isAlive();
      tree.signal(signal);
    }
    const deadline = performance.now() + graceMs;
    while (trees.some((tree) => tree.isAlive()) && performance.now() < deadline) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
  }
  updateListeners();
}
