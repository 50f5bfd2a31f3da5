import type { Target } from "../collect/servers/target.ts";
import { ToolwardError } from "../model/errors.ts";
import type { HealthReport } from "../model/health.ts";
import { isObject } from "../model/json.ts";
import type { AuditReport, DiscoverReport } from "../model/report.ts";
import type { ScreenReport } from "../model/screen.ts";
import { type AuditOptions, audit as runAudit } from "./audit.ts";
import { type CheckOptions, check as runCheck } from "./check.ts";
import { type DiscoverOptions, discover as runDiscover } from "./discover.ts";
import { type InspectOptions, inspect as runInspect } from "./inspect.ts";
import { screen as runScreen, type ScreenOptions } from "./screen.ts";

// The operations as the package exports them: the target first where there is one, the options last.
// Callers may have no types, and `audit("folder")` must not quietly audit the whole machine.

const LISTS = ["paths", "exclude", "snapshots"];

/** Lists the configured servers and installed skills. It only reads files. */
export async function discover(options: DiscoverOptions = {}): Promise<DiscoverReport> {
  return runDiscover(checked(options));
}

/** Checks every configured server. It only reads files, unless the options allow more. */
export async function audit(options: AuditOptions = {}): Promise<AuditReport> {
  return runAudit(checked(options));
}

/** Starts or contacts one server, checks what it lists, and tells what has changed since it was first seen. */
export function inspect(
  target: Target,
  options?: Omit<InspectOptions, "target" | "snapshots" | "source">,
): Promise<AuditReport>;
/** The same with `target` among the options, or with `snapshots` or `source` in its place. */
export function inspect(options: InspectOptions): Promise<AuditReport>;
export async function inspect(first: Target | InspectOptions, options = {}): Promise<AuditReport> {
  return runInspect(isTarget(first) ? { ...checked(options), target: first } : checked(first, "source"));
}

/** Scores a package or a repository. One that does not exist is an error. */
export async function check(target: string, options: CheckOptions = {}): Promise<HealthReport> {
  if (typeof target !== "string") throw misuse("The target must be a string.", 'check("NAME@1.2.3")');
  return runCheck(target, checked(options));
}

/** Measures how well one server speaks the protocol. Calls no tool and sends no credential. */
export async function screen(target: Target, options: ScreenOptions = {}): Promise<ScreenReport> {
  if (!isTarget(target)) throw misuse("The target must be a URL or a command.", 'screen(["node", "FILE"])');
  return runScreen(target, checked(options));
}

function isTarget(value: unknown): value is Target {
  return typeof value === "string" || Array.isArray(value) || (isObject(value) && "transport" in value);
}

function checked<Options extends object>(options: Options, ...lists: string[]): Options {
  const example = 'audit({ paths: ["."] })';
  if (!isObject(options)) throw misuse("The options must be an object.", example);
  const wrong = [...LISTS, ...lists].find(
    (key) => options[key] !== undefined && !Array.isArray(options[key]),
  );
  if (wrong) throw misuse(`The option ${wrong} must be an array.`, example);
  return options;
}

function misuse(message: string, example: string): ToolwardError {
  return new ToolwardError("usage", message, `For example: ${example}.`);
}
