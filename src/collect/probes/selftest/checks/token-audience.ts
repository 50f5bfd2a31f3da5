import { type Check, notApplicable, notTested } from "../check.ts";

export const check: Check = {
  id: "token-audience",
  title: "A token that was issued for another service is accepted",
  severity: "high",
  why: "Any service that holds a user's token can then act as that user here.",
  fix: "Refuse a token whose audience is not this server's URL.",
  cwe: [287],
  stage: "review",
  run: ({ subject }) =>
    subject.remote
      ? notTested(
          "Not testable: it needs a valid token for another audience, and the authorization server is never contacted.",
        )
      : notApplicable("Not testable over stdio, where the caller sends no token."),
};
