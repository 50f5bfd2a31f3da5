import { isObject, type JsonObject } from "../../../model/json.ts";
import { HARMLESS } from "../facts.ts";
import { lineageOf } from "../objects.ts";
import { Paths } from "../paths.ts";
import { type Call, constant, SPREAD, type Value } from "../value.ts";
import { type Context, fieldOf, methodOf, optionOf, textOf } from "./context.ts";
import { type Schema, VALIDATED } from "./schema-limits.ts";

const MAX_DEPTH = 40;

/** The types of Python, and the functions of zod and its like, in lower case. */
const TYPES: [RegExp, Schema][] = [
  [/^(?:str|string|constr|strictstr|path)$/, { type: "string" }],
  [/^(?:(?:con|strict|positive|nonnegative|big)?int|integer|int32)$/, { type: "integer" }],
  [/^(?:(?:con|positive)?float|number|decimal)$/, { type: "number" }],
  [/^(?:(?:strict)?bool|boolean)$/, { type: "boolean" }],
  [/^(?:null|undefined)$/, { type: "null" }],
  [/^(?:dict|record)$/, { type: "object" }],
  [/^(?:uuid\w*|guid|cuid2?|ulid)$/, { type: "string", format: "uuid" }],
  [/^(?:date|datetime)$/, { type: "string", format: "date-time" }],
  [/^(?:ip|ipv4|ipv6|ipv[46]address|ipvanyaddress)$/, { type: "string", format: "ipv4" }],
  [/^(?:url|anyurl|httpurl|anyhttpurl)$/, { type: "string", format: "uri" }],
];

/** Reads the JSON Schema that a zod type, a Python annotation, a pydantic model or a plain object stands for. */
export class SchemaReader {
  readonly #context: Context;
  #depth = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  read(value?: Value): Schema {
    if (!value || this.#depth > MAX_DEPTH) return {};
    this.#context.flow.spend(1);
    this.#depth++;
    const schema = this.#read(value);
    this.#depth--;
    return schema;
  }

  /** The schema of a Python function's parameters, or of the fields of classes. */
  ofParameters(owners: readonly Value[]): Schema {
    const all = owners.flatMap((owner) => this.#context.flow.parametersOf(owner));
    const given = all.filter(
      ({ name, type }) => name && !/^(?:self|cls|ctx)$/.test(name) && !/Context\b/.test(type?.name ?? ""),
    );
    const properties = given.map(({ name, type, fallback }) => {
      const schema = { ...this.read(type), ...(fallback?.call && this.#constraints(fallback.call)) };
      const validators = owners
        .flatMap(({ items = [] }) => items)
        .filter(({ closure }) => closure && this.#context.validators.get(closure)?.includes(name));
      return [
        name,
        validators.reduce((all, each) => this.#validated(all, { ...each, self: owners[0] }), schema),
      ];
    });
    return { type: "object", properties: Object.fromEntries(properties) };
  }

  /** Plain data, without what the code does not spell out. */
  json(value: Value, depth = 0): unknown {
    this.#context.flow.spend(1);
    if (value.literal !== undefined) return value.literal;
    const items = value.items ?? value.call?.args.filter(({ key }) => key !== undefined);
    if (!items || value.closure || depth > 12) return textOf(value);
    if (value.items && !value.isDictionary) return items.flatMap((item) => this.json(item, depth + 1) ?? []);
    const entries = items.map((item) => [item.key, this.json(item, depth + 1) ?? undefined]);
    return Object.fromEntries(entries.filter(([key, each]) => key !== SPREAD && each !== undefined));
  }

  #read(value: Value): Schema {
    if (value.closure?.isClass) {
      const classes = lineageOf(value);
      const isEnum = classes.some(({ name }) => /Enum$/.test(name ?? ""));
      return isEnum ? this.#oneOf(value.items) : this.ofParameters(classes.reverse());
    }
    if (value.literal === null) return { type: "null" };
    if (value.call) return this.#called(value.call);
    if (!value.items) return typeNamed(value.name?.replace(/.*\./, "") ?? "") ?? {};
    // mcp-framework's `{ type: z.string(), description }`
    const [type, description] = [fieldOf(value, "type"), textOf(fieldOf(value, "description"))];
    if (type?.call && description) return { ...this.read(type), description };
    const isShape = value.items.every(
      ({ key, literal, call }) => call ?? (literal === undefined && key !== "properties"),
    );
    const json = isShape ? undefined : this.json(value);
    return isObject(json) ? json : this.#object(value);
  }

  #object(shape?: Value): Schema {
    const fields = (shape?.items ?? []).flatMap((each): [string, unknown][] => {
      if (each.key !== SPREAD) return each.key === undefined ? [] : [[each.key, this.read(each)]];
      const { properties } = this.read(each);
      return isObject(properties) ? Object.entries(properties) : [];
    });
    return { type: "object", properties: Object.fromEntries(fields) };
  }

  #oneOf(values: readonly Value[] = []): Schema {
    return { enum: values.flatMap(({ literal }) => literal ?? []) };
  }

  #called(call: Call): Schema {
    const method = methodOf(call)
      .replace(/^_?\$?Zod(?=[A-Z])/, "")
      .toLowerCase();
    const { receiver, args } = call;
    if (/^(?:model_json_)?schema$/.test(method)) return this.read(receiver);
    // A bundled zod is only seen where it calls its constructors.
    const inner = /Zod[A-Z]\w*$/.test(call.name) ? optionOf(call, DEFINITION) : undefined;
    const [first = inner, ...rest] = inner ? [] : args;
    if (receiver?.call && !receiver.call.name.endsWith("require"))
      return this.#modified(this.read(receiver), method, call);
    const made = this.#made(
      method,
      first && (first.closure && !first.items ? this.#context.flow.invoke(first, []) : first),
      rest,
    );
    return { ...made, ...this.#constraints(call) };
  }

  #made(method: string, first: Value | undefined, rest: Value[]): Schema | undefined {
    const listed = first?.items && !first.closure ? first.items : [first ?? constant(null), ...rest];
    if (/^(?:strict|loose)?object$/.test(method)) return this.#object(first);
    if (/^(?:enum|nativeenum|picklist)$/.test(method)) return this.#oneOf(listed);
    if (method === "literal") return this.#oneOf(listed);
    if (/^(?:array|list|sequence|set|conlist)$/.test(method))
      return { type: "array", items: this.read(first) };
    if (/^(?:optional|nullable|default|lazy|effects|pipe)$|jsonschema$/.test(method)) return this.read(first);
    if (method === "preprocess") return this.read(rest[0]);
    if (/^(?:annotated)$/.test(method) || (method === "pipe" && rest.length > 0))
      return rest.reduce((all, each) => this.#annotated(all, each), this.read(first));
    if (!method.endsWith("union")) return typeNamed(method);
    const members = method === "union" ? listed : (rest[0]?.items ?? []);
    const anyOf = members.filter(({ literal }) => literal !== null).map((each) => this.read(each));
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  #annotated(schema: Schema, note: Value): Schema {
    if (!note.call) return { ...schema, description: textOf(note) };
    const [validator] = note.call.args;
    return validator?.closure
      ? this.#validated(schema, validator)
      : { ...schema, ...this.#constraints(note.call) };
  }

  #modified(schema: Schema, method: string, { args }: Call): Schema {
    const [first] = args;
    if (method === "describe") return { ...schema, description: textOf(first) };
    if (/^(?:valid|oneof)$/.test(method)) return this.#oneOf(first?.items ?? args);
    if (/^(?:regex|pattern|matches)$/.test(method)) return { ...schema, pattern: patternOf(first) };
    if (method === "array") return { type: "array", items: schema };
    if (method === "or") return { anyOf: [schema, this.read(first)] };
    if (method === "pipe") return { ...schema, ...this.read(first) };
    if (/^(?:refine|superrefine|transform)$/.test(method) && first)
      return this.#validated(schema, first, method);
    if (!/^(?:extend|merge|and)$/.test(method)) return { ...schema, ...typeNamed(method) };
    const properties = [schema, this.read(first)].map((each) =>
      isObject(each.properties) ? each.properties : {},
    );
    return { type: "object", properties: Object.assign({}, ...properties) as JsonObject };
  }

  /** Those of pydantic's `Field` and the like. */
  #constraints(call: Call): Schema {
    const description = textOf(optionOf(call, /^description$/));
    const pattern = patternOf(optionOf(call, /^(?:pattern|regex)$/));
    return { ...(description && { description }), ...(pattern && { pattern }) };
  }

  /** Tries the code's own function, which says whether the value is good, reports that it is not, or returns a good one. */
  #validated(schema: Schema, validator: Value, style = "transform"): Schema {
    const context = this.#context;
    const { flow } = context;
    const [outer, probe] = [flow.paths, context.source("probe")];
    flow.paths = new Paths();
    const result = flow.invoke(validator, [
      probe,
      { ...flow.unknown(), name: "RefinementCtx", isImported: true },
    ]);
    if (style === "refine") flow.paths.assume(result, true);
    const bits = context
      .argumentsIn(style === "transform" ? result : probe)
      .reduce((all, each) => all & each.cleared, HARMLESS);
    flow.paths = outer;
    return { ...schema, [VALIDATED]: bits | (schema[VALIDATED] ?? 0) };
  }
}

const DEFINITION = /^(?:shape|values?|entries|innerType|element|options|schema|in)$/;

function typeNamed(name: string): Schema | undefined {
  return TYPES.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1];
}

/** The source of a regular expression, compiled or not. */
export function patternOf(value?: Value): string | undefined {
  const source = /^(?:RegExp|re(?:gex)?\.compile)$/.test(value?.call?.name ?? "")
    ? value?.call?.args[0]
    : value;
  return typeof source?.literal === "string"
    ? source.literal
    : source?.call && patternOf(source.call.args[0]);
}
