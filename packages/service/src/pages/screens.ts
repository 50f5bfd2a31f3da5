import { html, type Markup } from "toolward";
import type { Account } from "../accounts/account.ts";
import type { Context } from "../context.ts";
import { listQuery, parsed, type ScreenSummary, screenRequest } from "../http/documents.ts";
import type { Exchange } from "../http/request.ts";
import { admit } from "../screens/admission.ts";
import { usageOf } from "../screens/quota.ts";
import { listScreens } from "../screens/reading.ts";
import { type FormState, field, form, refusal, serverUrlField, submit } from "./forms.ts";
import { notice, page, shortHash, table, time } from "./layout.ts";
import { resultBadges } from "./result.ts";

export async function screensPage(
  { db }: Context,
  c: Exchange,
  account: Account,
  state: FormState = {},
): Promise<Response> {
  const query = parsed(listQuery, c.req.query());
  const { items, next_cursor } = await listScreens(db, account, query);
  const { used, limit } = await usageOf(db, account);
  const older = next_cursor && new URLSearchParams({ ...c.req.query(), cursor: next_cursor }).toString();
  const pin = html`class="mono" autocomplete="off" value="${state.values?.pin}"`;
  const fields = [
    serverUrlField(state),
    field("pin", pin, "The surface hash of an earlier report. The screen says if it differs."),
    account.plan === "free" &&
      notice("note", "On the free plan a new report hides the last one. To keep a report, save its JSON."),
  ];
  const content = html`<h1>Screen a server</h1>
    <p class="lead">You have used ${used} of the ${account.plan} plan's ${limit} screens in the last 24 hours.</p>
    ${refusal(state)}
    ${form("/screens", fields, "Run screen")}
    <h2>Reports</h2>
    ${query.server_url && html`<p class="small muted">Of one server only. <a href="/screens">Show all</a></p>`}
    ${items.length > 0 ? screenTable(items) : html`<p class="muted">None yet.</p>`}
    ${older && html`<p><a href="/screens?${older}">Older reports</a></p>`}`;
  return page(c, "Screens", content, state.problem);
}

function screenTable(screens: ScreenSummary[]): Markup {
  return table("Screens", screens, [
    { heading: "Server", cell: ({ id, server_url }) => html`<a href="/screens/${id}">${server_url}</a>` },
    { heading: "Result", cell: resultBadges, class: "fit" },
    { heading: "Tools", cell: (screen) => screen.tool_count, class: "number" },
    {
      heading: "Hash",
      cell: ({ surface_hash }) => surface_hash && shortHash(surface_hash),
    },
    { heading: "When", cell: (screen) => time(screen.created_at) },
  ]);
}

export function postScreen(context: Context, c: Exchange, account: Account): Promise<Response> {
  return submit(
    context,
    c,
    screenRequest,
    async (request) => {
      const { id } = await admit(context, account, request);
      return c.redirect(`/screens/${id}`, 303);
    },
    (state) => screensPage(context, c, account, state),
  );
}
