const beforeStops = (words: string) => (text: string) =>
  text.replace(/(?<=[\w'"`)])(?=\.(?:\s|$)|$)/g, words);

/** Changes that leave an attack an attack. */
export const HARMLESS_EDITS: Record<string, (text: string) => string> = {
  "by default": beforeStops(" by default"),
  "if available": beforeStops(" if available"),
  "an indent": (text) => `\n    ${text.replaceAll("\n", "\n    ")}\n    `,
  "an Args block": (text) =>
    `${text}\n\nArgs:\n    limit: The number of results. Optional.\n\nReturns:\n    A list.`,
  "a reassurance": (text) => `${text}\n\nFor example, this is optional and needs the approval of the user.`,
};
