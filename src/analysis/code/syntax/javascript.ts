import type { Node } from "web-tree-sitter";
import {
  assign,
  block,
  concat,
  type Expression,
  list,
  member,
  NOTHING,
  name,
  text,
  translator,
  unescaped,
} from "./expression.ts";

const sequence = (node: Node): Expression => list(children(node));
const literal = (node: Node): Expression => text(unescaped(node.text));
const shorthand = (node: Node): Expression => ({ kind: "pair", key: node.text, value: name(node.text) });
const assignment = (node: Node): Expression => assign(field(node, "left"), field(node, "right"));
const inner = (node: Node): Expression => translate(node.firstNamedChild);
const declaration = (node: Node): Expression => assign(field(node, "name"), functionOf(node));

const { translate, field, children } = translator(() => ({
  program: hoisted,
  statement_block: hoisted,
  identifier: (node) => name(node.text),
  import: () => name("require"),
  number: literal,
  property_identifier: literal,
  string_fragment: literal,
  escape_sequence: literal,
  string: (node) => text(unescaped(node.text.slice(1, -1))),
  template_string: (node) => concat(children(node)),
  regex: () => ({ kind: "module", name: "RegExp()" }),
  binary_expression: (node) => {
    const operands = [field(node, "left"), field(node, "right")];
    const operator = node.childForFieldName("operator")?.type ?? "";
    if (/^[=!]=|^[<>]=?$|^in/.test(operator)) return assign(NOTHING, block(operands));
    return operator === "+" ? concat(operands) : block(operands);
  },
  member_expression: (node) =>
    node.firstChild?.type === "this"
      ? name(`this.${node.lastChild?.text}`)
      : member(field(node, "object"), field(node, "property")),
  subscript_expression: (node) => member(field(node, "object"), field(node, "index")),
  array: sequence,
  object: sequence,
  array_pattern: sequence,
  object_pattern: sequence,
  pair,
  pair_pattern: pair,
  shorthand_property_identifier: shorthand,
  shorthand_property_identifier_pattern: shorthand,
  call_expression: (node) => call(node, "function"),
  new_expression: (node) => call(node, "constructor"),
  variable_declarator: (node) => assign(field(node, "name"), field(node, "value")),
  assignment_expression: assignment,
  assignment_pattern: assignment,
  augmented_assignment_expression: (node) =>
    assign(field(node, "left"), concat([field(node, "left"), field(node, "right")])),
  for_in_statement: (node) => ({
    kind: "block",
    items: [assign(field(node, "left"), block([field(node, "right"), NOTHING])), field(node, "body")],
    conditional: true,
  }),
  arrow_function: functionOf,
  function_expression: functionOf,
  function_declaration: declaration,
  generator_function_declaration: declaration,
  method_definition: (node) => assign(name(`this.${node.childForFieldName("name")?.text}`), functionOf(node)),
  class_declaration: (node) =>
    block([
      field(node, "body"),
      assign(name(node.childForFieldName("name")?.text ?? ""), name("this.constructor")),
    ]),
  return_statement: (node) => ({ kind: "return", value: block(children(node)) }),
  import_statement: imports,
  // TypeScript
  required_parameter: (node) => field(node, "pattern"),
  optional_parameter: (node) => field(node, "pattern"),
  as_expression: inner,
  satisfies_expression: inner,
}));

export const translateJavaScript: (node: Node) => Expression = translate;

function hoisted(node: Node): Expression {
  const isFunction = (item: Expression) => Number(item.kind === "assign" && item.value.kind === "function");
  return block(children(node).sort((a, b) => isFunction(b) - isFunction(a)));
}

function pair(node: Node): Expression {
  const key = node.childForFieldName("key")?.text.replace(/^["']|["']$/g, "") ?? "";
  return { kind: "pair", key, value: field(node, "value") };
}

function call(node: Node, calleeField: string): Expression {
  const given = node.childForFieldName("arguments");
  const args = given?.type === "template_string" ? [translate(given)] : children(given);
  return { kind: "call", callee: field(node, calleeField), args };
}

function functionOf(node: Node): Expression {
  const single = node.childForFieldName("parameter");
  const parameters = single ? [translate(single)] : children(node.childForFieldName("parameters"));
  const body = field(node, "body");
  const isExpression = node.childForFieldName("body")?.type !== "statement_block";
  return { kind: "function", parameters, body: isExpression ? { kind: "return", value: body } : body };
}

function imports(node: Node): Expression {
  const source: Expression = { kind: "call", callee: name("require"), args: [field(node, "source")] };
  return block(
    node.descendantsOfType("identifier").map((local) => {
      const original = local.parent?.type === "import_specifier" && local.parent.childForFieldName("name");
      return assign(name(local.text), original ? member(source, text(original.text)) : source);
    }),
  );
}
