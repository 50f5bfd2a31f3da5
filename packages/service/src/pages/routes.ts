import type { Hono } from "hono";
import type { Account } from "../accounts/account.ts";
import { accountOfSession } from "../accounts/sessions.ts";
import type { Context } from "../context.ts";
import type { Env, Exchange } from "../http/request.ts";
import { accountPage, postDeletion, postPassword } from "./account.ts";
import * as auth from "./auth.ts";
import { keysPage, postKey, postRevocation } from "./keys.ts";
import { ASSETS } from "./layout.ts";
import { reportPage } from "./report.ts";
import { postScreen, screensPage } from "./screens.ts";
import { postUnwatch, postWatch, watchesPage } from "./watches.ts";

type Answer = Response | Promise<Response>;

/** The pages are plain forms and links. They hold no script. */
export function mountPages(app: Hono<Env>, context: Context): void {
  const open = (handle: (context: Context, c: Exchange) => Answer) => async (c: Exchange) => {
    c.set("account", await accountOfSession(context, c.req.raw.headers));
    return handle(context, c);
  };
  const signedIn = (handle: (context: Context, c: Exchange, account: Account) => Answer) =>
    open((_, c) => {
      const account = c.get("account");
      return account ? handle(context, c, account) : c.redirect(signInFirst(c), 303);
    });

  for (const [path, { type, body }] of Object.entries(ASSETS)) {
    app.get(path, (c) => c.body(body, 200, { "Content-Type": type, "Cache-Control": "max-age=3600" }));
  }
  app.get("/", open(auth.startPage));
  app.get("/sign-up", open(auth.signUpPage)).post(open(auth.postSignUp));
  app.get("/verify", open(auth.verifyPage));
  app.get("/sign-in", open(auth.signInPage)).post(open(auth.postSignIn));
  app.get("/forgot", open(auth.forgotPage)).post(open(auth.postForgot));
  app.get("/reset", open(auth.resetPage)).post(open(auth.postReset));
  app.post("/sign-out", open(auth.postSignOut));
  app.get("/account", signedIn(accountPage));
  app.post("/account/password", signedIn(postPassword));
  app.post("/account/delete", signedIn(postDeletion));
  app.get("/screens", signedIn(screensPage)).post(signedIn(postScreen));
  app.get("/screens/:id", signedIn(reportPage));
  app.get("/watches", signedIn(watchesPage)).post(signedIn(postWatch));
  app.post("/watches/:id/stop", signedIn(postUnwatch));
  app.get("/keys", signedIn(keysPage)).post(signedIn(postKey));
  app.post("/keys/:id/revoke", signedIn(postRevocation));
}

/** The sign-in page, which leads on to the page that was asked for, such as the report in a mail. */
function signInFirst(c: Exchange): string {
  const { pathname, search } = new URL(c.req.url);
  const next = pathname + search;
  return c.req.method === "GET" && next !== "/screens"
    ? `/sign-in?${new URLSearchParams({ next })}`
    : "/sign-in";
}
