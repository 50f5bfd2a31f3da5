import MarkdownIt, { type Token } from "markdown-it";

export type BlockToken = Pick<Token, "type" | "tag" | "level" | "map" | "content" | "info">;

/** The library's own tokens take a third of its time to construct, and its block rules only assign to them. */
class PlainState extends MarkdownIt.StateBlock {
  override push(type: string, tag: string, nesting: Token["nesting"]): Token {
    if (nesting < 0) this.level--;
    const { level } = this;
    const token = {
      type,
      tag,
      level,
      map: null,
      content: "",
      info: "",
      markup: "",
      hidden: false,
      children: null,
    };
    if (nesting > 0) this.level++;
    this.tokens.push(token as Token);
    return token as Token;
  }
}

/** Reads the blocks of a text and not their content. An indent, a comment or a link's definition hides no line. */
export function createBlockParser(...disabled: string[]): (text: string) => BlockToken[] {
  const parser = new MarkdownIt("commonmark");
  parser.disable(["code", "reference", "html_block", "inline", "text_join", ...disabled]);
  parser.block.State = PlainState;
  return (text) => parser.parse(text, {});
}

/** Where each line begins, as the parser counts them. */
export function lineStartsOf(text: string): number[] {
  const starts = [0];
  const plain = text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
  for (let at = plain.indexOf("\n"); at >= 0; at = plain.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
