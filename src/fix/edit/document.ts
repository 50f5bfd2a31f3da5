import { childOf, SyntaxProblem, type Tree, type TreeNode } from "../../collect/discover/formats/tree.ts";
import { ConfigValue, SourceText } from "../../collect/discover/formats/value.ts";
import { ToolwardError } from "../../model/errors.ts";
import { formatPath, type JsonPath } from "../../model/json.ts";
import type { Edit, FormatEditor, Value } from "./text.ts";
import { isSameExceptAt } from "./verify.ts";

/** How one file is read and changed. */
export interface Language {
  file: string;
  parse(text: string): Tree;
  editor: FormatEditor;
}

/** A text with its tree. Each edit parses it again, and throws unless nothing else changed its meaning. */
export class Document {
  text: string;
  root: TreeNode | undefined;
  readonly #language: Language;

  constructor(language: Language, text: string) {
    this.#language = language;
    this.text = text;
    this.root = this.#rootOf(text, "");
  }

  valueAt(path: JsonPath): ConfigValue | undefined {
    const source = new SourceText(this.#language.file, this.text);
    return this.root && new ConfigValue(this.root, [], source).get(...path);
  }

  apply(edit: Edit): void {
    const before = this.root;
    if (edit.kind === "remove") this.#remove(edit.path);
    else if (edit.kind === "set") this.#set(edit.path, edit.value);
    else this.#insert(edit.path, edit.value, edit.index);
    if (!isSameExceptAt(before, this.root, edit)) {
      throw refusal(
        this.#language.file,
        `${formatPath(edit.path)} cannot be changed without changing something else`,
      );
    }
  }

  #set(path: JsonPath, value: Value): void {
    const [step] = path.slice(-1);
    const parent = this.nodeAt(path.slice(0, -1));
    const node = this.nodeAt(path);
    const isContainer = parent !== undefined && parent.kind !== "scalar";
    if (isContainer && node)
      this.#update(this.#language.editor.replace({ text: this.text, parent, node, path }, value));
    else if (isContainer) this.#update(this.#language.editor.add(this.text, parent, path, value));
    else if (typeof step !== "string" || this.valueAt(path.slice(0, -1)))
      throw refusal(this.#language.file, `${formatPath(path)} has no place in it`);
    else if (path.length > 1) this.#set(path.slice(0, -1), { [step]: value });
    else this.#update(this.#language.editor.add(this.text, undefined, path, value));
  }

  #insert(path: JsonPath, value: Value, index: number | undefined): void {
    const list = this.valueAt(path)?.node;
    if (list === undefined) this.#set(path, [value]);
    else if (list.kind !== "list") throw refusal(this.#language.file, `${formatPath(path)} is not a list`);
    else
      this.#update(
        this.#language.editor.add(
          this.text,
          list,
          [...path, Math.min(index ?? Infinity, list.items.length)],
          value,
        ),
      );
  }

  #remove(path: JsonPath): void {
    const [parent, node] = [this.nodeAt(path.slice(0, -1)), this.nodeAt(path)];
    if (!node || !parent || parent.kind === "scalar") return;
    const length = this.text.length;
    this.#update(this.#language.editor.remove({ text: this.text, parent, node, path }));
    // With the last of a repeated key gone, the one before it would count.
    if (parent.kind === "map" && this.text.length < length) this.#remove(path);
  }

  nodeAt(path: JsonPath): TreeNode | undefined {
    return path.reduce(childOf, this.root);
  }

  #update(text: string): void {
    this.root = this.#rootOf(text, "after the change, ");
    this.text = text;
  }

  #rootOf(text: string, when: string): TreeNode | undefined {
    const { file, parse } = this.#language;
    try {
      return parse(text).root;
    } catch (error) {
      if (!(error instanceof SyntaxProblem)) throw error;
      const { line } = new SourceText(file, text).locate(error.offset);
      throw refusal(file, `${when}at line ${line}, ${error.message}`);
    }
  }
}

export function refusal(file: string, cause: string): ToolwardError {
  return new ToolwardError(
    "input",
    `Cannot edit ${file}: ${cause}.`,
    "Make the change by hand. The file was left as it is.",
  );
}
