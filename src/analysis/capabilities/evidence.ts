import type { Capability } from "../../model/capability.ts";
import type { Parameter } from "../tools/parameters.ts";

/** One capability, with the strongest evidence for it. */
export interface CapabilityEvidence {
  capability: Capability;
  basis: "schema" | "annotations" | "words";
  /** The parameter that shows it, when the schema does. */
  parameter?: Parameter;
}
