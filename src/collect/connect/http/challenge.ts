/** A scheme, or a parameter with its plain or quoted value. */
const PART = /([\w!#$%&'*+.^`|~-]+)(?:[ \t]*=[ \t]*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g;

/** The parameters of the Bearer challenge in a `WWW-Authenticate` header; undefined when it has none. */
export function bearerChallenge(header = ""): Map<string, string> | undefined {
  let found: Map<string, string> | undefined;
  for (const [, name = "", quoted, plain] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, "$1") ?? plain;
    if (value !== undefined) found?.set(name.toLowerCase(), value);
    else if (found) break;
    else if (name.toLowerCase() === "bearer") found = new Map();
  }
  return found;
}
