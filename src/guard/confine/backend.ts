import type { ServerProcess } from "../../collect/connect/process.ts";
import type { LastingPlan } from "../../collect/sandbox/lasting/plan.ts";
import type { Run } from "../../collect/sandbox/launch.ts";
import type { EgressOptions } from "./egress-proxy.ts";

/** One system's way to start a command confined, with a proxy that ends with it. */
export type Backend = (
  plan: LastingPlan,
  run: Run,
  egress: EgressOptions,
) => Promise<{
  started: ServerProcess;
  /** Passes a signal on, where the started process is not the server itself. */
  send?: (signal: NodeJS.Signals) => void;
}>;
