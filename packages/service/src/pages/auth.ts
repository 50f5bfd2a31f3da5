import { type Fragment, html } from "toolward";
import { DAILY_SCREENS } from "../accounts/account.ts";
import { requestNewPassword, resetLinkProblem, setNewPassword } from "../accounts/passwords.ts";
import { signIn, signOut, signUp, verifyEmail } from "../accounts/sessions.ts";
import type { Context } from "../context.ts";
import { forgotRequest, resetRequest, signInForm, signUpRequest } from "../http/documents.ts";
import { clientOf, type Exchange, setCookies } from "../http/request.ts";
import {
  type FormState,
  field,
  form,
  hidden,
  newPasswordField,
  passwordField,
  refusal,
  submit,
} from "./forms.ts";
import { notice, page } from "./layout.ts";

export function startPage(_: Context, c: Exchange): Response {
  if (c.get("account")) return c.redirect("/screens", 303);
  const content = html`<h1>Does your MCP server speak the protocol well?</h1>
    <p class="lead">A screen checks a public server's handshake, tool list, schemas and speed, and hashes its
      tools so that you can tell when they change. It calls no tool and sends no credential.</p>
    <p class="row"><a class="button" href="/sign-up">Create an account</a><a href="/sign-in">Sign in</a></p>
    <h2>Plans</h2>
    <div class="stats">
      <div class="card"><h3>Free</h3><p>${DAILY_SCREENS.free} screens in any 24 hours, and the latest report.</p></div>
      <div class="card"><h3>Pro</h3><p>${DAILY_SCREENS.pro} screens, every report, what changed between them, and
        daily screens with a mail when a server changes, is poisoned or goes down. The operator of this service sets it.</p></div>
    </div>
    <h2>For a server's owner</h2>
    <p>To opt out, answer <code>/.well-known/toolward-screen-opt-out</code> with any 2xx status, or send the
      header <code>X-Toolward-Screen: deny</code>.</p>`;
  return page(c, "Screen an MCP server", content);
}

function formPage(
  c: Exchange,
  state: FormState,
  { title, body, after }: { title: string; body: Fragment; after?: Fragment },
): Response {
  const content = html`<div class="narrow"><h1>${title}</h1>${refusal(state)}${body}
    <p class="small muted">${after}</p></div>`;
  return page(c, title, content, state.problem);
}

const emailField = ({ values }: FormState) =>
  field("email", html`type="email" required autocomplete="username" value="${values?.email}"`);

function mailSentPage({ config }: Context, c: Exchange, text: string): Response {
  const where = !config.smtpUrl && notice("note", "This service writes mail to its log.");
  return page(
    c,
    "Check your mail",
    html`<div class="narrow"><h1>Check your mail</h1><p>${text}</p>${where}</div>`,
  );
}

export function signUpPage(_: Context, c: Exchange, state: FormState = {}): Response {
  return formPage(c, state, {
    title: "Create an account",
    body: form("/sign-up", [emailField(state), newPasswordField("password")], "Sign up"),
    after: html`Already have one? <a href="/sign-in">Sign in</a>`,
  });
}

export function postSignUp(context: Context, c: Exchange): Promise<Response> {
  return submit(
    context,
    c,
    signUpRequest,
    async (credentials) => {
      await signUp(context, clientOf(context, c), credentials);
      return mailSentPage(context, c, `We have sent a link to ${credentials.email}. Open it within an hour.`);
    },
    (state) => signUpPage(context, c, state),
  );
}

export async function verifyPage(context: Context, c: Exchange): Promise<Response> {
  await verifyEmail(context, c.req.query("token") ?? "");
  return c.redirect("/sign-in?after=verified", 303);
}

export function signInPage(_: Context, c: Exchange, state: FormState = {}): Response {
  const next = hidden("next", state.values?.next ?? c.req.query("next"));
  return formPage(c, state, {
    title: "Sign in",
    body: form("/sign-in", [next, emailField(state), passwordField("password")], "Sign in"),
    after: html`<a href="/forgot">Forgot your password?</a> · <a href="/sign-up">Create an account</a>`,
  });
}

export function postSignIn(context: Context, c: Exchange): Promise<Response> {
  return submit(
    context,
    c,
    signInForm,
    async ({ next, ...credentials }) => {
      setCookies(c, await signIn(context, clientOf(context, c), credentials));
      return c.redirect(next, 303);
    },
    (state) => signInPage(context, c, state),
  );
}

export async function postSignOut(context: Context, c: Exchange): Promise<Response> {
  setCookies(c, await signOut(context, c.req.raw.headers));
  return c.redirect("/", 303);
}

export function forgotPage(_: Context, c: Exchange, state: FormState = {}): Response {
  const body = form("/forgot", emailField(state), "Mail me a link");
  return formPage(c, state, { title: "Forgot your password?", body });
}

export function postForgot(context: Context, c: Exchange): Promise<Response> {
  return submit(
    context,
    c,
    forgotRequest,
    async ({ email }) => {
      await requestNewPassword(context, clientOf(context, c), email);
      return mailSentPage(context, c, `If ${email} has an account, a link is on its way.`);
    },
    (state) => forgotPage(context, c, state),
  );
}

/** A link that will not work says so before a password is typed, and offers a new one. */
export async function resetPage(context: Context, c: Exchange, state: FormState = {}): Promise<Response> {
  const token = state.values?.token ?? c.req.query("token");
  if (!token) return forgotPage(context, c, state);
  const problem = await resetLinkProblem(context, token);
  if (problem) return forgotPage(context, c, { problem });
  return formPage(c, state, {
    title: "Choose a new password",
    body: form("/reset", [hidden("token", token), newPasswordField("password")], "Change password"),
    after: "This ends your sessions. Your API keys stay.",
  });
}

export function postReset(context: Context, c: Exchange): Promise<Response> {
  return submit(
    context,
    c,
    resetRequest,
    async ({ token, password }) => {
      await setNewPassword(context, token, password);
      return c.redirect("/sign-in?after=reset", 303);
    },
    (state) => resetPage(context, c, state),
  );
}
