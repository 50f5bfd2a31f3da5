import { formatOf, parserFor } from "../../collect/discover/formats/parse.ts";
import { ConfigValue } from "../../collect/discover/formats/value.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { JsonPath } from "../../model/json.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { decodeSaved, encodeText, type SavedText } from "../../platform/text/decode.ts";
import { Document, type Language, refusal } from "./document.ts";
import { Excerpts } from "./excerpts.ts";
import { jsonEditorFor } from "./json.ts";
import type { Edit } from "./text.ts";

/** Opens a config for editing in memory. `bytes` stands in for the file's content, as for a new file. */
export async function openEditable(
  file: string,
  bytes: Buffer = readRegularFile(file),
): Promise<EditableConfig> {
  const saved = decodeSaved(bytes);
  const format = formatOf(file, saved.text);
  if (format === "xml" || format === "shell") {
    throw new ToolwardError(
      "input",
      `Cannot edit ${file}: only JSON, TOML and YAML are edited.`,
      "Make the change by hand.",
    );
  }
  if (!encodeText(saved)?.equals(bytes)) throw refusal(file, "it has bytes that are no text in its encoding");
  let editor = jsonEditorFor(saved.text);
  if (format === "toml") editor = (await import("./toml.ts")).tomlEditor;
  if (format === "yaml") editor = (await import("./yaml.ts")).yamlEditorFor(saved.text);
  return new EditableConfig(bytes, saved, { file, parse: await parserFor(file, format), editor });
}

/** A config whose comments, order, layout, encoding and line ends survive edits. It never writes the file. */
export class EditableConfig {
  readonly file: string;
  readonly original: Buffer;
  readonly #saved: SavedText;
  readonly #language: Language;
  #excerpts: Excerpts;

  constructor(original: Buffer, saved: SavedText, language: Language) {
    this.file = language.file;
    this.original = original;
    this.#saved = saved;
    this.#language = language;
    this.#excerpts = new Excerpts(language, new Document(language, saved.text));
  }

  get text(): string {
    return this.#excerpts.text();
  }

  /** Only the values below `get([])` have offsets and places that hold in the whole text. */
  get(path: JsonPath): ConfigValue | undefined {
    const excerpt = this.#excerpts.around(path);
    if (!excerpt) return this.#joined().valueAt(path);
    const value = excerpt.document.valueAt(excerpt.inner(path));
    return value && new ConfigValue(value.node, path, value.source);
  }

  /**
   * Applies the edits in order: all of them, or none and a `ToolwardError`. They are also taken back,
   * and the result is false, when `isRight` does not like what they led to.
   */
  apply(edits: readonly Edit[], isRight: () => boolean = () => true): boolean {
    const excerpts = this.#excerpts;
    const undos: (() => void)[] = [];
    let isKept = false;
    try {
      for (const edit of edits) undos.push(this.#applyInExcerpt(edit) ?? this.#applyToWhole(edit));
      isKept = isRight();
      return isKept;
    } finally {
      if (!isKept) {
        for (const undo of undos.reverse()) undo();
        this.#excerpts = excerpts;
      }
    }
  }

  /** The new content, saved as the original was. */
  bytes(): Buffer {
    return this.#encoded(this.text);
  }

  /** What fails in an excerpt is left to the whole file, whose lines and paths an error has to name. */
  #applyInExcerpt(edit: Edit): (() => void) | undefined {
    const excerpt = this.#excerpts.around(edit.path.slice(0, -1));
    try {
      return excerpt && this.#applyTo(excerpt.document, { ...edit, path: excerpt.inner(edit.path) });
    } catch (error) {
      if (error instanceof ToolwardError) return undefined;
      throw error;
    }
  }

  #applyToWhole(edit: Edit): () => void {
    const whole = this.#joined();
    this.#excerpts = new Excerpts(this.#language, whole);
    return this.#applyTo(whole, edit);
  }

  /** Gives the way to take the edit back. */
  #applyTo(document: Document, edit: Edit): () => void {
    const { text, root } = document;
    const undo = (): void => void Object.assign(document, { text, root });
    try {
      document.apply(edit);
      this.#encoded(document.text);
      return undo;
    } catch (error) {
      undo();
      throw error;
    }
  }

  #joined(): Document {
    const { text } = this;
    if (text !== this.#excerpts.whole.text)
      this.#excerpts = new Excerpts(this.#language, new Document(this.#language, text));
    return this.#excerpts.whole;
  }

  #encoded(text: string): Buffer {
    const bytes = encodeText({ ...this.#saved, text });
    if (!bytes) throw refusal(this.file, "its encoding cannot hold the new text");
    return bytes;
  }
}
