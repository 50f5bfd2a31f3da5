import { createKey, listKeys, revokeKey } from "../../accounts/keys.ts";
import { signIn, signOut, signUp } from "../../accounts/sessions.ts";
import { notFound } from "../../problem.ts";
import { usageOf } from "../../screens/quota.ts";
import { keyRequest, signInRequest, signUpRequest } from "../documents.ts";
import { clientOf, setCookies } from "../request.ts";
import { operation } from "./operation.ts";

export const accountOperations = [
  operation({
    id: "signUp",
    method: "post",
    path: "/accounts",
    summary: "Sign up",
    access: "public",
    input: signUpRequest,
    replies: { 204: { description: "A mail is on its way. A GET of its link verifies the address." } },
    problems: ["rate-limited"],
    async handle(context, { c, input }) {
      await signUp(context, clientOf(context, c), input);
      return c.body(null, 204);
    },
  }),
  operation({
    id: "signIn",
    method: "post",
    path: "/session",
    summary: "Sign in",
    access: "public",
    input: signInRequest,
    replies: { 204: { description: "The session is in `Set-Cookie`." } },
    problems: ["wrong-credentials", "email-not-verified", "rate-limited"],
    async handle(context, { c, input }) {
      setCookies(c, await signIn(context, clientOf(context, c), input));
      return c.body(null, 204);
    },
  }),
  operation({
    id: "signOut",
    method: "delete",
    path: "/session",
    summary: "Sign out",
    access: "session",
    replies: { 204: { description: "The session has ended." } },
    async handle(context, { c }) {
      setCookies(c, await signOut(context, c.req.raw.headers));
      return c.body(null, 204);
    },
  }),
  operation({
    id: "getAccount",
    method: "get",
    path: "/account",
    summary: "Read the plan and what is used of it",
    access: "read",
    replies: { 200: { description: "The account.", body: "Account" } },
    handle: async ({ db }, { c, account }) =>
      c.json({ email: account.email, plan: account.plan, quota: await usageOf(db, account) }),
  }),
  operation({
    id: "createKey",
    method: "post",
    path: "/keys",
    summary: "Make an API key",
    access: "session",
    input: keyRequest,
    replies: { 201: { description: "The key. It cannot be read again.", body: "NewKey" } },
    problems: ["too-many"],
    handle: async (context, { c, account, input }) => c.json(await createKey(context, account, input), 201),
  }),
  operation({
    id: "listKeys",
    method: "get",
    path: "/keys",
    summary: "List the API keys",
    access: "session",
    replies: { 200: { description: "All of them, without their values.", body: "Keys" } },
    handle: async ({ db }, { c, account }) => c.json({ items: await listKeys(db, account) }),
  }),
  operation({
    id: "revokeKey",
    method: "delete",
    path: "/keys/:id",
    summary: "Revoke an API key",
    access: "session",
    replies: { 204: { description: "Revoked, in every process at once." } },
    async handle({ db }, { c, account }) {
      if (!(await revokeKey(db, account, c.req.param("id") ?? ""))) throw notFound("key");
      return c.body(null, 204);
    },
  }),
];
