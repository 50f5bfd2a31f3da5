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

const { translate, field, children } = translator(() => ({
  word: (node) => text(node.text.replace(/\\(.)/gs, "$1")),
  number: (node) => text(node.text),
  raw_string: (node) => text(node.text.slice(1, -1)),
  ansi_c_string: (node) => text(unescaped(node.text.slice(2, -1))),
  string: (node) => interpolated(node, 1),
  heredoc_body: (node) => interpolated(node, 0),
  concatenation: (node) => concat(children(node)),
  array: (node) => list(children(node)),
  variable_name: (node) => name(node.text),
  special_variable_name: (node) => name(node.text),
  subscript: (node) => field(node, "name"),
  // `${A:-default}` may be either, and `${line#*=}` picks one entry's value; the other operators only trim.
  expansion: (node) => {
    if (/^\$\{\w+:?[-=]/.test(node.text)) return block(children(node));
    const value = translate(node.firstNamedChild);
    return node.text.endsWith("#*=}") ? member(value, text("value")) : value;
  },
  variable_assignment: (node) => {
    const [target, value] = [field(node, "name"), field(node, "value")];
    return assign(target, node.child(1)?.type === "+=" ? concat([target, value]) : value);
  },
  for_statement: (node) => {
    const values = list(node.childrenForFieldName("value").map(translate));
    return block([assign(field(node, "variable"), block([values, NOTHING])), field(node, "body")]);
  },
  function_definition: (node) =>
    assign(name(`${node.childForFieldName("name")?.text}()`), {
      kind: "function",
      parameters: [..."123456789"].map(name),
      body: field(node, "body"),
    }),
  test_command: (node) => assign(NOTHING, block(children(node))),
  pipeline: (node) => ({ kind: "pipeline", stages: children(node) }),
  command: (node) => {
    const words = [field(node, "name"), ...node.childrenForFieldName("argument").map(translate)];
    const settings = node.namedChildren.filter(({ type }) => type === "variable_assignment").map(translate);
    const command = redirected({ kind: "command", words, start: node.startIndex, end: node.endIndex }, node);
    return settings.length > 0 ? block([...settings, command]) : command;
  },
  redirected_statement: (node) => redirected(field(node, "body"), node),
  command_substitution: (node) =>
    node.childForFieldName("redirect")
      ? redirected(block([{ kind: "command", words: [text("cat")] }]), node)
      : block(children(node)),
  process_substitution: (node) => ({ kind: "pair", key: "<()", value: block(children(node)) }),
}));

export const translateShell: (node: Node) => Expression = translate;

/** The text between the expansions is not all in nodes of its own. */
function interpolated(node: Node, quoteLength: number): Expression {
  const { text: source, startIndex } = node;
  const literal = (start: number, end: number) =>
    text(source.slice(start, end).replace(/\\([$`"\\])/g, "$1"));
  const parts: Expression[] = [];
  let position = quoteLength;
  for (const child of node.namedChildren.filter(({ type }) => !type.endsWith("_content"))) {
    const start = child.startIndex - startIndex + child.text.search(/\S/);
    parts.push(literal(position, start), translate(child));
    position = child.endIndex - startIndex;
  }
  parts.push(literal(position, source.length - quoteLength));
  return concat(parts.filter((part) => part.kind !== "text" || part.text !== ""));
}

function redirected(body: Expression, node: Node): Expression {
  return node.namedChildren.filter(({ type }) => type.endsWith("_redirect")).reduce(withRedirect, body);
}

function withRedirect(body: Expression, node: Node): Expression {
  const operator = node.children.find(({ isNamed }) => !isNamed)?.type ?? "";
  const descriptor = node.childForFieldName("descriptor")?.text;
  const attach = (target: Expression, words: Expression[] = []) =>
    onLastCommand(body, (last) => ({
      kind: "redirect",
      body: last.kind === "command" ? { ...last, words: [...last.words, ...words] } : last,
      operator,
      descriptor,
      target,
      start: last.start,
      end: node.endIndex,
    }));
  if (node.type === "herestring_redirect") return attach(translate(node.lastNamedChild));
  if (node.type === "file_redirect") {
    const [target = NOTHING, ...words] = node.childrenForFieldName("destination").map(translate);
    return attach(target, words);
  }
  // The rest of a here-document's first line is parsed as a part of it.
  const part = (type: string) => node.namedChildren.find((child) => child.type === type);
  const fed = redirected(attach(translate(part("heredoc_body"))), node);
  const piped = part("pipeline");
  return piped ? { kind: "pipeline", stages: [fed, translate(piped)] } : block([fed, field(node, "right")]);
}

/** The grammar hangs the redirection in `a && b > file` on the whole list. */
function onLastCommand(body: Expression, change: (last: Expression) => Expression): Expression {
  const changed = (items: Expression[]) => items.with(-1, onLastCommand(items.at(-1) ?? NOTHING, change));
  if (body.kind === "pipeline") return { ...body, stages: changed(body.stages) };
  const isList = body.kind === "block" && body.items.length > 0 && body.items.at(-1)?.end === body.end;
  return isList && body.items[0]?.start === body.start
    ? { ...body, items: changed(body.items) }
    : change(body);
}
