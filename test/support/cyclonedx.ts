import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { ROOT } from "./files.ts";

const SCHEMAS = join(ROOT, "../shared/facts/data/cyclonedx");

/** How `bom` breaks the official schema; null when it is valid. Skips the test without the schema. */
export function cycloneDxErrors(bom, skip) {
  if (!existsSync(SCHEMAS)) skip("the CycloneDX schema is not in ../shared");
  const [schema, ...others] = ["bom-1.6", "spdx", "jsf-0.82"].map((name) =>
    JSON.parse(readFileSync(join(SCHEMAS, `${name}.schema.json`), "utf8")),
  );
  const ajv = addFormats(new Ajv({ strict: false, schemas: others }));
  ajv.addFormat("iri-reference", ajv.formats["uri-reference"]).addFormat("idn-email", ajv.formats.email);
  ajv.validate(schema, bom);
  return ajv.errors;
}
