import { isObject } from "../../../model/json.ts";
import { lookUp } from "../objects.ts";
import { type Call, constant, known, type Value } from "../value.ts";
import { type Context, type Dispatcher, fieldOf, type Library, optionOf, type Registration, textOf, wholeOf } from "./context.ts";
import { SchemaReader } from "./schemas.ts";

const SCHEMA_KEYS = ["inputSchema", "input_schema", "parameters", "schema", "paramsSchema", "argsSchema", "args", "input"];
const HANDLER_KEYS = ["execute", "handler", "handle", "callback", "cb", "run", "call", "invoke", "fn", "func", "run_tool", "createTask"];

/** How the SDKs and frameworks are told of tools. */
export const REGISTRATIONS: Library = [
  [/(?:^|\.)(?:(?:mcp_)?[tT]ool|(?:register|add|define)(?:App)?Tool(?:Task)?|(?:add|register)_tool|Tool\.from_function)(?:\(\))?$/, registered],
  [/\.addTools$/, (context, [tools], call) => void tools?.items?.map((each) => registered(context, [each], { ...call, args: [each] }))],
  [/\.setRequestHandler$/, (context, [schema, ...rest]) => dispatches(context, requestMethod(context, schema), "request", rest.at(-1))],
  [/\.call_tool\(\)$/, (context, [handler]) => dispatches(context, "tools/call", "name-and-arguments", handler)],
  [/\.list_tools\(\)$/, (context, [handler]) => dispatches(context, "tools/list", "name-and-arguments", handler)],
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
  [/\.(?:(?:safeP|p)arse(?:Async)?|model_validate|parse_obj)$/, parsed],
];

/** Remembers an object with the members of a tool. */
export function noteLookalike(context: Context, object: Value): void {
  const parts = fieldOf(object, "name") ? object : (fieldOf(object, "definition", "tool", "schema", "metadata") ?? object);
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
  return { name, description: field("description"), schema: field(...SCHEMA_KEYS), annotations: field("annotations"), place };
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

function registered(context: Context, _: Value[], { name: callee, callee: maker, args: given, style }: Call): Value | undefined {
  // In `tool(options)(handler)`, the first call has the options.
  const args = [...(callee.endsWith("()") ? (maker?.call?.args ?? []) : []), ...given].filter(({ literal }) => literal !== null);
  const isFunction = (value: Value) => value.closure !== undefined || value.name === "bound";
  const positional = args.filter((arg) => arg.key === undefined && !(arg.isImported && /Server\b/.test(arg.name ?? "")));
  const objects = positional.filter((arg) => !isFunction(arg) && (arg.isDictionary ?? arg.call));
  const [name, description] = positional.filter((arg) => !isFunction(arg) && !objects.includes(arg));
  const isPython = context.flow.place.path.endsWith(".py");
  // `server.tool(name, description, shape, annotations, handler)` has no object of options.
  const isListed = !isPython && name !== undefined && /\btool$/.test(callee) && !fieldOf(objects[0], "inputSchema")?.items;
  const hints = isListed ? objects.find(({ items }) => items?.some(({ key }) => key?.endsWith("Hint"))) : undefined;
  const options = isPython ? context.flow.dictionary(args.filter(({ key }) => key)) : isListed ? undefined : objects[0];
  const handler = args.findLast(isFunction) ?? handlerOf(context, objects.at(-1)) ?? (isListed && positional.length > 2 ? positional.at(-1) : undefined);
  if (!handler && (isPython || !name || !options)) {
    if (isPython) noteLookalike(context, options ?? known(""));
    return undefined;
  }
  const parts = described(context, options);
  const definition = handler && (isPython || style === "decorator") ? unwrapped(handler).closure?.definition : undefined;
  context.registrations.push({
    name: name ? textOf(name) : fieldOf(options, "name") ? parts.name : definition?.name,
    description: (description === handler ? undefined : description) ?? parts.description ?? known(definition?.doc ?? ""),
    schema: isListed ? objects.find((each) => each !== hints) : parts.schema,
    annotations: hints ?? parts.annotations,
    handler,
    place: context.flow.place,
  });
  return isPython && handler ? handler : context.flow.unknown();
}

function requestMethod(context: Context, schema?: Value): string | undefined {
  if (/\bCallToolRequest/.test(schema?.name ?? "") && !schema?.call) return "tools/call";
  if (/\bListToolsRequest/.test(schema?.name ?? "") && !schema?.call) return "tools/list";
  if (!schema?.call) return schema?.text;
  const { properties } = new SchemaReader(context).read(schema);
  const method = isObject(properties) && isObject(properties.method) ? properties.method.enum : undefined;
  return String(method);
}

export function dispatches(context: Context, method: string | undefined, style: Dispatcher["style"], handler?: Value): Value | undefined {
  if (!handler || (method !== "tools/call" && method !== "tools/list")) return undefined;
  context.dispatchers.push({ method, style, handler, place: context.flow.place });
  return handler;
}

function parsed(context: Context, [value]: Value[], { name, receiver }: Call): Value | undefined {
  if (!receiver || !value || !(receiver.call ?? receiver.closure?.isClass ?? receiver.name?.endsWith("Schema"))) return undefined;
  noteSchema(context, receiver, value);
  const { flow } = context;
  return /safeP\w+$/.test(name) ? flow.dictionary([{ ...value, key: "data" }, { ...flow.unknown(), key: "success" }, { ...flow.unknown(), key: "error" }]) : value;
}
