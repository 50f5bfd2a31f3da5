import type { ToolAnnotations } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { InspectOptions } from "../operations/inspect.ts";
import type { PlannedLaunch } from "../operations/launches.ts";

/** What the user set for every server that is started. No tool's input can change it. */
export type StartOptions = Pick<InspectOptions, "sandbox" | "connectTimeoutMs">;

export interface Call extends StartOptions {
  signal: AbortSignal;
  own: readonly PlannedLaunch[];
  /** Throws unless the policy and the user allow all of these. Await it before anything starts. */
  requirePermission(launches: readonly PlannedLaunch[]): Promise<void>;
}

export interface Tool<Input = unknown, Output extends object = object> {
  name: string;
  title: string;
  description: string;
  annotations: ToolAnnotations;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  run(input: Input, call: Call): Promise<Output>;
}

/** Checks that `run` fits the two schemas. */
export function defineTool<Input, Output extends object>(tool: Tool<Input, Output>): Tool {
  return tool;
}

/** A server's code may do anything once it runs, so nothing milder can be promised. */
export const STARTS_SERVERS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

export const ASKS_REGISTRIES: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };
