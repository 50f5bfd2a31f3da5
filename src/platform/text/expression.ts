/** One expression that matches what any of these does. */
export function anyOf(flags: string, ...expressions: RegExp[]): RegExp {
  return new RegExp(expressions.map(({ source }) => source).join("|"), flags);
}
