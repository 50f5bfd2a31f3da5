import { type Check, notApplicable, notTested } from "../check.ts";

export const check: Check = {
  id: "token-passthrough",
  title: "The caller's token is passed on to another service",
  severity: "high",
  why: "The service behind then cannot tell the server from its caller, and a stolen token reaches both.",
  fix: "Get a token of the server's own for each service that it calls.",
  cwe: [441],
  stage: "review",
  run: ({ subject }) =>
    subject.remote
      ? notTested(
          "Not testable: it needs a view of the requests that the server sends to the services behind it.",
        )
      : notApplicable("Not testable over stdio, where the caller sends no token."),
};
