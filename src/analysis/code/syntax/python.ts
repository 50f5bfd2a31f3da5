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

const SELF = /^(?:self|cls)$/;

const sequence = (node: Node): Expression => list(children(node));
const loop = (node: Node): Expression => assign(field(node, "left"), block([field(node, "right"), NOTHING]));
/** The loops come first, since they bind the names that the body uses. */
const comprehension = (node: Node): Expression => block(children(node).reverse());
const withDefault = (node: Node): Expression => assign(field(node, "name"), field(node, "value"));

const { translate, field, children } = translator(() => ({
  identifier: (node) => name(node.text),
  integer: (node) => text(node.text),
  string: (node) => {
    const isRaw = /r/i.test(node.firstChild?.text ?? "");
    const part = (child: Node) =>
      child.type === "interpolation"
        ? field(child, "expression")
        : text(isRaw ? child.text : unescaped(child.text));
    return concat(node.namedChildren.slice(1, -1).map(part));
  },
  concatenated_string: (node) => concat(children(node)),
  binary_operator: (node) => {
    const [left, right] = [field(node, "left"), field(node, "right")];
    const operator = node.childForFieldName("operator")?.type;
    if (operator === "%")
      return {
        kind: "call",
        callee: member(left, text("format")),
        args: right.kind === "list" ? right.items : [right],
      };
    return concat(operator === "/" ? [left, text("/"), right] : [left, right]);
  },
  comparison_operator: (node) => assign(NOTHING, block(children(node))),
  attribute: (node) => {
    const key = node.childForFieldName("attribute")?.text ?? "";
    const object = field(node, "object");
    return object.kind === "name" && SELF.test(object.name) ? name(`this.${key}`) : member(object, text(key));
  },
  subscript: (node) => member(field(node, "value"), field(node, "subscript")),
  list: sequence,
  tuple: sequence,
  set: sequence,
  dictionary: sequence,
  expression_list: sequence,
  pattern_list: sequence,
  tuple_pattern: sequence,
  pair: (node) => {
    const key = node.childForFieldName("key");
    if (key?.type !== "string") return block(children(node));
    return { kind: "pair", key: key.text.slice(1, -1), value: field(node, "value") };
  },
  keyword_argument: (node) => ({
    kind: "pair",
    key: node.firstChild?.text ?? "",
    value: field(node, "value"),
  }),
  call: (node) => {
    const given = node.childForFieldName("arguments");
    const args = given?.type === "argument_list" ? children(given) : [translate(given)];
    return { kind: "call", callee: field(node, "function"), args };
  },
  assignment: (node) => assign(field(node, "left"), field(node, "right")),
  augmented_assignment: (node) =>
    assign(field(node, "left"), concat([field(node, "left"), field(node, "right")])),
  named_expression: (node) => block([withDefault(node), field(node, "name")]),
  as_pattern: (node) =>
    assign(translate(node.lastNamedChild?.firstNamedChild), translate(node.firstNamedChild)),
  for_statement: (node) => ({
    kind: "block",
    items: [loop(node), field(node, "body"), field(node, "alternative")],
    conditional: true,
  }),
  for_in_clause: loop,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  default_parameter: withDefault,
  typed_default_parameter: withDefault,
  typed_parameter: (node) => translate(node.firstNamedChild),
  lambda: (node) => functionOf(node, { kind: "return", value: field(node, "body") }),
  function_definition: (node) => assign(field(node, "name"), functionOf(node, field(node, "body"))),
  class_definition: (node) =>
    block([asMembers(field(node, "body")), assign(field(node, "name"), name("this.__init__"))]),
  return_statement: (node) => ({ kind: "return", value: block(children(node)) }),
  yield: (node) => ({ kind: "return", value: block(children(node)) }),
  import_statement: (node) => imports(node, ""),
  import_from_statement: (node) => imports(node, `${node.childForFieldName("module_name")?.text}.`),
}));

export const translatePython: (node: Node) => Expression = translate;

function functionOf(node: Node, body: Expression): Expression {
  const all = children(node.childForFieldName("parameters"));
  return {
    kind: "function",
    parameters: all.filter((each) => each.kind !== "name" || !SELF.test(each.name)),
    body,
  };
}

/** All objects of a file share one set of members. */
function asMembers(body: Expression): Expression {
  if (body.kind === "block") return block(body.items.map(asMembers));
  return body.kind === "assign" && body.target.kind === "name"
    ? { ...body, target: name(`this.${body.target.name}`) }
    : body;
}

function imports(node: Node, prefix: string): Expression {
  return block(
    node.childrenForFieldName("name").map((imported) => {
      const original = (imported.childForFieldName("name") ?? imported).text;
      const local = imported.childForFieldName("alias")?.text ?? original;
      return assign(name(local), { kind: "module", name: prefix + original });
    }),
  );
}
