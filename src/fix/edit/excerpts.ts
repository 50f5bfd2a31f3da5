import { childOf, type TreeNode } from "../../collect/discover/formats/tree.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { JsonPath } from "../../model/json.ts";
import { Document, type Language } from "./document.ts";
import { childrenInOrder, lineEndOf, type Stretch } from "./text.ts";
import { isSame } from "./verify.ts";

const LONGEST = 32_768;

/** A map or list of a file as a document of its own, so that an edit in it does not parse the whole file. */
export interface Excerpt {
  document: Document;
  /** A path in the file that leads through the excerpt, as a path in its document. */
  inner(path: JsonPath): JsonPath;
}

interface CutExcerpt extends Excerpt, Stretch {
  asCut: string;
}

/** The excerpts of one state of a file. They never overlap: each is the outermost on its path that can be cut. */
export class Excerpts {
  readonly #byNode = new Map<TreeNode, CutExcerpt | undefined>();
  readonly #language: Language;
  readonly #eol: string;
  readonly whole: Document;

  constructor(language: Language, whole: Document) {
    this.#language = language;
    this.#eol = lineEndOf(whole.text);
    this.whole = whole;
  }

  /** The excerpt that holds the value at `path`. */
  around(path: JsonPath): Excerpt | undefined {
    let node = this.whole.root;
    for (const [index, step] of path.entries()) {
      node = childOf(node, step);
      if (!node || node.kind === "scalar") break;
      if (!this.#byNode.has(node)) this.#byNode.set(node, this.#cut(node, path.slice(0, index + 1)));
      const excerpt = this.#byNode.get(node);
      if (excerpt) return excerpt;
    }
    return undefined;
  }

  /** The file's text with the edited excerpts put back. */
  text(): string {
    const edited = [...this.#byNode.values()].flatMap((each) =>
      each && each.document.text !== each.asCut ? each : [],
    );
    let [text, position] = ["", 0];
    for (const { start, end, indent = "", document } of edited.sort((a, b) => a.start - b.start)) {
      const own = document.text.slice(this.#eol.length + indent.length, -this.#eol.length);
      text += this.whole.text.slice(position, start) + own;
      position = end;
    }
    return text + this.whole.text.slice(position);
  }

  #cut(node: TreeNode, path: JsonPath): CutExcerpt | undefined {
    const { text } = this.whole;
    const stretch = this.#language.editor.stretchOf?.(text, node, path);
    if (!stretch || stretch.end - stretch.start > Math.min(LONGEST, text.length / 2)) return undefined;
    const asCut = this.#eol + (stretch.indent ?? "") + text.slice(stretch.start, stretch.end) + this.#eol;
    try {
      const document = new Document(this.#language, asCut);
      if (!isSame(stretch.path.reduce(onlyChild, document.root), node)) return undefined;
      return {
        ...stretch,
        document,
        asCut,
        inner: (outer) => [...stretch.path, ...outer.slice(path.length)],
      };
    } catch (error) {
      if (error instanceof ToolwardError) return undefined;
      throw error;
    }
  }
}

function onlyChild(node: TreeNode | undefined, step: string | number): TreeNode | undefined {
  return node && node.kind !== "scalar" && childrenInOrder(node).length === 1
    ? childOf(node, step)
    : undefined;
}
