import type { Node } from "web-tree-sitter";
import type { Span } from "../../../model/finding.ts";

export type Literal = string | number | boolean | null;

/** What every language is reduced to: only the forms that move or test data. */
export type Form =
  | { kind: "text"; text: string }
  | { kind: "literal"; value: Exclude<Literal, string> }
  | { kind: "name"; name: string }
  /** A function of the language, whatever the code calls by that name. */
  | { kind: "builtin"; name: string }
  /** `names` are local and exported names. Without the second it is the module itself; `*` takes all. */
  | { kind: "import"; specifier: string; names: [string, string?][] }
  /** Python's `global` and `nonlocal`. */
  | { kind: "outer"; names: string[] }
  | { kind: "member"; object: Expression; key: Expression }
  | { kind: "concat"; parts: Expression[] }
  /** An array, a dictionary or a pattern that takes one apart. */
  | { kind: "list"; items: Expression[]; isDictionary?: boolean }
  /** An entry of a dictionary, or an argument given by name. */
  | { kind: "pair"; key: string | Expression; value: Expression }
  | { kind: "spread"; value: Expression; isNamed: boolean }
  | { kind: "call"; callee: Expression; args: Expression[]; style?: "new" | "decorator" | "tag" }
  /** Also a parameter with its default. `yields`: it has the value that it stores. */
  | {
      kind: "assign";
      target: Expression;
      value: Expression;
      declares?: "block" | "function";
      type?: Expression;
      yields?: boolean;
    }
  /** `receiver`: how a method gets its object: as `this`, or as a first argument from an instance or a class. */
  | {
      kind: "function";
      parameters: Expression[];
      body: Expression;
      name?: string;
      doc?: string;
      receiver?: "this" | "instance" | "class";
      isGetter?: boolean;
    }
  /** `fields` runs for each new instance, and its parameters are the fields of a data class. */
  | { kind: "class"; bases: Expression[]; members: Expression[]; fields: Expression }
  | { kind: "return"; value: Expression; continues?: boolean }
  | { kind: "exit"; how: "throw" | "break" | "continue" }
  /** Its value is that of the last item. */
  | { kind: "sequence"; items: Expression[]; isScope?: boolean }
  | { kind: "if"; test: Expression; consequence: Expression; alternative: Expression }
  | { kind: "logical"; operator: "and" | "or"; left: Expression; right: Expression }
  | { kind: "not"; value: Expression }
  | { kind: "compare"; operator: "==" | "in" | "<"; left: Expression; right: Expression }
  /** Without a `source` it runs once, and is only there to be left by `break`. Its value lists those of its body. */
  | { kind: "loop"; target: Expression; source?: Expression; body: Expression; otherwise?: Expression }
  | { kind: "try"; body: Expression; handlers: Expression[] }
  /** Any other syntax. Its value may be that of any item. `conditional`: an item may not run. */
  | { kind: "block"; items: Expression[]; conditional?: boolean; isNumber?: boolean }
  | { kind: "command"; words: Expression[] }
  | { kind: "pipeline"; stages: Expression[] }
  | { kind: "redirect"; body: Expression; operator: string; descriptor?: string; target: Expression };

export type Expression = Form & Partial<Span>;
export type Of<Kind extends Form["kind"]> = Extract<Expression, { kind: Kind }>;

export interface Parsed {
  program: Expression;
  /** Some of the text is not in `program`. */
  hasError: boolean;
}

/** Translates the nodes of one type. */
export type Translations = Record<string, (node: Node) => Expression>;

export const NOTHING: Expression = { kind: "block", items: [] };

export const text = (value: string): Expression => ({ kind: "text", text: value });
export const literal = (value: Exclude<Literal, string>): Expression => ({ kind: "literal", value });
export const name = (value: string): Expression => ({ kind: "name", name: value });
export const list = (items: Expression[]): Expression => ({ kind: "list", items });
export const dictionary = (items: Expression[]): Expression => ({ kind: "list", items, isDictionary: true });
export const block = (items: Expression[]): Expression => ({ kind: "block", items });
export const sequence = (items: Expression[]): Expression => ({ kind: "sequence", items });
export const concat = (parts: Expression[]): Expression => ({ kind: "concat", parts });
export const not = (value: Expression): Expression => ({ kind: "not", value });
export const member = (object: Expression, key: Expression): Expression => ({ kind: "member", object, key });
export const pair = (key: string | Expression, value: Expression): Expression => ({
  kind: "pair",
  key,
  value,
});

export function assign(target: Expression, value: Expression, declares?: "block" | "function"): Of<"assign"> {
  return { kind: "assign", target, value, declares };
}

export function builtin(callee: string, args: Expression[]): Expression {
  return { kind: "call", callee: { kind: "builtin", name: callee }, args };
}

export function branch(
  test: Expression,
  consequence: Expression,
  alternative: Expression = NOTHING,
): Expression {
  return { kind: "if", test, consequence, alternative };
}

export function logical(operator: "and" | "or", left: Expression, right: Expression): Expression {
  return { kind: "logical", operator, left, right };
}

/** A comparison by an operator of Python or JavaScript. */
export function comparison(operator: string, left: Expression, right: Expression): Expression {
  if (operator.startsWith(">")) return not(comparison(operator === ">" ? "<=" : "<", left, right));
  if (operator === "<=") return not(comparison("<", right, left));
  const plain = operator === "<" ? "<" : operator.endsWith("in") ? "in" : "==";
  const test: Expression = { kind: "compare", operator: plain, left, right };
  return /!|not/.test(operator) ? not(test) : test;
}

/** The first body whose subject equals one of its values. A case without values is the default. */
export function cases(subject: Expression, all: { values: Expression[]; body: Expression }[]): Expression {
  const fallback = all.find(({ values }) => values.length === 0)?.body ?? NOTHING;
  return all.reduceRight((rest, { values, body }) => {
    const tests = values.map((value) => ({
      ...comparison("==", subject, value),
      start: value.start,
      end: value.end,
    }));
    const [first, ...others] = tests;
    return first
      ? branch(
          others.reduce((a, b) => logical("or", a, b), first as Expression),
          body,
          rest,
        )
      : rest;
  }, fallback);
}

const BRANCHES = /^(?:if|case|for|while)_statement$/;

export interface Translator {
  translate(node: Node | null | undefined): Expression;
  field(node: Node, name: string): Expression;
  children(node: Node | null): Expression[];
}

/** A node without a translation becomes a block of its children, so nothing inside it is lost. */
export function translator(translations: () => Translations): Translator {
  let table: Translations | undefined;
  const children = (node: Node | null): Expression[] => partsOf(node).map(translate);
  function translate(node: Node | null | undefined): Expression {
    if (!node) return NOTHING;
    table ??= translations();
    const { type } = node;
    const form: Expression = table[type]?.(node) ?? {
      kind: "block",
      items: children(node),
      conditional: BRANCHES.test(type),
    };
    if (form === NOTHING) return form;
    form.start ??= node.startIndex;
    form.end ??= node.endIndex;
    return form;
  }
  return { translate, children, field: (node, field) => translate(node.childForFieldName(field)) };
}

export function partsOf(node: Node | null | undefined): Node[] {
  return (node?.namedChildren ?? []).filter((child) => child.type !== "comment");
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
