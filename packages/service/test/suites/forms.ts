import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { newEmail, PASSWORD } from "../support/accounts.ts";
import { outcome, tally } from "../support/client.ts";
import { ADDRESS_CAP } from "../support/deployment.ts";

/** What the forms do to the database. `pages.test.ts` has them in a browser. */
export function formTests(service) {
  /** One filled form. Each call of the result sends it. */
  function filled(path, fields, { cookie = "" } = {}) {
    const body = new URLSearchParams({ form_id: randomUUID(), ...fields });
    return async () => {
      const options = { method: "POST", body, headers: { cookie }, redirect: "manual" };
      const response = await fetch(service.url + path, options);
      return { status: response.status, to: response.headers.get("location"), text: await response.text() };
    };
  }

  test("a form that is sent again makes one key, which is never stored and soon not shown", async () => {
    const user = await service.signedIn();
    const send = filled("/keys", { name: "laptop" }, user);
    const keys = (await Promise.all([send(), send(), send()])).map(({ text }) => /twk_\w{20,}/.exec(text)[0]);
    expect(new Set(keys).size).toBe(1);
    expect(await service.everythingStored()).not.toContain(keys[0]);

    await service.query("update submissions set created_at = created_at - interval '1 minute'");
    expect((await send()).to).toBe("/keys?after=repeat");
    expect((await user.get("/keys")).body.items).toHaveLength(1);
    await filled("/keys", { name: "laptop" }, user)();
    expect((await user.get("/keys")).body.items).toHaveLength(2);
  });

  test("a form that was refused may be sent again", async () => {
    const [user, site] = [await service.signedIn(), service.internet.site()];
    const send = filled("/screens", { server_url: site.url }, user);
    service.internet.dns.set(site.host, []);
    expect((await send()).status).toBe(422);
    service.internet.dns.delete(site.host);
    expect((await send()).to).toMatch(/^\/screens\/./);
  });

  test("signing in leads on to this service's pages only", async () => {
    const { email, password } = await service.signedIn();
    const after = async (next) => (await filled("/sign-in", { email, password, next })()).to;
    expect(await after("/screens?server_url=a%2Fb")).toBe("/screens?server_url=a%2Fb");
    for (const next of ["//other.example", "https://other.example/keys", "/keys?\r\nx: y"])
      expect(await after(next)).toBe("/screens");
  });

  test("a reset lifts the lock of every client, and ends the other links", async () => {
    const { email, password } = await service.signedIn();
    const laptop = service.anonymous();
    await Promise.all(Array.from({ length: 5 }, () => laptop.post("/session", { email, password: "no" })));
    expect(outcome(await laptop.post("/session", { email, password }))).toBe("429 rate-limited");

    await Promise.all([1, 2].map(() => filled("/forgot", { email })()));
    const links = () => service.mailsTo(email).flatMap(({ text }) => /http\S+\/reset\S+/.exec(text) ?? []);
    await expect.poll(() => links().length).toBe(2);
    await filled("/reset", { token: new URL(links()[0]).searchParams.get("token"), password })();
    expect(outcome(await laptop.post("/session", { email, password }))).toBe("204");
    expect((await fetch(links()[1])).status).toBe(400);
  });

  test("a session gets five tries at the password", async () => {
    const user = await service.signedIn();
    const guesses = Array.from({ length: 7 }, () => filled("/account/delete", { password: "no" }, user)());
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
    expect(outcome(await user.get("/account"))).toBe("200");
  });

  test("a deleted account leaves nothing but its count against an address", async () => {
    const [user, bystander] = [await service.signedIn(), await service.account({ plan: "pro" })];
    const sites = Array.from({ length: ADDRESS_CAP + 1 }, () => service.internet.site());
    for (const { host } of sites) service.internet.dns.set(host, ["11.210.0.1"]);
    const [own, ...others] = sites;
    await service.operator("plan", user.email, "pro");
    await user.screen(own.url);
    await user.post("/watches", { server_url: own.url });
    const { body: key } = await user.post("/keys", { name: "script" });
    await filled("/forgot", { email: user.email })();
    const [{ id }] = await service.query(`select id from users where email = '${user.email}'`);

    expect((await filled("/account/delete", { password: PASSWORD }, user)()).to).toBe("/?after=deletion");
    const stored = await service.everythingStored();
    expect([id, user.email, own.host, key.id].filter((trace) => stored.includes(trace))).toEqual([]);
    expect(outcome(await service.client({ "x-api-key": key.key }).get("/account"))).toBe(
      "401 unauthenticated",
    );
    expect(tally(await Promise.all(others.map(({ url }) => bystander.start(url))))).toEqual({
      202: ADDRESS_CAP - 1,
      "429 address-cap": 1,
    });
  });

  test("a sign-up that is sent twice at once makes one account", async () => {
    const email = newEmail();
    const send = filled("/sign-up", { email, password: PASSWORD });
    expect((await Promise.all([send(), send()])).map(({ status }) => status)).toEqual([200, 200]);
    await service.mailedLink(email, "/verify");
    expect(service.mailsTo(email)).toHaveLength(1);
  });
}
