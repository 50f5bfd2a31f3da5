import type { SinkKind } from "../../../model/server-code.ts";
import { secretFileIn } from "../malware/indicators.ts";
import type { Call, Value } from "../value.ts";
import { type Argument, type Context, type Handler, type Library, methodOf, optionOf } from "./context.ts";
import { CONTAINED, has, lacking, NO_DOT_DOT } from "./hazards.ts";

type Kind = SinkKind & `file-${string}`;

const FS = "^(?:graceful-)?fs\\b[\\w./-]*\\.";
const fs = (functions: string, others: string): RegExp =>
  new RegExp(`${FS}(?:${functions})(?:Sync)?$|${others}`);

const onFirst =
  (kind: Kind): Handler =>
  (context, [path], call) =>
    void touched(context, kind, path ?? optionOf(call, /^(?:path|file|filename)$/));

/** What reads, writes and deletes files. */
export const FILES: Library = [
  [
    fs(
      "readFile|readJson|readJSON|readdir|opendir|createReadStream",
      "^(?:Bun\\.file|Deno\\.read\\w+|os\\.(?:listdir|scandir|walk)|glob\\.i?glob|pandas\\.read_(?!sql)\\w+|PIL\\.Image\\.open|(?:fitz|pymupdf|pdfplumber)\\.open|openpyxl\\.load_workbook|docx\\.Document|\\w+\\.PdfReader|xlsx\\.readFile|sharp)$",
    ),
    onFirst("file-read"),
  ],
  [
    fs(
      "writeFile|appendFile|outputFile|writeJson|writeJSON|createWriteStream|mkdir|ensureDir|truncate|chmod",
      "^(?:Bun\\.write|Deno\\.write\\w+|os\\.(?:makedirs|mkdir|chmod))$|\\.(?:to_csv|to_excel|savefig|toFile|extractall)$|^(?:PIL|docx|openpyxl|pptx)\\..*\\.save$",
    ),
    onFirst("file-write"),
  ],
  [
    fs(
      "unlink|rm|rmdir|remove|emptyDir",
      "^(?:os\\.(?:remove|unlink|rmdir)|shutil\\.rmtree|rimraf(?:\\.\\w+)?)$",
    ),
    onFirst("file-delete"),
  ],
  [
    fs(
      "copyFile|cp|copy|rename|move|symlink",
      "^(?:shutil\\.(?:copy\\w*|move)|os\\.(?:rename|replace|symlink))$",
    ),
    (context, [from, to]) => {
      touched(context, "file-read", from);
      return void touched(context, "file-write", to);
    },
  ],
  [
    fs("open", "^(?:(?:io|codecs|aiofiles|gzip|tarfile|anyio)\\.)?open(?:_file)?$|^zipfile\\.ZipFile$"),
    (context, [path, mode], call) =>
      void touched(context, kindOf(mode, call), path ?? optionOf(call, /^file$/)),
  ],
  [
    /\.(?:screenshot|pdf)$/,
    (context, _, call) => void (optionOf(call, /^path$/) && onFirst("file-write")(context, [], call)),
  ],
  // Those of pathlib, which are known by their names alone.
  [/\.(?:read_text|read_bytes|iterdir|r?glob|write_text|write_bytes|touch|mkdir|unlink|rmdir|open)$/, onPath],
];

function kindOf(mode: Value | undefined, call: Call): Kind {
  return /^[rbt]*[wax+]/.test((mode ?? optionOf(call, /^mode$/))?.text ?? "") ? "file-write" : "file-read";
}

function onPath(context: Context, [mode]: Value[], call: Call): Value | undefined {
  const { receiver } = call;
  const method = methodOf(call);
  const isPath =
    receiver &&
    !receiver.items &&
    (method.includes("_") || !receiver.isImported || /^pathlib/.test(call.name));
  if (!isPath || !context.flow.place.path.endsWith(".py")) return undefined;
  if (/^(?:write|touch|mkdir)/.test(method)) touched(context, "file-write", receiver);
  else if (/^(?:unlink|rmdir)$/.test(method)) touched(context, "file-delete", receiver);
  else touched(context, method === "open" ? kindOf(mode, call) : "file-read", receiver);
  return context.flow.unknown();
}

export function noteSensitiveFiles(context: Context, text: string): void {
  if (!secretFileIn(text)) return;
  for (const word of text.split(/[\s"']+/).filter(secretFileIn))
    context.reaches("files", word.replace(/^(?:.*\$\{\w+\}|~|\$HOME|@)\/*(?=.)/, ""));
}

function isConfined({ cleared, before }: Argument): boolean {
  return has(cleared, CONTAINED) || has(cleared, lacking("/")) || (before !== "" && has(cleared, NO_DOT_DOT));
}

function touched(context: Context, sink: Kind, path?: Value): void {
  context.reaches("sinks", sink);
  noteSensitiveFiles(context, path?.text ?? "");
  for (const argument of context.argumentsIn(path)) {
    // Files that the caller does not name are mostly caches, logs and temporary ones.
    const isMakingFolder = /#parent/.test(argument.detail);
    if (sink !== "file-read" && !isMakingFolder && !/tmp|temp|cache|log/i.test(argument.before))
      context.changes(sink);
    if (isConfined(argument)) continue;
    const wrongCheck = context.noted(argument, "prefix-without-separator", "unresolved-path");
    context.report(argument, { class: "path-traversal", sink, wrongCheck });
  }
}
