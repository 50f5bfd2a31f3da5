import { lookUp } from "../objects.ts";
import { type Call, type Closure, known, UNKNOWN, type Value } from "../value.ts";
import { assigned } from "./collections.ts";
import { type Context, fieldOf } from "./context.ts";

// Published code holds copies of libraries and of the compiler's helpers, often under names of one letter.
// They are known by the names of their members, which a minifier keeps.

const LIBRARY_CLASSES: [name: string, ...methods: string[]][] = [
  ["McpServer", "setToolRequestHandlers"],
  ["Protocol", "setRequestHandler", "assertCanSetRequestHandler"],
  ["Server", "getClientCapabilities", "assertRequestHandlerCapability"],
  ["FastMCP", "addTool", "addResourceTemplate", "embedded"],
  ["StreamableHTTPServerTransport", "handleRequest", "closeSSEStream"],
  ["StreamableHTTPServerTransport", "handlePostRequest", "validateSession"],
  ["SSEServerTransport", "handlePostMessage", "handleMessage", "sessionId"],
  ["ZodType", "_getOrReturnCtx", "safeParse"],
];
const MAX_HELPER_LENGTH = 900;

const helperKinds = new WeakMap<object, string>();

/** The library's class that a class of the code is a copy of. */
export function asLibraryClass({ flow }: Context, type: Value): Value | undefined {
  const isOwn = (method: string) => type.items?.some(({ key }) => key === method);
  const [name] = LIBRARY_CLASSES.find(([, ...methods]) => methods.every(isOwn)) ?? [];
  if (!name) return undefined;
  for (const { closure } of [type, ...(type.items ?? [])])
    if (closure) flow.markEvaluated(closure.definition);
  return library(name);
}

/** The result of a call of such a copy. */
export function bundledCall(context: Context, closure: Closure, call: Call): Value | undefined {
  return (
    zodCall(context, closure, call) ?? (closure.isClass ? undefined : helperCall(context, closure, call))
  );
}

/** zod 3 makes a type by `new T({ typeName: "ZodString" })`, and zod 4 its classes by `define("ZodString", init)`. */
function zodCall({ flow }: Context, { isClass }: Closure, { args }: Call): Value | undefined {
  const [first, second] = args;
  const name = isClass ? fieldOf(first, "typeName")?.text : second?.closure && first?.text;
  if (!name || !/^\$?Zod[A-Z]/.test(name)) return undefined;
  if (second?.closure) flow.markEvaluated(second.closure.definition);
  return isClass ? flow.invoke(library(name), args) : library(name);
}

function helperCall(context: Context, closure: Closure, { args }: Call): Value | undefined {
  const [first, second] = args;
  if (!first) return undefined;
  const isModule =
    first.module !== undefined || (first.isImported && !first.call) || lookUp(first, "__esModule");
  const generator = args.length > 2 ? args.at(-1) : undefined;
  if (!isModule && !generator?.closure) return undefined;
  const kind = helperKinds.get(closure.definition) ?? helperKind(context.sourceOf(closure));
  helperKinds.set(closure.definition, kind);
  if (kind === "async" && generator)
    return context.flow.invoke({ ...generator, self: first }, second?.items ?? []);
  if (kind === "export all" && second) return assigned(context, second, [first]);
  return kind === "import" && isModule ? first : undefined;
}

function library(name: string): Value {
  return { ...known(UNKNOWN), name, isImported: true };
}

function helperKind(source: string): string {
  if (source.length > MAX_HELPER_LENGTH) return "";
  if (/\.apply\([^;]*\)\)\.next\(\)/.test(source)) return "async";
  if (/__esModule|Object\.freeze\(/.test(source) && source.includes("default"))
    return /\.d\(\w+, ?\{ ?a:/.test(source) ? "" : "import";
  return /\bin\b.*"default".*hasOwnProperty/s.test(source) ? "export all" : "";
}
