import {
  type Command,
  type CommandArgument,
  forEachChild,
  type ParameterExpansionPart,
  type ParsedScript,
  parseRegion,
  type Redirection,
  type SyntaxNode,
  type WordPart,
} from "unbash";
import {
  assign,
  block,
  concat,
  type Expression,
  list,
  member,
  NOTHING,
  name,
  type Parsed,
  sequence,
  text,
} from "./expression.ts";

/** Each may make the parser read to the end of the text again. */
const MAX_RESTARTS = 200;
/** A word is read once more for each substitution around it. */
const MAX_REREADS = 10;
/** Substitutions and here-documents can cost time by the square of their number. A long script has hundreds. */
const NESTED = /[$<>]\(|<</g;
const MAX_NESTED = 4_000;
const DECLARES = /^(?:export|local|declare|typeset|readonly|unset)$/;

const silent = (items: Expression[]): Expression => assign(NOTHING, block(items));

export function parseShell(code: string): Parsed {
  if ((code.match(NESTED)?.length ?? 0) > MAX_NESTED)
    throw new RangeError("The code is too complex to parse.");
  // Every character keeps its offset.
  const source = code.replaceAll("\\\r\n", " \\\n").replaceAll("\r\n", " \n");
  const translation = new Translation(MAX_REREADS * source.length + 100_000);
  const items: Expression[] = [];
  for (let start = 0; start < source.length && items.length < MAX_RESTARTS; ) {
    const script = parseRegion(source, start, source.length);
    items.push(translation.of(script));
    start = restartOf(script, source);
  }
  return { program: block(items), hasError: translation.hasError };
}

/** The parser stops at a stray word, and an unclosed quote takes in the rest. Neither may hide what follows. */
function restartOf({ commands, errors, pos }: ParsedScript, source: string): number {
  const at = errors?.at(-1)?.pos ?? source.length;
  const isRestUnread = at >= (commands.at(-1)?.end ?? pos) || /["'`]/.test(source.charAt(at));
  return isRestUnread
    ? Math.max(at, pos) + (/^\w+/.exec(source.slice(at, at + 10))?.[0].length ?? 1)
    : source.length;
}

class Translation {
  hasError = false;
  /** Between escaped backticks, offsets are those of a decoded copy. */
  #hasOffsets = true;
  #charactersLeft: number;

  constructor(maxCharacters: number) {
    this.#charactersLeft = maxCharacters;
  }

  of = (node: SyntaxNode | undefined): Expression => {
    if (node?.type === "Word") this.#charactersLeft -= node.end - node.pos;
    if (this.#charactersLeft < 0) throw new RangeError("The code is too complex to parse.");
    const form = node ? this.#formOf(node) : NOTHING;
    return node && form !== NOTHING && form.start === undefined ? this.#at(form, node.pos, node.end) : form;
  };

  #at(form: Expression, start: number | undefined, end: number): Expression {
    return this.#hasOffsets ? Object.assign(form, { start, end }) : form;
  }

  #formOf(node: SyntaxNode): Expression {
    switch (node.type) {
      case "Script":
        return this.#script(node);
      case "Statement":
        return this.of(node.command);
      case "Pipeline":
        return { kind: "pipeline", stages: node.commands.map(this.of) };
      case "Command":
        return this.#redirected(this.#command(node), node.redirects);
      case "Redirected":
        return this.#redirected(this.of(node.command), node.redirects);
      case "Assignment": {
        const value = this.of(node.value);
        return assign(name(node.name), node.append ? concat([name(node.name), value]) : value);
      }
      case "ArrayValue":
        return list(node.elements.map(this.of));
      case "For":
      case "Select": {
        const values = list(node.wordlist?.map(this.of) ?? []);
        return block([assign(name(node.name.value), block([values, NOTHING])), this.of(node.body)]);
      }
      case "If":
      case "Case":
      case "While":
        return { kind: "block", items: this.#children(node), conditional: true };
      case "Function":
        return assign(name(`${node.name.value}()`), {
          kind: "function",
          parameters: [..."123456789"].map(name),
          body: this.of(node.body),
        });
      case "TestCommand":
      case "ArithmeticCommand":
        return silent(this.#children(node));
      case "Word":
        return /[$`(]/.test(node.text) && node.parts ? this.#joined(node.parts) : text(node.value);
      case "DoubleQuoted":
      case "LocaleString":
        return this.#joined(node.parts);
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return text(node.value);
      case "BraceExpansion":
      case "ExtendedGlob":
        return sequence([...this.#children(node), text(node.text)]);
      case "SimpleExpansion":
        return name(node.text.slice(1));
      case "ArithmeticWord":
        return node.parts ? this.#joined(node.parts) : name(node.value);
      case "ParameterExpansion":
        return this.#expansion(node);
      case "ProcessSubstitution":
        return { kind: "pair", key: "<()", value: this.of(node.script) };
      default:
        return block(this.#children(node));
    }
  }

  #children(node: SyntaxNode): Expression[] {
    const items: Expression[] = [];
    forEachChild(node, (child) => void items.push(this.of(child)));
    return items;
  }

  #joined(parts: readonly WordPart[]): Expression {
    return concat(parts.map(this.of));
  }

  #script({ commands, errors, source }: ParsedScript): Expression {
    const hadOffsets = this.#hasOffsets;
    this.hasError ||= errors !== undefined;
    this.#hasOffsets &&= source === undefined;
    const items = commands.map(this.of);
    this.#hasOffsets = hadOffsets;
    return block(items);
  }

  #command({ name: program, prefix, args, redirects, pos, end }: Command): Expression {
    const settings = prefix.filter(({ type }) => type === "Assignment").map(this.of);
    // `$(< file)` stands for the file's content.
    const isRead = !program && settings.length === 0 && redirects[0]?.operator === "<";
    if (!program)
      return this.#at(isRead ? { kind: "command", words: [text("cat")] } : block(settings), pos, end);
    if (program.text === "[" || DECLARES.test(program.text)) return silent(args.map(this.of));
    const words = [program, ...args].map((each) => this.#argument(each));
    const command = this.#at({ kind: "command", words }, pos, (args.at(-1) ?? program).end);
    return settings.length > 0 ? this.#at(block([...settings, command]), pos, end) : command;
  }

  #argument(node: CommandArgument): Expression {
    return node.type === "Word" ? this.of(node) : concat([text(`${node.name}=`), this.of(node.value)]);
  }

  /** `${A:-default}` may be either, and `${line#*=}` picks one entry's value; the other operators only trim. */
  #expansion(node: ParameterExpansionPart): Expression {
    const { operation } = node;
    const value = this.#at(name(node.parameter), node.pos, node.end);
    if (operation?.type === "Default" && /[-=]/.test(operation.operator) && operation.operand.text)
      return block([value, this.of(operation.operand)]);
    if (node.text.endsWith("#*=}")) return member(value, text("value"));
    return /\$\(|`/.test(node.text) ? sequence([...this.#children(node), value]) : value;
  }

  #redirected(command: Expression, redirects: readonly Redirection[]): Expression {
    return redirects.reduce((body, node) => {
      const operator = node.operator === "<>" ? ">" : node.operator;
      const descriptor = node.descriptor?.type === "FileDescriptor" ? `${node.descriptor.value}` : undefined;
      const target = this.#targetOf(node);
      const end = node.type === "HereDoc" ? (node.closing ?? node).end : node.end;
      const form: Expression = { kind: "redirect", body, operator, descriptor, target };
      return this.#at(form, body.start ?? node.pos, Math.max(end, body.end ?? 0));
    }, command);
  }

  #targetOf(node: Redirection): Expression {
    if (node.type !== "HereDoc") return this.of(node.target);
    const { body, delimiter } = node;
    const plain = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, "$1");
    return this.#at(body.parts ? this.#joined(body.parts) : text(plain), body.pos, body.end);
  }
}
