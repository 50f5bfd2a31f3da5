import type { ErrorObject, ValidateFunction } from "ajv";
import type AjvCore from "ajv/dist/core.js";
import { canonicalJson } from "../../model/hash.ts";
import type { JsonObject } from "../../model/json.ts";

const OPTIONS = { strict: false, logger: false, validateFormats: false, code: { optimize: false } } as const;
const DEFAULT_DIALECT = "draft/2020-12";

const LOADERS: Record<string, () => Promise<AjvCore>> = {
  "draft/2020-12": async () => new (await import("ajv/dist/2020.js")).Ajv2020(OPTIONS),
  "draft/2019-09": async () => new (await import("ajv/dist/2019.js")).Ajv2019(OPTIONS),
  "draft-07": async () => new (await import("ajv")).Ajv(OPTIONS),
  "draft-06": async () => {
    const [{ Ajv }, meta] = await Promise.all([
      import("ajv"),
      import("ajv/dist/refs/json-schema-draft-06.json"),
    ]);
    return new Ajv({ ...OPTIONS, validateSchema: false }).addMetaSchema(meta.default);
  },
  "draft-04": async () => new (await import("ajv-draft-04")).default(OPTIONS),
};

const validators = new Map<string, Promise<AjvCore>>();

/** The dialect that a schema declares, or 2020-12; undefined when it is none that we know. */
export function dialectOf({ $schema }: JsonObject): string | undefined {
  if (typeof $schema !== "string") return DEFAULT_DIALECT;
  const named = /^https?:\/\/json-schema\.org\/(draft[\d/-]+)\/schema#?$/.exec($schema)?.[1];
  return named && Object.hasOwn(LOADERS, named) ? named : undefined;
}

/** The first way in which a schema breaks its dialect. The schema is only data here, never compiled. */
export async function faultAgainst(dialect: string, schema: JsonObject): Promise<ErrorObject | undefined> {
  const loading =
    validators.get(dialect) ?? (LOADERS[dialect] as () => Promise<AjvCore>)().then(withLinearUniqueness);
  validators.set(dialect, loading);
  const ajv = await loading;
  const metaSchema = `${dialect.includes("/") ? "https" : "http"}://json-schema.org/${dialect}/schema`;
  return ajv.validate(metaSchema, schema) ? undefined : ajv.errors?.[0];
}

/** A validator of its own for each schema, since two may share an `$id`. Throws when it is invalid. */
export async function compileSchema(schema: JsonObject): Promise<ValidateFunction> {
  const load = LOADERS[dialectOf(schema) ?? ""];
  if (!load) throw new Error("unknown dialect");
  const ajv = withLinearUniqueness(await load());
  const { $schema: _dialect, $async: _async, ...rest } = schema;
  return ajv.compile(rest);
}

/** Ajv compares every pair of items, which a long `enum` would turn into minutes. */
function withLinearUniqueness(ajv: AjvCore): AjvCore {
  return ajv.removeKeyword("uniqueItems").addKeyword({
    keyword: "uniqueItems",
    type: "array",
    error: { message: "must not have duplicate items" },
    errors: false,
    validate: (isAsked: boolean, items: unknown[]) =>
      !isAsked || new Set(items.map(canonicalJson)).size === items.length,
  });
}
