import { wordSet } from "../../platform/text/names.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { pathOfUri, resourcesOf } from "../support/paths.ts";

/** Families wide enough that a loose label, such as `text/plain` for JSON, is no mismatch. */
const FAMILIES: { name: string; extensions: ReadonlySet<string>; types: RegExp }[] = [
  {
    name: "a program",
    extensions: wordSet("exe dll so dylib msi scr apk jar"),
    types: /executable|msdownload|msdos|sharedlib|msi|java-archive|android/,
  },
  {
    name: "a script",
    extensions: wordSet("sh bash ps1 bat cmd vbs js mjs py"),
    types: /^text\/|script|x-sh|python|x-bat/,
  },
  {
    name: "text",
    extensions: wordSet("txt md json yaml yml toml xml csv log html env pem key"),
    types: /^text\/|json|xml|yaml|toml|csv|markdown|pem|excel/,
  },
  { name: "an image", extensions: wordSet("png jpg jpeg gif webp bmp ico"), types: /^image\// },
  {
    name: "sound or video",
    extensions: wordSet("mp3 wav ogg flac mp4 mov webm"),
    types: /^(?:audio|video)\/|ogg/,
  },
  { name: "a PDF", extensions: wordSet("pdf"), types: /pdf/ },
  { name: "an archive", extensions: wordSet("zip tar gz tgz 7z rar"), types: /zip|tar|compressed|rar/ },
];

export const rule: Rule = {
  id: "mime-mismatch",
  category: "resource",
  severity: "low",
  title: "A resource's MIME type is at odds with its URI",
  why: "Clients and people decide by the label how to treat the content, so a wrong one can pass a program or instructions off as something harmless.",
  fix: "Look at the resource before you attach it. Its author should correct `mimeType`.",
  details:
    "Fires when the file extension and the MIME type belong to different families, such as an image and text. It is medium for a program or script under another label. `application/octet-stream`, and unknown extensions, are not reported.",
  cwe: [451],

  *server(server) {
    for (const { kind, name, mimeType } of resourcesOf(server)) {
      if (typeof mimeType !== "string" || /^$|octet-stream/i.test(mimeType)) continue;
      // Without a slash before it, the ending of a web address is a domain such as `.sh`.
      const path = /^https?:/i.test(name) ? pathOfUri(name).replace(/^[^/]*/, "") : pathOfUri(name);
      const extension = /\.(\w{2,5})$/.exec(path)?.[1]?.toLowerCase() ?? "";
      const family = FAMILIES.find(({ extensions }) => extensions.has(extension));
      if (!family || family.types.test(mimeType.toLowerCase())) continue;
      yield {
        subject: { kind, name },
        severity: /program|script/.test(family.name) ? "medium" : "low",
        message: `The URI of this ${kind} names ${family.name}, but its MIME type says otherwise.`,
        field: "mimeType",
        evidence: `${shortened(name, 160)} (${shortened(mimeType, 60)})`,
      };
    }
  },
};
