import type { Node } from "web-tree-sitter";
import type { Span } from "../../../model/finding.ts";

/** What every language is reduced to: only the forms that move data. */
export type Form =
  | { kind: "text"; text: string }
  | { kind: "name"; name: string }
  | { kind: "module"; name: string }
  | { kind: "member"; object: Expression; key: Expression }
  | { kind: "concat"; parts: Expression[] }
  /** An array, a dictionary or a pattern that takes one apart. */
  | { kind: "list"; items: Expression[] }
  /** An entry of a dictionary, or an argument given by name. */
  | { kind: "pair"; key: string; value: Expression }
  | { kind: "call"; callee: Expression; args: Expression[] }
  | { kind: "assign"; target: Expression; value: Expression }
  | { kind: "function"; parameters: Expression[]; body: Expression }
  | { kind: "return"; value: Expression }
  /** Any other syntax. Its value may be that of any item. `conditional`: an item may not run. */
  | { kind: "block"; items: Expression[]; conditional?: boolean }
  | { kind: "command"; words: Expression[] }
  | { kind: "pipeline"; stages: Expression[] }
  | { kind: "redirect"; body: Expression; operator: string; descriptor?: string; target: Expression };

export type Expression = Form & Partial<Span>;

/** Translates the nodes of one type. */
export type Translations = Record<string, (node: Node) => Expression>;

export const NOTHING: Expression = { kind: "block", items: [] };

export const text = (value: string): Expression => ({ kind: "text", text: value });
export const name = (value: string): Expression => ({ kind: "name", name: value });
export const list = (items: Expression[]): Expression => ({ kind: "list", items });
export const block = (items: Expression[]): Expression => ({ kind: "block", items });
export const concat = (parts: Expression[]): Expression => ({ kind: "concat", parts });
export const member = (object: Expression, key: Expression): Expression => ({ kind: "member", object, key });
export const assign = (target: Expression, value: Expression): Expression => ({
  kind: "assign",
  target,
  value,
});

const BRANCHES = /^(?:if|case|switch|try|for|for_in|while|match)_statement$/;

export interface Translator {
  translate(node: Node | null | undefined): Expression;
  field(node: Node, name: string): Expression;
  children(node: Node | null): Expression[];
}

/** A node without a translation becomes a block of its children, so nothing inside it is lost. */
export function translator(translations: () => Translations): Translator {
  let table: Translations | undefined;
  const children = (node: Node | null): Expression[] =>
    (node?.namedChildren ?? []).filter((child) => child.type !== "comment").map(translate);
  function translate(node: Node | null | undefined): Expression {
    if (!node) return NOTHING;
    table ??= translations();
    const { type } = node;
    const form = table[type]?.(node) ?? {
      kind: "block",
      items: children(node),
      conditional: BRANCHES.test(type),
    };
    return { start: node.startIndex, end: node.endIndex, ...form };
  }
  return { translate, children, field: (node, field) => translate(node.childForFieldName(field)) };
}

const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };

/** Resolves the backslash escapes that C, Python, JavaScript and `printf` share. */
export function unescaped(source: string): string {
  return source.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|([0-7]{3})|([ntr\n\\"'`]))/gi,
    (_, x, u, octal, plain) =>
      plain
        ? (ESCAPED[plain] ?? plain)
        : String.fromCharCode(Number.parseInt(x ?? u ?? octal, octal ? 8 : 16)),
  );
}
