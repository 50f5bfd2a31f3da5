import { html, type Markup, printable } from "toolward";
import type { Account } from "../accounts/account.ts";
import { createKey, listKeys, revokeKey } from "../accounts/keys.ts";
import type { Context } from "../context.ts";
import { type KeyDocument, keyRequest } from "../http/documents.ts";
import type { Exchange } from "../http/request.ts";
import { type FormState, field, form, refusal, submit } from "./forms.ts";
import { action, page, table, time } from "./layout.ts";

export async function keysPage(
  { db, publicUrl }: Context,
  c: Exchange,
  account: Account,
  state: FormState & { newKey?: string } = {},
): Promise<Response> {
  const keys = await listKeys(db, account);
  const fields = html`${field("name", html`required maxlength="60" placeholder="Nightly build" value="${state.values?.name}"`)}
    <div class="field"><label for="scope">Scope</label><select id="scope" name="scope">
      <option value="write">Write: screen and read</option>
      <option value="read"${state.values?.scope === "read" && html` selected`}>Read: reports only</option></select></div>`;
  const content = html`<h1>API keys</h1>
    <p class="lead">A key lets a script or the command line act for ${account.email}.</p>
    ${refusal(state)}
    ${
      state.newKey &&
      html`<div class="card" data-tone="good" role="status"><h2>Copy your key now</h2>
        <p>It cannot be shown again once you leave this page.</p><pre id="new-key">${state.newKey}</pre>
        <p class="small muted">Put it in <code>TOOLWARD_API_KEY</code>, then run
          <code>toolward screen URL --hosted ${publicUrl}</code></p></div>`
    }
    ${form("/keys", fields, "Create key")}
    <h2>Your keys</h2>
    ${keys.length > 0 ? keyTable(keys) : html`<p class="muted">None yet.</p>`}`;
  return page(c, "API keys", content, state.problem);
}

function keyTable(keys: KeyDocument[]): Markup {
  return table("Keys", keys, [
    { heading: "Name", cell: (key) => printable(key.name) },
    { heading: "Key", cell: (key) => html`<code>${key.start}…</code>`, class: "nowrap" },
    { heading: "Scope", cell: (key) => key.scope },
    { heading: "Created", cell: (key) => time(key.created_at) },
    {
      heading: "Last used",
      cell: (key) => (key.last_used_at ? time(key.last_used_at) : "Never"),
    },
    {
      heading: "Action",
      cell: (key) => action(`/keys/${key.id}/revoke`, "Revoke", key.name),
      class: "number",
    },
  ]);
}

export function postKey(context: Context, c: Exchange, account: Account): Promise<Response> {
  return submit(
    context,
    c,
    keyRequest,
    async (request) => {
      const { key } = await createKey(context, account, request);
      return keysPage(context, c, account, { newKey: key });
    },
    (state) => keysPage(context, c, account, state),
  );
}

export async function postRevocation({ db }: Context, c: Exchange, account: Account): Promise<Response> {
  await revokeKey(db, account, c.req.param("id") ?? "");
  return c.redirect("/keys", 303);
}
