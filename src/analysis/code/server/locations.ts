import { both } from "../facts.ts";
import { cleared, isUnknown, joined, known, UNKNOWN, type Value } from "../value.ts";
import { about, type Library, partOf } from "./context.ts";
import { CONTAINED, lacking, NO_DOT_DOT, NO_LEADING_DASH, RELATIVE, RESOLVED } from "./hazards.ts";
import { isText, same } from "./strings.ts";

const NONE = known("");
const ABSOLUTE = RESOLVED | NO_LEADING_DASH;
const PATH = "(?:(?:os\\.|posix|nt)?path(?:\\.posix|\\.win32|/posix)?|pathe|upath)";
const path = (functions: string): RegExp => new RegExp(`^${PATH}\\.(?:${functions})$`);

/** What makes paths and URLs, and takes them apart. */
export const LOCATIONS: Library = [
  [path("join"), (_, args, { name }) => pathOf(args, name.startsWith("os.") ? 0 : RESOLVED)],
  [path("normalize|normpath"), (_, args) => pathOf(args, RESOLVED)],
  [path("resolve|abspath|realpath"), (_, args) => pathOf(args, ABSOLUTE)],
  [path("expanduser|expandvars|normcase|toNamespacedPath"), (_, [text = NONE]) => same(text)],
  [/^fs\b.*\.realpath(?:Sync)?(?:\.native)?$/, (_, [text = NONE]) => pathOf([text], ABSOLUTE)],
  [
    path("relative|relpath"),
    (_, args, { name }) => pathOf([args[name.endsWith("relpath") ? 0 : 1] ?? NONE], RELATIVE | RESOLVED),
  ],
  [path("commonpath"), (_, [paths = NONE]) => partOf(paths, "parent")],
  [path("commonprefix"), (context, [paths = NONE]) => void context.note(paths, "prefix-without-separator")],
  [path("dirname"), (_, [text = NONE]) => partOf(text, "parent")],
  [path("basename"), (_, [text = NONE]) => baseName(text)],
  [path("extname"), (_, [text = NONE]) => cleared(partOf(text, "extension"), lacking("/."))],
  [path("splitext|parse|split"), (_, [text = NONE]) => partOf(text)],
  [
    /^(?:pathlib|anyio)\.(?:Pure)?(?:Posix|Windows)?Path$/,
    (_, args) => ({ ...pathOf(args, 0), name: "pathlib.Path()", isImported: true }),
  ],
  [/\.(?:joinpath|with_name)$/, (_, args, { receiver = NONE }) => pathOf([receiver, ...args], 0)],
  [
    /\.resolve$/,
    (_, args, { receiver }) =>
      receiver && args.length === 0 && isText(receiver) ? pathOf([receiver], ABSOLUTE) : undefined,
  ],
  [/\.safe_join$/, (_, args) => pathOf(args, CONTAINED)],
  [/Path\.home$|^os\.homedir$/, () => known("~")],
  [
    /^(?:os\.tmpdir|tempfile\.(?:gettempdir|mkdtemp)|fs\b.*\.mkdtemp(?:Sync)?)$/,
    () => known(`/tmp/${UNKNOWN}`),
  ],
  // An absolute address takes the place of the base.
  [
    /^(?:url\.)?URL$/,
    ({ flow }, [url = NONE, base]) => {
      // It throws on what has no scheme.
      if (!base) flow.paths.facts = both(flow.paths.facts, about(url, NO_LEADING_DASH));
      return resolved(url, base);
    },
  ],
  [/^urllib\.parse\.urljoin$/, (_, [base, url = NONE]) => resolved(url, base)],
  [
    /^(?:url\.parse|urllib\.parse\.url(?:parse|split|unparse)|(?:httpx|yarl)\.URL|pydantic\.\w*Url)$/,
    (_, [url = NONE]) => same(url),
  ],
];

export function baseName(text: Value): Value {
  return cleared(partOf(text, "name"), lacking("/") | NO_DOT_DOT);
}

function pathOf(parts: Value[], bits: number): Value {
  return cleared(joined(parts, "/"), bits);
}

function resolved(url: Value, base?: Value): Value {
  if (!base || /^\w+:/.test(url.text)) return same(url);
  return isUnknown(url)
    ? known(base.text + url.text, [...base.taints, ...url.taints])
    : joined([base, url], "/");
}
