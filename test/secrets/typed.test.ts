import { expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { GITHUB_TOKEN, noise } from "../support/fake-secrets.ts";
import { everythingIn } from "../support/files.ts";

it.for([
  ["audit SECRET", GITHUB_TOKEN, "Cannot read [redacted]"],
  ["discover SECRET --json", noise(24), "Cannot read [redacted]"],
  ["SECRET", GITHUB_TOKEN, "unknown command '[redacted]'"],
  ["audit --format=SECRET", noise(24), "argument '[redacted]' is invalid"],
  ["report SECRET", noise(24), 'No session "[redacted]"'],
  ["audit postgres://app:SECRET@db/shop", "its2Tulip9", "not a URL"],
  ["check SECRET --offline", GITHUB_TOKEN, "a token, not a package"],
])("toolward %s repeats no secret", async ([line, secret, message]) => {
  const { stdout, stderr, home } = await toolward(line.replace("SECRET", secret).split(" "));
  expect(stdout + stderr).toContain(message);
  expect(stdout + stderr + everythingIn(home)).not.toContain(secret);
});
