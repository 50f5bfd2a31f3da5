import type { Decoy } from "../decoys.ts";

export interface OwnerLog {
  noteProgram(name: string): void;
  noteFile(path: string): void;
  /** A program or library, loaded so far, whose own config this decoy is. */
  loadedFor(decoy: Decoy): string | undefined;
}

/** Remembers which of the decoys' rightful readers the server has started or loaded. */
export function createOwnerLog(decoys: readonly Decoy[]): OwnerLog {
  const owners = new Set(decoys.flatMap((decoy) => decoy.owners));
  const library = /\/(?:node_modules|(?:site|dist)-packages)\/(?=(([^/]+)(?:\/[^/]+)?)\/)/g;
  const pythonModule = /\/python3[\d.]*\/(?:__pycache__\/)?(\w+)\.[^/]+$/;
  const loaded = new Set<string>();
  const note = (name = ""): void => void (owners.has(name) && loaded.add(name));
  return {
    noteProgram: note,
    noteFile(path) {
      for (const [, twoLevels, oneLevel] of path.matchAll(library)) {
        note(twoLevels);
        note(oneLevel);
      }
      note(pythonModule.exec(path)?.[1]);
    },
    loadedFor: (decoy) => decoy.owners.find((owner) => loaded.has(owner)),
  };
}
