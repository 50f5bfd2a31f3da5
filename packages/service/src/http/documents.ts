import { z } from "zod";
import { PASSWORD_LENGTH } from "../accounts/auth.ts";
import { PROBLEMS, Problem } from "../problem.ts";

// One description of each body serves validation, the types and the OpenAPI document.

const { least, most } = PASSWORD_LENGTH;
const text = () =>
  z.string({ error: (issue) => (issue.input === undefined ? "is missing" : "must be text") });
const hash = text()
  .trim()
  .regex(/^[0-9a-fA-F]{64}$/, "must be a SHA-256 hash: 64 hexadecimal digits");
const email = text().trim().toLowerCase().max(254, "is too long").check(z.email("must be an email address"));
const password = text().max(most, `must have at most ${most} characters`);
const newPassword = password.min(least, `must have at least ${least} characters`);
const serverUrl = text().describe(
  "An https URL, by DNS name, on port 443 or 8443, without login, query or fragment.",
);
const scope = z.enum(["read", "write"], "must be read or write").describe("`write` includes `read`.");
const names = z.array(z.string());

// Strict where a field is optional: a misspelt `pin` would go unchecked, a misspelt `scope` give a write key.
export const screenRequest = z.strictObject({
  server_url: serverUrl,
  pin: hash.toLowerCase().nullish().describe("The surface hash that the server is expected to have."),
});
export const watchRequest = z.object({ server_url: serverUrl });
export const signUpRequest = z.object({ email, password: newPassword });
export const signInRequest = z.object({ email, password });
/** `next` is dropped unless it is a page of this service, so no link can send a user elsewhere. */
export const signInForm = signInRequest.extend({
  next: z
    .string()
    .regex(/^\/(screens|watches|keys|account)([/?][!-~]*)?$/)
    .catch("/screens"),
});
export const passwordRequest = z.object({ current_password: password, new_password: newPassword });
export const deletionRequest = z.object({ password });
export const forgotRequest = z.object({ email });
export const resetRequest = z.object({
  token: text().regex(/^[\w-]+$/, "is not valid"),
  password: newPassword,
});
export const keyRequest = z.strictObject({
  name: text()
    .trim()
    .regex(/^[^\p{Cc}]{1,60}$/u, "must be one line of 1 to 60 characters")
    .refine((name) => name.length <= 60, "is too long"),
  scope: scope.default("write"),
});
const pageSize = "must be a whole number from 1 to 100";
export const listQuery = z.object({
  limit: z.coerce.number(pageSize).int(pageSize).min(1, pageSize).max(100, pageSize).default(20),
  cursor: z
    .guid("must be the next_cursor of the page before")
    .optional()
    .describe("The last page's `next_cursor`."),
  server_url: z.string().optional().describe("Only the screens of this server."),
});

const outcome = z.enum(["screened", "protected", "unreachable"]);
const screenIdentity = { id: z.uuid(), server_url: z.string(), created_at: z.date() };
const screenSummary = z.object({
  ...screenIdentity,
  status: z.enum(["queued", "running", "done", "refused", "failed"]),
  surface_hash: hash.nullable(),
  tool_count: z.int().nullable(),
  failed_checks: z.int().nullable(),
  pin: hash.nullable(),
  outcome: outcome.nullable(),
  poisoning_hits: z.int().nullable().describe("How often a poisoning rule fired."),
  changed_tools: z.int().nullable().describe("For Pro: how many were added, removed or changed."),
});
const key = z.object({
  id: z.string(),
  name: z.string(),
  scope,
  start: z.string().describe("Its first characters, to tell it from others."),
  created_at: z.date(),
  last_used_at: z.date().nullable(),
});
const watch = z.object({
  ...screenIdentity,
  next_screen_at: z.date(),
  last_problem: z.string().nullable(),
  last_screen: screenSummary.nullable().describe("The latest that has ended."),
});

export const replies = {
  Report: z
    .looseObject({
      ...screenIdentity,
      schemaVersion: z.int(),
      outcome,
      surfaceHash: hash.nullable().describe("Null unless every page of tools was read."),
      tools: z.array(z.looseObject({ name: z.string(), hash })),
      checks: z.array(z.looseObject({ id: z.string(), status: z.string(), detail: z.string() })),
      changes: z
        .object({ since: z.uuid(), added: names, removed: names, changed: names })
        .optional()
        .describe("For Pro, if this screen and an earlier one both listed the tools."),
    })
    .describe(
      "What `toolward screen --json` prints, and the keys in snake case. Unsigned, and no certificate.",
    ),
  Screen: screenSummary,
  ScreenPage: z.object({ items: z.array(screenSummary), next_cursor: z.string().nullable() }),
  Account: z.object({
    email: z.string(),
    plan: z.enum(["free", "pro"]),
    quota: z.object({ limit: z.int(), used: z.int() }).describe("Screens in the last 24 hours."),
  }),
  Keys: z.object({ items: z.array(key) }),
  NewKey: key.extend({ key: z.string().describe("Shown this once.") }),
  Watch: watch,
  Watches: z.object({ items: z.array(watch) }),
  Problem: z.object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.enum(Object.keys(PROBLEMS)),
    retry_after: z.int().optional().describe("Seconds, as in the `Retry-After` header."),
  }),
};

export type ListQuery = z.infer<typeof listQuery>;
export type ScreenSummary = z.infer<typeof screenSummary>;
export type ScreenPage = z.infer<typeof replies.ScreenPage>;
export type KeyDocument = z.infer<typeof key>;
export type NewKeyDocument = z.infer<typeof replies.NewKey>;
export type WatchDocument = z.infer<typeof watch>;

/** `labels` are the names that a form gives to the fields. */
export function parsed<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  labels: Record<string, string> = {},
): z.infer<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Problem("invalid-request", result.error.issues.map((issue) => faultOf(issue, labels)).join(" "));
}

function faultOf(issue: z.core.$ZodIssue, labels: Record<string, string>): string {
  // The field is not named: it may be a key that was pasted in the wrong place.
  if (issue.code === "unrecognized_keys")
    return "The body has an unknown field. /openapi.json lists the known ones.";
  const name = issue.path.join(".");
  if (!name) return "The body must be a JSON object.";
  return `The field ${labels[name] ? `"${labels[name]}"` : name} ${issue.message}.`;
}
