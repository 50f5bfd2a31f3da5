import { html } from "toolward";
import type { Account } from "../accounts/account.ts";
import { deleteAccount } from "../accounts/deletion.ts";
import { changePassword, confirmPassword } from "../accounts/passwords.ts";
import { signOut } from "../accounts/sessions.ts";
import type { Context } from "../context.ts";
import { deletionRequest, passwordRequest } from "../http/documents.ts";
import { clientOf, type Exchange, setCookies } from "../http/request.ts";
import { type FormState, form, newPasswordField, passwordField, refusal, submit } from "./forms.ts";
import { page } from "./layout.ts";

export function accountPage(_: Context, c: Exchange, account: Account, state: FormState = {}): Response {
  const content = html`<div class="narrow"><h1>Your account</h1>
    <p class="lead">${account.email}, on the ${account.plan} plan.</p>
    ${refusal(state)}
    <h2>Change your password</h2>
    <p>This ends your other sessions. Your API keys stay.</p>
    ${form("/account/password", [passwordField("current_password"), newPasswordField("new_password")], "Change password")}
    <h2>Delete your account</h2>
    <p>This deletes your reports, daily screens and API keys, at once and for good.</p>
    ${form("/account/delete", passwordField("password"), "Delete account")}</div>`;
  return page(c, "Your account", content, state.problem);
}

export function postPassword(context: Context, c: Exchange, account: Account): Promise<Response> {
  return submit(
    context,
    c,
    passwordRequest,
    async ({ current_password, new_password }) => {
      const caller = { account, client: clientOf(context, c), headers: c.req.raw.headers };
      await changePassword(context, caller, current_password, new_password);
      return c.redirect("/account?after=password", 303);
    },
    (state) => accountPage(context, c, account, state),
  );
}

export function postDeletion(context: Context, c: Exchange, account: Account): Promise<Response> {
  return submit(
    context,
    c,
    deletionRequest,
    async ({ password }) => {
      const { headers } = c.req.raw;
      await confirmPassword(context, { account, client: clientOf(context, c), headers }, password);
      await deleteAccount(context, account);
      setCookies(c, await signOut(context, headers));
      return c.redirect("/?after=deletion", 303);
    },
    (state) => accountPage(context, c, account, state),
  );
}
