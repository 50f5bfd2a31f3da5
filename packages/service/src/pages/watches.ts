import { type Fragment, html, type Markup } from "toolward";
import type { Account } from "../accounts/account.ts";
import type { Context } from "../context.ts";
import { type WatchDocument, watchRequest } from "../http/documents.ts";
import type { Exchange } from "../http/request.ts";
import { PROBLEMS } from "../problem.ts";
import { concernsOf } from "../screens/concerns.ts";
import { addWatch, listWatches, removeWatch } from "../screens/watches.ts";
import { type FormState, form, refusal, serverUrlField, submit } from "./forms.ts";
import { action, badge, notice, page, table, time } from "./layout.ts";
import { resultBadges } from "./result.ts";

export async function watchesPage(
  { db }: Context,
  c: Exchange,
  account: Account,
  state: FormState = {},
): Promise<Response> {
  const watches = await listWatches(db, account);
  const offer =
    account.plan === "pro"
      ? form("/watches", serverUrlField(state), "Screen daily")
      : notice("note", "Daily screens run on the Pro plan only. Ask this service's operator.");
  const content = html`<h1>Daily screens</h1>
    <p class="lead">Each server is screened once a day, within your quota. When its tools change, show
      signs of poisoning or cannot be read, a mail goes to ${account.email}.</p>
    ${refusal(state)}${offer}
    ${watches.length > 0 && html`<h2>Watched servers</h2>${watchTable(watches)}`}`;
  return page(c, "Daily screens", content, state.problem);
}

function watchTable(watches: WatchDocument[]): Markup {
  const server = ({ server_url, last_problem }: WatchDocument) =>
    html`<a href="/screens?server_url=${encodeURIComponent(server_url)}">${server_url}</a>
      ${last_problem && html`<p class="hint">Last put off: ${last_problem}.</p>`}`;
  return table("Servers", watches, [
    { heading: "Server", cell: server },
    { heading: "Result", cell: result, class: "fit" },
    {
      heading: "Last screen",
      cell: ({ last_screen }) =>
        last_screen && html`<a href="/screens/${last_screen.id}">${time(last_screen.created_at)}</a>`,
    },
    { heading: "Next screen", cell: (watch) => time(watch.next_screen_at) },
    {
      heading: "Action",
      cell: ({ id, server_url }) => action(`/watches/${id}/stop`, "Stop", server_url),
      class: "number",
    },
  ]);
}

/** A watch that is held up shows no green: its last result may be days old. */
function result({ last_problem, last_screen }: WatchDocument): Fragment {
  const [, justScreened] = PROBLEMS["server-cooldown"];
  if (!last_problem || last_problem === justScreened)
    return last_screen ? resultBadges(last_screen) : badge("note", "not screened yet");
  const known = last_screen && concernsOf(last_screen).length > 0 && resultBadges(last_screen);
  return [badge("bad", "cannot be screened"), " ", known];
}

export function postWatch(context: Context, c: Exchange, account: Account): Promise<Response> {
  return submit(
    context,
    c,
    watchRequest,
    async ({ server_url }) => {
      await addWatch(context, account, server_url);
      return c.redirect("/watches", 303);
    },
    (state) => watchesPage(context, c, account, state),
  );
}

export async function postUnwatch({ db }: Context, c: Exchange, account: Account): Promise<Response> {
  await removeWatch(db, account, c.req.param("id") ?? "");
  return c.redirect("/watches", 303);
}
