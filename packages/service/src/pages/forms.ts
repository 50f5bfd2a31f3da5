import { randomUUID } from "node:crypto";
import { type Fragment, html, type Markup } from "toolward";
import type { z } from "zod";
import { PASSWORD_LENGTH } from "../accounts/auth.ts";
import type { Context } from "../context.ts";
import { parsed } from "../http/documents.ts";
import type { Exchange } from "../http/request.ts";
import { once } from "../http/submissions.ts";
import { Problem } from "../problem.ts";
import { notice } from "./layout.ts";

/** A refusal calls a field what its form does. */
const LABELS = {
  email: "Email",
  password: "Password",
  current_password: "Current password",
  new_password: "New password",
  name: "Name",
  server_url: "Server URL",
  pin: "Expected hash (optional)",
};

/** A form as it is shown: empty at first; after a refusal, with what was typed and why it failed. */
export interface FormState {
  values?: Record<string, string | undefined>;
  problem?: Problem;
}

/** Runs `act` on a posted form, once. If it is turned down, `show` puts the form up again. */
export async function submit<Schema extends z.ZodType>(
  { db }: Context,
  c: Exchange,
  schema: Schema,
  act: (input: z.infer<Schema>) => Promise<Response>,
  show: (state: FormState) => Response | Promise<Response>,
): Promise<Response> {
  const body = await c.req.text();
  const { form_id, ...values } = Object.fromEntries(
    [...new URLSearchParams(body)].filter(([, value]) => value),
  );
  try {
    const input = parsed(schema, values, LABELS);
    if (!form_id) return await act(input);
    const answer = await once(db, [c.req.path, c.get("account")?.id, body].join("\n"), () => act(input));
    return answer ?? c.redirect(`/${c.req.path.split("/")[1]}?after=repeat`, 303);
  } catch (problem) {
    if (problem instanceof Problem) return show({ values, problem });
    throw problem;
  }
}

/** Its random id tells a repeat of this form from a new one with the same values. */
export function form(path: string, fields: Fragment, button: string): Markup {
  return html`<form class="card" method="post" action="${path}">${hidden("form_id", randomUUID())}${fields}
    <button>${button}</button></form>`;
}

export function refusal({ problem }: FormState): Fragment {
  return problem && notice("bad", problem.message, "alert");
}

export function hidden(name: string, value: string | undefined): Markup {
  return html`<input type="hidden" name="${name}" value="${value}">`;
}

export function field(name: keyof typeof LABELS, attributes: Markup, hint?: string): Markup {
  return html`<div class="field"><label for="${name}">${LABELS[name]}</label>
    <input id="${name}" name="${name}" ${attributes}${hint && html` aria-describedby="${name}-hint"`}>
    ${hint && html`<p class="hint" id="${name}-hint">${hint}</p>`}</div>`;
}

export function passwordField(name: "password" | "current_password"): Markup {
  return field(name, html`type="password" required autocomplete="current-password"`);
}

export function newPasswordField(name: "password" | "new_password"): Markup {
  const { least } = PASSWORD_LENGTH;
  const attributes = html`type="password" required autocomplete="new-password" minlength="${least}"`;
  return field(name, attributes, `At least ${least} characters.`);
}

export function serverUrlField({ values }: FormState): Markup {
  const attributes = html`type="url" required placeholder="https://mcp.example.com/mcp" value="${values?.server_url}"`;
  return field("server_url", attributes, "A public https address on port 443 or 8443.");
}
