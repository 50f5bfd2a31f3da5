import type { Node } from "web-tree-sitter";
import {
  assign,
  block,
  branch,
  builtin,
  cases,
  comparison,
  concat,
  dictionary,
  type Expression,
  list,
  literal,
  logical,
  member,
  NOTHING,
  name,
  not,
  type Of,
  pair,
  partsOf,
  sequence,
  text,
  translator,
  unescaped,
} from "./expression.ts";

/** `Literal["a"]` is read as the call `Literal("a")`, which keeps its arguments. */
const GENERIC_TYPE = /^(?:\w+\.)?(?:Literal|Annotated|Optional|Union|List|Sequence|Set)$/;
const BINDING = /^@(?:staticmethod|classmethod|property)\b/;
const THROW: Expression = { kind: "exit", how: "throw" };

const inner = (node: Node): Expression => translate(partsOf(node)[0]);
const items = (node: Node): Expression => list(children(node));
const statements = (node: Node): Expression => sequence(children(node));
const textOf = (node: Node, part: string): string => node.childForFieldName(part)?.text ?? "";
const local = (target: Expression, value: Expression): Of<"assign"> => assign(target, value, "function");
const keyOf = (key: string): string => (key === "__init__" ? "constructor" : key);
const number = (node: Node): Expression => literal(Number(node.text));
const outer = (node: Node): Expression => ({ kind: "outer", names: partsOf(node).map((each) => each.text) });
const definition = (node: Node): Expression => local(name(nameOf(node)), defined(node));
const spread =
  (isNamed: boolean) =>
  (node: Node): Expression => ({ kind: "spread", value: inner(node), isNamed });

const { translate, field, children } = translator(() => ({
  module: statements,
  pass_statement: () => NOTHING,
  block: statements,
  expression_statement: inner,
  parenthesized_expression: inner,
  await: inner,
  else_clause: (node) => field(node, "body"),
  identifier: (node) => name(node.text),
  dotted_name: (node) => dotted(node.text),
  integer: number,
  float: number,
  true: () => literal(true),
  false: () => literal(false),
  none: () => literal(null),
  string,
  concatenated_string: (node) => concat(children(node)),
  unary_operator: (node) => (/^-\d+$/.test(node.text) ? number(node) : inner(node)),
  binary_operator: (node) => binary(textOf(node, "operator"), field(node, "left"), field(node, "right")),
  boolean_operator: (node) =>
    logical(textOf(node, "operator") === "and" ? "and" : "or", field(node, "left"), field(node, "right")),
  not_operator: (node) => not(inner(node)),
  comparison_operator: (node) => {
    const [left = NOTHING, right = NOTHING, ...others] = children(node);
    const test = comparison(node.childrenForFieldName("operators")[0]?.type ?? "", left, right);
    return others.length > 0 ? logical("and", test, comparison("<", right, block(others))) : test;
  },
  conditional_expression: (node) => {
    const [consequence = NOTHING, test = NOTHING, alternative] = children(node);
    return branch(test, consequence, alternative);
  },
  attribute: (node) => member(field(node, "object"), text(keyOf(textOf(node, "attribute")))),
  subscript,
  list: items,
  tuple: items,
  set: items,
  expression_list: items,
  pattern_list: items,
  tuple_pattern: items,
  list_pattern: items,
  dictionary: (node) => dictionary(children(node)),
  pair: (node) => {
    const key = field(node, "key");
    return pair(key.kind === "text" ? key.text : key, field(node, "value"));
  },
  keyword_argument: (node) => pair(textOf(node, "name"), field(node, "value")),
  list_splat: spread(false),
  list_splat_pattern: spread(false),
  dictionary_splat: spread(true),
  dictionary_splat_pattern: spread(true),
  call: (node) => {
    const [callee, given] = [field(node, "function"), node.childForFieldName("arguments")];
    if (callee.kind === "name" && callee.name === "super") return callee;
    return {
      kind: "call",
      callee,
      args: given?.type === "argument_list" ? children(given) : [translate(given)],
    };
  },
  assignment: (node) => ({ ...local(field(node, "left"), field(node, "right")), yields: true }),
  augmented_assignment: (node) => {
    const target = field(node, "left");
    return assign(target, binary(textOf(node, "operator").slice(0, -1), target, field(node, "right")));
  },
  named_expression: (node) => ({ ...local(field(node, "name"), field(node, "value")), yields: true }),
  as_pattern: (node) => local(translate(node.lastNamedChild?.firstNamedChild), inner(node)),
  global_statement: outer,
  nonlocal_statement: outer,
  if_statement: (node) =>
    [node, ...node.childrenForFieldName("alternative")].reduceRight(
      (rest: Expression, each) =>
        each.type === "else_clause"
          ? translate(each)
          : branch(field(each, "condition"), field(each, "consequence"), rest),
      NOTHING,
    ),
  match_statement: (node) =>
    cases(
      field(node, "subject"),
      partsOf(node.childForFieldName("body")).map((each) => ({
        values: patternsIn(each.firstNamedChild),
        body: field(each, "consequence"),
      })),
    ),
  for_statement: (node) => ({ ...loop(node, field(node, "body")), otherwise: field(node, "alternative") }),
  while_statement: (node) => ({
    kind: "loop",
    target: NOTHING,
    source: NOTHING,
    body: sequence([field(node, "condition"), field(node, "body")]),
    otherwise: field(node, "alternative"),
  }),
  try_statement: (node) => {
    const clauses = (type: string) => node.namedChildren.filter((each) => each.type === type).map(translate);
    const body = sequence([field(node, "body"), ...clauses("else_clause")]);
    return sequence([
      { kind: "try", body, handlers: clauses("except_clause") },
      ...clauses("finally_clause"),
    ]);
  },
  with_statement: statements,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  default_parameter: parameter,
  typed_default_parameter: parameter,
  typed_parameter: parameter,
  type: (node) => union(node.firstNamedChild),
  generic_type: (node) => {
    const isList = /^(?:list|set|tuple)$/.test(node.firstNamedChild?.text ?? "");
    const args = children(node.lastNamedChild);
    return isList ? builtin("List", args) : { kind: "call", callee: inner(node), args };
  },
  lambda: (node) => functionOf(node, { kind: "return", value: field(node, "body") }),
  function_definition: definition,
  class_definition: definition,
  decorated_definition: definition,
  return_statement: (node) => ({ kind: "return", value: children(node)[0] ?? literal(null) }),
  yield: (node) => ({ kind: "return", value: inner(node), continues: true }),
  raise_statement: (node) => sequence([...children(node), THROW]),
  assert_statement: (node) => branch(inner(node), NOTHING, THROW),
  break_statement: () => ({ kind: "exit", how: "break" }),
  continue_statement: () => ({ kind: "exit", how: "continue" }),
  import_statement: (node) => sequence(node.childrenForFieldName("name").flatMap(moduleImports)),
  import_from_statement: (node) => {
    const names = node.childrenForFieldName("name").map(aliased);
    return {
      kind: "import",
      specifier: textOf(node, "module_name"),
      names: names.length > 0 ? names : [["*"]],
    };
  },
}));

export const translatePython: (node: Node) => Expression = translate;

function dotted(path: string): Expression {
  const [first = "", ...keys] = path.split(".");
  return keys.reduce((object, key) => member(object, text(key)), name(first));
}

function string(node: Node): Expression {
  const prefix = node.firstChild?.text ?? "";
  const parts = node.namedChildren.slice(1, -1).map((child) => {
    if (child.type !== "interpolation") {
      const written = /r/i.test(prefix) ? child.text : unescaped(child.text);
      return text(/f/i.test(prefix) ? written.replace(/([{}])\1/g, "$1") : written);
    }
    const value = field(child, "expression");
    if (child.text.endsWith("!r}")) return builtin("repr", [value]);
    return /:[\d.,]*[df]\}$/.test(child.text) ? builtin("float", [value]) : value;
  });
  return parts.length > 1 ? concat(parts) : (parts[0] ?? text(""));
}

function binary(operator: string, left: Expression, right: Expression): Expression {
  if (operator === "%")
    return {
      kind: "call",
      callee: member(left, text("format")),
      args: right.kind === "list" ? right.items : [right],
    };
  if (operator === "-" || operator === "//") return { kind: "block", items: [left, right], isNumber: true };
  return concat(operator === "/" ? [left, text("/"), right] : [left, right]);
}

function subscript(node: Node): Expression {
  const [object, keys] = [node.childForFieldName("value"), node.childrenForFieldName("subscript")];
  const value = translate(object);
  if (object?.type !== "call" && GENERIC_TYPE.test(object?.text ?? ""))
    return { kind: "call", callee: value, args: keys.map(union) };
  if (keys[0]?.type !== "slice") return member(value, translate(keys[0]));
  const bounds = children(keys[0]);
  const args = keys[0].text.startsWith(":") ? [literal(0), ...bounds] : bounds;
  return { kind: "call", callee: member(value, text("slice")), args };
}

function union(node: Node | null): Expression {
  const isUnion = node?.type === "union_type" || node?.type === "binary_operator";
  return isUnion ? builtin("Union", partsOf(node).map(union)) : translate(node);
}

/** None for a pattern that takes anything. One that takes a value apart may or may not fit. */
function patternsIn(node: Node | null): Expression[] {
  if (!node || /^[a-z_]\w*$/.test(node.text)) return [];
  if (/^(?:case|union)_pattern$/.test(node.type)) return partsOf(node).flatMap(patternsIn);
  return [node.type.endsWith("_pattern") ? NOTHING : translate(node)];
}

function loop(node: Node, body: Expression): Of<"loop"> {
  return { kind: "loop", target: local(field(node, "left"), NOTHING), source: field(node, "right"), body };
}

function comprehension(node: Node): Expression {
  const [body, ...clauses] = partsOf(node);
  return clauses.reduceRight(
    (rest: Expression, each) =>
      each.type === "if_clause"
        ? branch(inner(each), rest, { kind: "exit", how: "continue" })
        : loop(each, rest),
    translate(body),
  );
}

function parameter(node: Node): Expression {
  const target = inner(node);
  return target.kind === "spread"
    ? target
    : { ...assign(target, field(node, "value")), type: field(node, "type") };
}

function functionOf(node: Node, body: Expression): Of<"function"> {
  const parameters = partsOf(node.childForFieldName("parameters")).filter(
    ({ type }) => !type.endsWith("separator"),
  );
  const first = body.kind === "sequence" ? body.items[0] : undefined;
  return {
    kind: "function",
    parameters: parameters.map(translate),
    body,
    name: textOf(node, "name"),
    doc: first?.kind === "text" ? first.text.trim() : undefined,
    receiver: "instance",
    start: node.startIndex,
    end: node.endIndex,
  };
}

function nameOf(node: Node): string {
  return textOf(node.childForFieldName("definition") ?? node, "name");
}

/** A function or a class, after its decorators. */
function defined(node: Node): Expression {
  if (node.type === "class_definition") return classOf(node);
  const plain = node.childForFieldName("definition");
  if (!plain) return functionOf(node, field(node, "body"));
  const decorators = node.namedChildren.filter(({ type }) => type === "decorator");
  // These say how the function itself is bound, whatever lies between.
  const binds = (each: Node) => Number(BINDING.test(each.text));
  return decorators.sort((a, b) => binds(a) - binds(b)).reduceRight(decorated, defined(plain));
}

function decorated(value: Expression, each: Node): Expression {
  const word = each.text.slice(1).trim();
  if (value.kind === "function") {
    if (word === "staticmethod") return { ...value, receiver: undefined };
    if (word === "classmethod") return { ...value, receiver: "class" };
    if (/^(?:functools\.)?(?:cached_)?property$/.test(word)) return { ...value, isGetter: true };
  }
  const { startIndex: start, endIndex: end } = each;
  return { kind: "call", callee: inner(each), args: [value], style: "decorator", start, end };
}

function classOf(node: Node): Expression {
  const members: Expression[] = [];
  const parameters: Expression[] = [];
  for (const each of partsOf(node.childForFieldName("body"))) {
    const stored = each.firstNamedChild;
    if (/^@\w+\.setter/.test(stored?.type === "decorator" ? stored.text : "")) continue;
    if (each.type.endsWith("_definition")) members.push(pair(keyOf(nameOf(each)), defined(each)));
    else if (stored?.type === "assignment") {
      const [key, value, type] = [textOf(stored, "left"), field(stored, "right"), field(stored, "type")];
      if (value !== NOTHING) members.push(pair(key, value));
      if (type !== NOTHING) parameters.push({ ...assign(name(key), value), type });
    } else if (stored?.type !== "string") members.push(pair("", translate(each)));
  }
  return {
    kind: "class",
    bases: children(node.childForFieldName("superclasses")).filter(({ kind }) => kind !== "pair"),
    members: members.filter((each) => each.kind !== "pair" || each.key !== "" || each.value !== NOTHING),
    fields: { kind: "function", parameters, body: NOTHING, name: nameOf(node) },
  };
}

function aliased(node: Node): [string, string] {
  const original = (node.childForFieldName("name") ?? node).text;
  return [textOf(node, "alias") || original, original];
}

/** `import a.b` loads both, and names the first. */
function moduleImports(node: Node): Expression[] {
  const [alias, specifier] = aliased(node);
  const [first = ""] = specifier.split(".");
  if (alias !== specifier || first === specifier) return [{ kind: "import", specifier, names: [[alias]] }];
  return [
    { kind: "import", specifier, names: [] },
    { kind: "import", specifier: first, names: [[first]] },
  ];
}
