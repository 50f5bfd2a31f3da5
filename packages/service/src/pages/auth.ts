import { type Fragment, html } from "toolward";
import { DAILY_SCREENS } from "../accounts/account.ts";
import { PASSWORD_LENGTH } from "../accounts/auth.ts";
import {
  requestNewPassword,
  setNewPassword,
  signIn,
  signOut,
  signUp,
  verifyEmail,
} from "../accounts/sessions.ts";
import type { Context } from "../context.ts";
import { forgotRequest, parsed, resetRequest, signInRequest, signUpRequest } from "../http/documents.ts";
import { clientOf, type Exchange, setCookies } from "../http/request.ts";
import { type FormState, type FormValues, field, page, refusal, submit } from "./layout.ts";

const NEWS = new Map([
  ["verified", "Your address is verified. Sign in to begin."],
  ["reset", "Your password is changed. Sign in with the new one."],
]);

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
        daily screens with a mail on change. The operator of this service sets it.</p></div>
    </div>
    <h2>For a server's owner</h2>
    <p>To opt out, answer <code>/.well-known/toolward-screen-opt-out</code> with any 2xx status, or send the
      header <code>X-Toolward-Screen: deny</code>.</p>`;
  return page(c, "Screen an MCP server", content);
}

function formPage(
  c: Exchange,
  state: FormState,
  form: { title: string; fields: Fragment; button: string; before?: Fragment; after?: Fragment },
): Response {
  const content = html`<div class="narrow"><h1>${form.title}</h1>${refusal(state)}${form.before}
    <form class="card" method="post" action="${c.req.path}">${form.fields}<button>${form.button}</button></form>
    <p class="small muted">${form.after}</p></div>`;
  return page(c, form.title, content, state.problem);
}

const emailField = ({ values }: FormState) =>
  field("email", "Email", html`type="email" required autocomplete="username" value="${values?.email}"`);

const newPasswordField = field(
  "password",
  "Password",
  html`type="password" required autocomplete="new-password" minlength="${PASSWORD_LENGTH.least}"`,
  `At least ${PASSWORD_LENGTH.least} characters.`,
);

function mailSentPage({ config }: Context, c: Exchange, text: string): Response {
  const where =
    !config.smtpUrl && html`<p class="notice" data-tone="note">This service writes mail to its log.</p>`;
  return page(
    c,
    "Check your mail",
    html`<div class="narrow"><h1>Check your mail</h1><p>${text}</p>${where}</div>`,
  );
}

export function signUpPage(_: Context, c: Exchange, state: FormState = {}): Response {
  const after = html`Already have one? <a href="/sign-in">Sign in</a>`;
  const fields = [emailField(state), newPasswordField];
  return formPage(c, state, { title: "Create an account", fields, button: "Sign up", after });
}

export function postSignUp(context: Context, c: Exchange): Promise<Response> {
  const act = async (values: FormValues) => {
    await signUp(context, clientOf(context, c), parsed(signUpRequest, values));
    return mailSentPage(context, c, `We have sent a link to ${values.email}. Open it within an hour.`);
  };
  return submit(c, act, (state) => signUpPage(context, c, state));
}

export async function verifyPage(context: Context, c: Exchange): Promise<Response> {
  await verifyEmail(context, c.req.query("token") ?? "");
  return c.redirect("/sign-in?after=verified", 303);
}

export function signInPage(_: Context, c: Exchange, state: FormState = {}): Response {
  const news = NEWS.get(c.req.query("after") ?? "");
  const password = field(
    "password",
    "Password",
    html`type="password" required autocomplete="current-password"`,
  );
  return formPage(c, state, {
    title: "Sign in",
    before: news && html`<p class="notice" data-tone="good" role="status">${news}</p>`,
    fields: [emailField(state), password],
    button: "Sign in",
    after: html`<a href="/forgot">Forgot your password?</a> · <a href="/sign-up">Create an account</a>`,
  });
}

export function postSignIn(context: Context, c: Exchange): Promise<Response> {
  const act = async (values: FormValues) => {
    setCookies(c, await signIn(context, clientOf(context, c), parsed(signInRequest, values)));
    return c.redirect("/screens", 303);
  };
  return submit(c, act, (state) => signInPage(context, c, state));
}

export async function postSignOut(context: Context, c: Exchange): Promise<Response> {
  setCookies(c, await signOut(context, c.req.raw.headers));
  return c.redirect("/", 303);
}

export function forgotPage(_: Context, c: Exchange, state: FormState = {}): Response {
  return formPage(c, state, {
    title: "Forgot your password?",
    fields: emailField(state),
    button: "Mail me a link",
  });
}

export function postForgot(context: Context, c: Exchange): Promise<Response> {
  const act = async (values: FormValues) => {
    await requestNewPassword(context, clientOf(context, c), parsed(forgotRequest, values).email);
    return mailSentPage(context, c, `If ${values.email} has an account, a link is on its way.`);
  };
  return submit(c, act, (state) => forgotPage(context, c, state));
}

export function resetPage(_: Context, c: Exchange, state: FormState = {}): Response {
  const token = html`<input type="hidden" name="token" value="${state.values?.token ?? c.req.query("token")}">`;
  return formPage(c, state, {
    title: "Choose a new password",
    fields: [token, newPasswordField],
    button: "Change password",
    after: html`This ends your sessions. Your API keys stay. <a href="/forgot">Get a new link</a>`,
  });
}

export function postReset(context: Context, c: Exchange): Promise<Response> {
  const act = async (values: FormValues) => {
    const { token, password } = parsed(resetRequest, values);
    await setNewPassword(context, token, password);
    return c.redirect("/sign-in?after=reset", 303);
  };
  return submit(c, act, (state) => resetPage(context, c, state));
}
