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

const ignored = (): Expression => NOTHING;
const identifier = (node: Node): Expression => name(node.text);
const fragment = (node: Node): Expression => text(unescaped(node.text));
const inner = (node: Node): Expression => translate(partsOf(node)[0]);
const last = (node: Node): Expression => translate(node.lastNamedChild);
const array = (node: Node): Expression => list(children(node));
const object = (node: Node): Expression => dictionary(children(node));
const entry = (node: Node): Expression => pair(keyOf(node.childForFieldName("key")), field(node, "value"));
const shorthand = (node: Node): Expression => pair(node.text, name(node.text));
const textOf = (node: Node, part: string): string => node.childForFieldName(part)?.text ?? "";
const exported = (key: string, value: Expression): Expression =>
  assign(member(name("exports"), text(key)), value);
const spread = (node: Node): Expression => ({
  kind: "spread",
  value: inner(node),
  isNamed: node.parent?.type.startsWith("object") ?? false,
});
const conditional = (node: Node): Expression =>
  branch(field(node, "condition"), field(node, "consequence"), field(node, "alternative"));
const repeated = (node: Node): Expression => ({
  kind: "loop",
  target: NOTHING,
  source: NOTHING,
  body: sequence([field(node, "condition"), field(node, "body"), field(node, "increment")]),
});
const declared =
  (translation: (node: Node) => Expression) =>
  (node: Node): Expression =>
    assign(name(textOf(node, "name")), translation(node), "block");

const { translate, field, children } = translator(() => ({
  program: (node) => sequence(hoisted(node)),
  statement_block: (node) => ({ kind: "sequence", items: hoisted(node), isScope: true }),
  expression_statement: inner,
  parenthesized_expression: inner,
  template_substitution: inner,
  await_expression: inner,
  yield_expression: inner,
  else_clause: inner,
  sequence_expression: (node) => sequence(children(node)),
  identifier,
  this: identifier,
  super: identifier,
  import: () => ({ kind: "builtin", name: "require" }),
  number: (node) => literal(Number(node.text)),
  true: () => literal(true),
  false: () => literal(false),
  null: () => literal(null),
  undefined: () => literal(null),
  string_fragment: fragment,
  escape_sequence: fragment,
  string: (node) => text(unescaped(node.text.slice(1, -1))),
  template_string: (node) => concat(children(node)),
  regex: (node) => builtin("RegExp", [text(textOf(node, "pattern")), text(textOf(node, "flags"))]),
  unary_expression: unary,
  binary_expression: (node) => binary(textOf(node, "operator"), field(node, "left"), field(node, "right")),
  update_expression: (node) => assign(field(node, "argument"), NOTHING),
  ternary_expression: conditional,
  member_expression: (node) => member(field(node, "object"), text(textOf(node, "property"))),
  subscript_expression: (node) => member(field(node, "object"), field(node, "index")),
  array,
  object,
  array_pattern: array,
  object_pattern: object,
  pair: entry,
  pair_pattern: entry,
  shorthand_property_identifier: shorthand,
  shorthand_property_identifier_pattern: shorthand,
  object_assignment_pattern: (node) =>
    pair(textOf(node, "left"), assign(name(textOf(node, "left")), field(node, "right"))),
  spread_element: spread,
  rest_pattern: spread,
  call_expression: call,
  new_expression: (node) => ({
    kind: "call",
    callee: field(node, "constructor"),
    args: children(node.childForFieldName("arguments")),
    style: "new",
  }),
  lexical_declaration: (node) => variables(node, "block"),
  variable_declaration: (node) => variables(node, "function"),
  assignment_expression: (node) => ({ ...assign(field(node, "left"), field(node, "right")), yields: true }),
  assignment_pattern: (node) => assign(field(node, "left"), field(node, "right")),
  augmented_assignment_expression: (node) => {
    const target = field(node, "left");
    const value = binary(textOf(node, "operator").slice(0, -1), target, field(node, "right"));
    return { ...assign(target, value), yields: true };
  },
  if_statement: conditional,
  switch_statement: switchOf,
  for_statement: (node) => sequence([field(node, "initializer"), counted(node) ?? repeated(node)]),
  while_statement: repeated,
  do_statement: repeated,
  for_in_statement: (node) => {
    const source = field(node, "right");
    return {
      kind: "loop",
      target: assign(field(node, "left"), NOTHING, "block"),
      source: textOf(node, "operator") === "in" ? builtin("Object.getOwnPropertyNames", [source]) : source,
      body: field(node, "body"),
    };
  },
  try_statement: (node) =>
    sequence([
      {
        kind: "try",
        body: field(node, "body"),
        handlers: node.childrenForFieldName("handler").map(translate),
      },
      field(node, "finalizer"),
    ]),
  catch_clause: (node) => ({
    kind: "sequence",
    items: [assign(field(node, "parameter"), builtin("Error", []), "block"), field(node, "body")],
    isScope: true,
  }),
  return_statement: (node) => ({ kind: "return", value: children(node)[0] ?? literal(null) }),
  throw_statement: (node) => sequence([inner(node), { kind: "exit", how: "throw" }]),
  break_statement: () => ({ kind: "exit", how: "break" }),
  continue_statement: () => ({ kind: "exit", how: "continue" }),
  labeled_statement: (node) => ({ kind: "loop", target: NOTHING, body: field(node, "body") }),
  arrow_function: (node) => ({ ...functionOf(node), receiver: undefined }),
  function_expression: functionOf,
  generator_function: functionOf,
  function_declaration: declared(functionOf),
  generator_function_declaration: declared(functionOf),
  method_definition: (node) => pair(keyOf(node.childForFieldName("name")), functionOf(node)),
  class: classOf,
  class_declaration: declared(classOf),
  import_statement: imports,
  export_statement: exportOf,
  // TypeScript
  required_parameter: parameter,
  optional_parameter: parameter,
  as_expression: inner,
  satisfies_expression: inner,
  non_null_expression: inner,
  type_assertion: last,
  abstract_class_declaration: declared(classOf),
  enum_declaration: declared((node) =>
    dictionary(
      partsOf(node.childForFieldName("body")).map((each, index) =>
        each.type === "enum_assignment"
          ? pair(keyOf(each.childForFieldName("name")), field(each, "value"))
          : pair(keyOf(each), literal(index)),
      ),
    ),
  ),
  internal_module: declared(namespaceOf),
  interface_declaration: ignored,
  type_alias_declaration: ignored,
  ambient_declaration: ignored,
  function_signature: ignored,
}));

export const translateJavaScript: (node: Node) => Expression = translate;

function hoisted(node: Node): Expression[] {
  const rank = (item: Expression) => {
    if (item.kind === "import") return 1;
    return item.kind === "assign" && item.declares && item.value.kind === "function" && item.value.name
      ? 0
      : 2;
  };
  return children(node).sort((a, b) => rank(a) - rank(b));
}

function keyOf(node: Node | null): string | Expression {
  return node?.type === "computed_property_name"
    ? inner(node)
    : (node?.text.replace(/^["']|["']$/g, "") ?? "");
}

function variables(node: Node, declares: "block" | "function"): Expression {
  return sequence(
    partsOf(node).map((each) => {
      const value = each.childForFieldName("value");
      const stored = assign(field(each, "name"), value ? translate(value) : literal(null), declares);
      return { ...stored, start: each.startIndex, end: each.endIndex };
    }),
  );
}

function unary(node: Node): Expression {
  const [operator, value] = [textOf(node, "operator"), field(node, "argument")];
  if (operator === "!") return not(value);
  if (operator === "void") return sequence([value, literal(null)]);
  if (operator === "typeof") return builtin("typeof", [value]);
  if (operator === "-" && value.kind === "literal") return literal(-Number(value.value));
  return { kind: "block", items: [value, NOTHING], isNumber: true };
}

function binary(operator: string, left: Expression, right: Expression): Expression {
  if (operator === "+") return concat([left, right]);
  if (/^(?:&&|\|\||\?\?)$/.test(operator)) return logical(operator === "&&" ? "and" : "or", left, right);
  if (operator === "instanceof") return builtin("isinstance", [left, right]);
  if (/^[=!]=|^[<>]=?$|^in$/.test(operator)) return comparison(operator, left, right);
  return { kind: "block", items: [left, right], isNumber: true };
}

function call(node: Node): Expression {
  const given = node.childForFieldName("arguments");
  const callee = field(node, "function");
  if (given?.type === "template_string")
    return { kind: "call", callee, args: [translate(given)], style: "tag" };
  const isSuper = callee.kind === "name" && callee.name === "super";
  return {
    kind: "call",
    callee: isSuper ? member(callee, text("constructor")) : callee,
    args: children(given),
  };
}

/** `for (let i = 0; i < list.length; i++)` goes over the list's indexes. */
function counted(node: Node): Expression | undefined {
  const test = field(node, "condition");
  if (test.kind !== "compare" || test.left.kind !== "name" || test.right.kind !== "member") return undefined;
  const target = assign(test.left, NOTHING, "block");
  return { kind: "loop", target, source: builtin("indexes", [test.right.object]), body: field(node, "body") };
}

/** An empty case shares the next one's body. Other falling through is not followed. */
function switchOf(node: Node): Expression {
  const all: Parameters<typeof cases>[1] = [];
  let values: Expression[] = [];
  for (const each of partsOf(node.childForFieldName("body"))) {
    const items = each.childrenForFieldName("body").map(translate);
    const isDefault = each.type === "switch_default";
    if (!isDefault) values.push(field(each, "value"));
    if (items.length === 0) continue;
    all.push({ values: isDefault ? [] : values, body: sequence(items) });
    values = [];
  }
  return { kind: "loop", target: NOTHING, body: cases(field(node, "value"), all) };
}

function parameter(node: Node): Expression {
  const [target, value] = [field(node, "pattern"), node.childForFieldName("value")];
  return value ? assign(target, translate(value)) : target;
}

function functionOf(node: Node): Of<"function"> {
  const single = node.childForFieldName("parameter");
  const all = single ? [single] : partsOf(node.childForFieldName("parameters"));
  const body = node.childForFieldName("body");
  const items: Expression[] =
    body?.type === "statement_block" ? hoisted(body) : [{ kind: "return", value: translate(body) }];
  const own = textOf(node, "name");
  // TypeScript stores a constructor's `private` parameters.
  const stored = (own === "constructor" ? all : [])
    .filter((each) => /^(?:private|public|protected|readonly)\s/.test(each.text))
    .map((each) => assign(member(name("this"), text(textOf(each, "pattern"))), field(each, "pattern")));
  return {
    kind: "function",
    parameters: all.map(translate).filter((each) => each.kind !== "name" || each.name !== "this"),
    body: sequence([...stored, ...items]),
    name: own,
    receiver: "this",
    isGetter: node.type === "method_definition" && node.children.some(({ type }) => type === "get"),
    start: node.startIndex,
    end: node.endIndex,
  };
}

function classOf(node: Node): Expression {
  const heritage = node.namedChildren.find(({ type }) => type === "class_heritage")?.firstNamedChild;
  const base = heritage?.type === "extends_clause" ? heritage.firstNamedChild : heritage;
  const members: Expression[] = [];
  const fields: Expression[] = [];
  let decorators: Expression[] = [];
  for (const each of partsOf(node.childForFieldName("body"))) {
    const key = keyOf(each.childForFieldName("name") ?? each.childForFieldName("property"));
    const has = (word: string) => each.children.some(({ type }) => type === word);
    if (each.type === "decorator") decorators.push(inner(each));
    else if (each.type === "method_definition" && !has("set")) {
      members.push(pair(key, decorators.reduce(decorated, functionOf(each))));
      decorators = [];
    } else if (each.type === "class_static_block") members.push(pair("static", field(each, "body")));
    else if (each.childForFieldName("value") && typeof key === "string") {
      const value = field(each, "value");
      if (has("static")) members.push(pair(key, value));
      else fields.push(assign(member(name("this"), text(key)), value));
    }
  }
  return {
    kind: "class",
    bases: base && base.type !== "implements_clause" ? [translate(base)] : [],
    members,
    fields: { kind: "function", parameters: [], body: sequence(fields), receiver: "this" },
  };
}

function namespaceOf(node: Node): Expression {
  const body = node.childForFieldName("body");
  const members = partsOf(body)
    .flatMap((each) => each.childForFieldName("declaration") ?? [])
    .flatMap((each) => (each.type === "lexical_declaration" ? partsOf(each) : each))
    .map((each) => pair(textOf(each, "name"), field(each, "name")));
  return { kind: "sequence", items: [...hoisted(body ?? node), dictionary(members)], isScope: true };
}

function decorated(method: Expression, callee: Expression): Expression {
  return { kind: "call", callee, args: [method], style: "decorator" };
}

function specifierIn(node: Node): string {
  return node.descendantsOfType("string").at(0)?.text.slice(1, -1) ?? "";
}

function imports(node: Node): Expression {
  if (node.child(1)?.type === "type") return NOTHING;
  const names = node.descendantsOfType("identifier").flatMap((local): [string, string?][] => {
    const { parent } = local;
    if (parent?.type === "import_clause") return [[local.text, "default"]];
    if (parent?.type !== "import_specifier") return [[local.text]];
    return local.id === parent.lastNamedChild?.id ? [[local.text, textOf(parent, "name")]] : [];
  });
  return { kind: "import", specifier: specifierIn(node), names };
}

/** A module's variables are its exports too, so only other names need storing. */
function exportOf(node: Node): Expression {
  const declaration = node.childForFieldName("declaration");
  const isDefault = node.children.some(({ type }) => type === "default");
  if (declaration && !isDefault) return translate(declaration);
  if (declaration)
    return sequence([translate(declaration), exported("default", name(textOf(declaration, "name")))]);
  if (isDefault) return exported("default", field(node, "value"));
  const names = node
    .descendantsOfType("export_specifier")
    .map((each): [string, string] => [each.lastNamedChild?.text ?? "", textOf(each, "name")]);
  if (!node.childForFieldName("source"))
    return block(names.map(([key, local]) => exported(key, name(local))));
  const namespace = node.descendantsOfType("namespace_export")[0]?.lastNamedChild?.text;
  return {
    kind: "import",
    specifier: specifierIn(node),
    names: names.length > 0 ? names : [[namespace ?? "*"]],
  };
}
