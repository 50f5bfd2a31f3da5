import type { ComponentData, ComponentKind, Evidence } from "../model/component.ts";
import type { Finding } from "../model/finding.ts";
import type { RuleInfo } from "../model/rule-info.ts";

/** What a rule saw. The engine fills in the rest from the rule and the component. */
export interface Hit
  extends Pick<Finding, "message">,
    Partial<Omit<Finding, "message" | "rule" | "server" | "client" | "why" | "fingerprint">> {
  status?: "fail";
  /** The id that it is printed under, where its rule gives several checks of one report. */
  check?: string;
  /** The data of the component that it concerns, where that is not the one being checked. */
  on?: ComponentData[ComponentKind];
}

/** Why there is no finding. */
export interface Outcome extends Pick<Hit, "check" | "subject" | "field" | "evidence"> {
  status: "pass" | "not-checked" | "not-applicable";
  reason: string;
  /** One line for each case. */
  notes?: string[];
}

/** A rule that yields nothing had nothing to object to in the evidence that it was given. */
export type Result = Hit | Outcome;

export type Checks = {
  [Kind in ComponentKind]?: (data: ComponentData[Kind], evidence: Evidence) => Iterable<Result>;
};

/** A pure function from evidence to results, with a method for each kind of component that it checks. */
export interface Rule extends RuleInfo, Checks {}
