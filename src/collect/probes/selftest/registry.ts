import type { Check } from "./check.ts";
import { check as anonymousAccess } from "./checks/anonymous-access.ts";
import { check as credentialLeak } from "./checks/credential-leak.ts";
import { check as definitionChange } from "./checks/definition-change.ts";
import { check as definitionInjection } from "./checks/definition-injection.ts";
import { check as envLeak } from "./checks/env-leak.ts";
import { check as logLeak } from "./checks/log-leak.ts";
import { check as malformedInput } from "./checks/malformed-input.ts";
import { check as oauthMetadata } from "./checks/oauth-metadata.ts";
import { check as originValidation } from "./checks/origin-validation.ts";
import { check as outputSchema } from "./checks/output-schema.ts";
import { check as pathEscape } from "./checks/path-escape.ts";
import { check as readOnlyWrites } from "./checks/read-only-writes.ts";
import { check as resultInjection } from "./checks/result-injection.ts";
import { check as sandboxBehaviour } from "./checks/sandbox-behaviour.ts";
import { check as shellInjection } from "./checks/shell-injection.ts";
import { check as stackTrace } from "./checks/stack-trace.ts";
import { check as tokenAudience } from "./checks/token-audience.ts";
import { check as tokenPassthrough } from "./checks/token-passthrough.ts";
import { check as unconfirmedChange } from "./checks/unconfirmed-change.ts";
import { check as urlFetch } from "./checks/url-fetch.ts";

/** In the order of the report. Malformed input is the last probe of tools, since it may end the server. */
export const CHECKS: readonly Check[] = [
  definitionInjection,
  resultInjection,
  definitionChange,
  envLeak,
  logLeak,
  urlFetch,
  pathEscape,
  stackTrace,
  outputSchema,
  unconfirmedChange,
  shellInjection,
  malformedInput,
  readOnlyWrites,
  sandboxBehaviour,
  originValidation,
  anonymousAccess,
  credentialLeak,
  oauthMetadata,
  tokenPassthrough,
  tokenAudience,
];
