import { expect, test } from "vitest";
import { newEmail, PASSWORD } from "../support/accounts.ts";
import { outcome, tally } from "../support/client.ts";

export function accountTests(service) {
  test("an account signs in only once its address is verified, and signing out ends the session", async () => {
    const credentials = { email: newEmail(), password: PASSWORD };
    const anonymous = service.anonymous();
    expect(outcome(await anonymous.post("/accounts", credentials))).toBe("204");
    expect(outcome(await anonymous.post("/session", credentials))).toBe("403 email-not-verified");

    const link = await service.mailedLink(credentials.email, "/verify");
    expect((await fetch(link.slice(0, -4))).status).toBe(400);
    await fetch(link);
    const [cookie] = (await anonymous.post("/session", credentials)).headers.getSetCookie();
    expect(cookie).toMatch(/^toolward\.session_token=.*HttpOnly; SameSite=Lax/);

    const user = service.client({ cookie: cookie.split(";")[0] });
    const { body } = await user.get("/account");
    expect(body).toEqual({ email: credentials.email, plan: "free", quota: { limit: 3, used: 0 } });
    expect(outcome(await user.screen(service.internet.site().url))).toBe("200");
    await user.delete("/session");
    expect(outcome(await user.get("/account"))).toBe("401 unauthenticated");
  });

  test("the right password before verification is no failure, and mails only so many links", async () => {
    const credentials = { email: newEmail(), password: PASSWORD };
    const anonymous = service.anonymous();
    await anonymous.post("/accounts", credentials);
    const replies = [];
    for (let n = 0; n < 6; n++) replies.push(await anonymous.post("/session", credentials));
    expect(tally(replies)).toEqual({ "403 email-not-verified": 6 });
    expect(replies.map(({ body }) => body.detail.includes("new link")).lastIndexOf(true)).toBe(4);
    await expect.poll(() => service.mailsTo(credentials.email).length).toBe(6);
    await fetch(await service.mailedLink(credentials.email, "/verify"));
    expect(outcome(await anonymous.post("/session", credentials))).toBe("204");
  });

  test("a second sign-up reveals nothing and changes nothing; only the owner is told", async () => {
    const { email } = await service.account();
    const again = { email: email.toUpperCase(), password: PASSWORD, plan: "pro" };
    expect(outcome(await service.anonymous().post("/accounts", again))).toBe("204");
    await service.mailedLink(email, "/forgot");
    expect(outcome(await service.anonymous().post("/session", again))).toBe("401 wrong-credentials");
  });

  test("a key is shown once, stored as a hash, bound to its scope and revocable", async () => {
    const user = await service.signedIn();
    const { body: reader } = await user.post("/keys", { name: "dashboard", scope: "read" });
    const { body: writer } = await user.post("/keys", { name: "build" });
    const [reading, writing] = [reader, writer].map(({ key }) => service.client({ "x-api-key": key }));
    const { url } = service.internet.site();

    expect(outcome(await reading.screen(url))).toBe("403 missing-scope");
    const { body: report } = await writing.screen(url);
    expect(outcome(await reading.get(`/mcp-screens/${report.id}`))).toBe("200");
    expect(outcome(await writing.post("/keys", { name: "more" }))).toBe("403 missing-scope");

    const listed = await user.get("/keys");
    expect(listed.body.items.map(({ name, scope }) => `${name} ${scope}`)).toEqual([
      "build write",
      "dashboard read",
    ]);
    expect(listed.body.items[0].last_used_at).not.toBeNull();
    const stored = await service.everythingStored();
    expect(stored).toContain(user.email);
    for (const secret of [reader.key, writer.key, PASSWORD]) {
      expect(listed.text + stored + JSON.stringify(service.log)).not.toContain(secret);
    }

    expect(outcome(await (await service.signedIn()).delete(`/keys/${writer.id}`))).toBe("404 not-found");
    expect(outcome(await user.delete(`/keys/${writer.id}`))).toBe("204");
    expect(outcome(await writing.get("/mcp-screens"))).toBe("401 unauthenticated");
  });

  test("a misspelt scope gives no key", async () => {
    const user = await service.signedIn();
    expect(outcome(await user.post("/keys", { name: "a", scopes: ["read"] }))).toBe("400 invalid-request");
  });

  test("screening needs a credential and a verified address", async () => {
    const site = service.internet.site();
    expect(outcome(await service.client().screen(site.url))).toBe("401 unauthenticated");
    expect(outcome(await service.client({ "x-api-key": "twk_no" }).screen(site.url))).toBe(
      "401 unauthenticated",
    );
    const unverified = await service.account({ verified: false });
    expect(outcome(await unverified.screen(site.url))).toBe("403 email-not-verified");
    expect(service.internet.lookups).not.toContain(site.host);
  });

  test("simultaneous guesses get five tries, and do not lock the owner out", async () => {
    const { email, password } = await service.signedIn();
    const guesser = service.anonymous();
    const guesses = Array.from({ length: 30 }, (_, n) =>
      guesser.post("/session", { email, password: `no ${n}` }),
    );
    expect(tally(await Promise.all(guesses))).toEqual({ "401 wrong-credentials": 5, "429 rate-limited": 25 });
    expect(outcome(await guesser.post("/session", { email, password }))).toBe("429 rate-limited");
    expect(outcome(await service.anonymous().post("/session", { email, password }))).toBe("204");

    await service.query("update throttles set resets_at = now()");
    expect(outcome(await guesser.post("/session", { email, password }))).toBe("204");
  });

  test.for([
    [{ "sec-fetch-site": "cross-site" }, "403 cross-site"],
    [{ "sec-fetch-site": "same-site" }, "403 cross-site"],
    [{ origin: "https://other.example" }, "403 cross-site"],
    [{ origin: "null" }, "403 cross-site"],
    [{ "sec-fetch-site": "same-origin" }, "400 invalid-request"],
  ])("a change sent with %o gives %s", async ([headers, expected]) => {
    expect(outcome(await service.anonymous().post("/session", {}, headers))).toBe(expected);
  });
}
