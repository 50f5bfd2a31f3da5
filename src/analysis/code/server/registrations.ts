import { isObject } from "../../../model/json.ts";
import { lookUp } from "../objects.ts";
import { type Call, constant, known, type Value } from "../value.ts";
import {
  type Context,
  type Dispatcher,
  fieldOf,
  type Library,
  optionOf,
  type Registration,
  textOf,
  wholeOf,
} from "./context.ts";
import { SchemaReader } from "./schemas.ts";

const SCHEMA_KEYS = [
  "inputSchema",
  "input_schema",
  "parameters",
  "schema",
  "paramsSchema",
  "argsSchema",
  "args",
  "input",
];
const HANDLER_KEYS = [
  "execute",
  "handler",
  "handle",
  "callback",
  "cb",
  "run",
  "call",
  "invoke",
  "fn",
  "func",
  "run_tool",
  "createTask",
];

/** How the SDKs and frameworks are told of tools. */
export const REGISTRATIONS: Library = [
  [
    /(?:^|\.)(?:(?:mcp_)?[tT]ool|(?:register|add|define)(?:App)?Tool(?:Task)?|(?:add|register)_tool|Tool\.from_function)(?:\(\))?$/,
    registered,
  ],
  [
    /\.addTools$/,
    (context, [tools], call) =>
      void tools?.items?.map((each) => registered(context, [each], { ...call, args: [each] })),
  ],
  [
    /\.setRequestHandler$/,
    (context, [schema, ...rest]) =>
      dispatches(context, requestMethod(context, schema), "request", rest.at(-1)),
  ],
  [
    /\.call_tool\(\)$/,
    (context, [handler]) => dispatches(context, "tools/call", "name-and-arguments", handler),
  ],
  [
    /\.list_tools\(\)$/,
    (context, [handler]) => dispatches(context, "tools/list", "name-and-arguments", handler),
  ],
  [
    /\.Server$/,
    (context, _, call) => {
      dispatches(context, "tools/call", "context-and-params", optionOf(call, /^on_call_tool$/));
      dispatches(context, "tools/list", "context-and-params", optionOf(call, /^on_list_tools$/));
      return undefined;
    },
  ],
  [
    /validator\(\)$/,
    ({ validators }, [method], { callee }) => {
      if (method?.closure) validators.set(method.closure, callee?.call?.args.map(({ text }) => text) ?? []);
      return undefined;
    },
  ],
  [
    /^(?:valibot|zod\b[\w./]*)\.parse(?:Async)?$|^@sinclair\/typebox\b.*\.(?:Parse|Decode|Cast)$/,
    (context, [receiver, ...args], call) =>
      args.length > 0 ? parsed(context, args, { ...call, receiver }) : undefined,
  ],
  [
    /^(?:@hapi\/)?joi\b.*\.validate$/,
    (context, args, call) => {
      const { flow } = context;
      const value = parsed(context, args, call);
      return (
        value &&
        flow.dictionary([
          { ...value, key: "value" },
          { ...flow.unknown(), key: "error" },
        ])
      );
    },
  ],
  [/^(?:joi|yup)\b.*\.(?:validate\w*|cast)$|\.TypeAdapter\(\)\.validate_python$/, parsed],
  [/^RefinementCtx\.addIssue$/, ({ flow }) => void flow.paths.leave("throw")],
  [/\.(?:(?:safeP|p)arse(?:Async)?|model_validate|parse_obj)$/, parsed],
];

/** Remembers an object with the members of a tool. */
export function noteLookalike(context: Context, object: Value): void {
  const parts = fieldOf(object, "name")
    ? object
    : (fieldOf(object, "definition", "tool", "schema", "metadata") ?? object);
  const name = textOf(fieldOf(parts, "name"));
  if (!name || context.run || !fieldOf(parts, "description") || !fieldOf(parts, ...SCHEMA_KEYS)) return;
  const handler = handlerOf(context, object);
  if (handler || (fieldOf(parts, "inputSchema") && !context.lookalikes.has(name)))
    context.lookalikes.set(name, { ...described(context, parts), handler });
}

/** The parts of a tool's definition. */
export function described({ flow, lookalikes }: Context, object?: Value): Registration {
  const field = (...keys: string[]) => {
    const key = keys.find((each) => fieldOf(object, each));
    return object && key ? flow.member(object, constant(key)) : undefined;
  };
  const name = textOf(field("name"));
  const place = lookalikes.get(name ?? "")?.place ?? flow.place;
  return {
    name,
    description: field("description"),
    schema: field(...SCHEMA_KEYS),
    annotations: field("annotations"),
    place,
  };
}

/** The function under any decorators that keep its name. */
export function unwrapped(handler: Value): Value {
  const inner = handler.fields?.get("__wrapped__");
  return inner ? unwrapped({ ...inner, self: handler.self ?? inner.self }) : handler;
}

/** From here on the run knows that the value fits the schema. */
export function noteSchema(context: Context, schema: Value, value?: Value): void {
  const [argument] = context.argumentsIn(value);
  if (!argument || !value) return;
  const isWhole = !value.items || value.items.every(({ key }) => key === "**");
  const root = isWhole ? wholeOf(argument.detail) : wholeOf(argument.detail).replace(/\.[^.]*$/, "");
  context.run?.schemas.push([root, new SchemaReader(context).read(schema)]);
}

function handlerOf({ flow }: Context, object?: Value): Value | undefined {
  const key = HANDLER_KEYS.find((each) => object && lookUp(object, each)?.value.closure);
  return object && key ? flow.member(object, constant(key)) : undefined;
}

function registered(context: Context, _: Value[], call: Call): Value | undefined {
  // In `tool(options)(handler)`, the first call has the options.
  const earlier = call.name.endsWith("()") ? (call.callee?.call?.args ?? []) : [];
  const args = [...earlier, ...call.args].filter(({ literal }) => literal !== null);
  const isPython = context.flow.place.path.endsWith(".py");
  const tool = isPython ? fromPython(context, args) : fromJavaScript(context, args, call);
  if (!tool) return undefined;
  context.registrations.push({ ...tool, place: context.flow.place });
  return isPython ? tool.handler : context.flow.unknown();
}

function isFunction({ closure, name }: Value): boolean {
  return closure !== undefined || name === "bound";
}

function fromPython(context: Context, args: Value[]): Registration | undefined {
  const options = context.flow.dictionary(args.filter(({ key }) => key));
  const handler = args.findLast((arg) => isFunction(arg) && /^(?:fn|func|handler|)$/.test(arg.key ?? ""));
  if (!handler) return void noteLookalike(context, options);
  const definition = unwrapped(handler).closure?.definition;
  const name = fieldOf(options, "name") ?? args.find((arg) => !arg.key && !isFunction(arg));
  const parts = described(context, options);
  const description = parts.description ?? known(definition?.doc ?? "");
  return { ...parts, name: name ? textOf(name) : definition?.name, description, handler };
}

function fromJavaScript(context: Context, all: Value[], call: Call): Registration | undefined {
  const args = all.filter(({ isImported, name = "" }) => !(isImported && /Server\b/.test(name)));
  const objects = args.filter(
    (arg) => !isFunction(arg) && (arg.isDictionary || /zod/i.test(arg.call?.name ?? "")),
  );
  const [name, description] = args.filter((arg) => !isFunction(arg) && !objects.includes(arg));
  // A library may have wrapped the handler, to trace or limit it.
  const last = args.at(-1);
  const wrapped = last && !objects.includes(last) ? last.call?.args.findLast(isFunction) : undefined;
  const given = args.findLast(isFunction) ?? handlerOf(context, objects.at(-1)) ?? wrapped;
  // `server.tool(name, description, shape, annotations, handler)` has no object of options.
  if (name && /\btool$/.test(call.name) && !fieldOf(objects[0], "inputSchema")?.items) {
    const annotations = objects.find(({ items }) => items?.some(({ key }) => key?.endsWith("Hint")));
    const schema = objects.find((each) => each !== annotations);
    const isTool = given ?? (args.length > 2 && schema);
    return isTool
      ? {
          name: textOf(name),
          description: description === last ? undefined : description,
          schema,
          annotations,
          handler: given,
          place: context.flow.place,
        }
      : undefined;
  }
  if (!given && !(name && objects[0])) return undefined;
  const parts = described(context, objects[0]);
  const own = call.style === "decorator" ? given?.closure?.definition.name : undefined;
  return { ...parts, name: name ? textOf(name) : (parts.name ?? own), handler: given };
}

function requestMethod(context: Context, schema?: Value): string | undefined {
  if (/\bCallToolRequest/.test(schema?.name ?? "") && !schema?.call) return "tools/call";
  if (/\bListToolsRequest/.test(schema?.name ?? "") && !schema?.call) return "tools/list";
  if (!schema?.call) return schema?.text;
  const { properties } = new SchemaReader(context).read(schema);
  const method = isObject(properties) && isObject(properties.method) ? properties.method.enum : undefined;
  return String(method);
}

export function dispatches(
  context: Context,
  method: string | undefined,
  style: Dispatcher["style"],
  handler?: Value,
): Value | undefined {
  if (!handler || (method !== "tools/call" && method !== "tools/list")) return undefined;
  context.dispatchers.push({ method, style, handler, place: context.flow.place });
  return handler;
}

function parsed(context: Context, [value]: Value[], { name, receiver }: Call): Value | undefined {
  if (
    !receiver ||
    !value ||
    !(receiver.call ?? receiver.closure?.isClass ?? receiver.name?.endsWith("Schema"))
  )
    return undefined;
  noteSchema(context, receiver, value);
  const { flow } = context;
  return /safeP\w+$/.test(name)
    ? flow.dictionary([
        { ...value, key: "data" },
        { ...flow.unknown(), key: "success" },
        { ...flow.unknown(), key: "error" },
      ])
    : value;
}
