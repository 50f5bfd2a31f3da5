import { expect, onTestFinished, test, vi } from "vitest";
import { outcome, tally } from "../support/client.ts";
import { ADDRESS_CAP } from "../support/deployment.ts";
import { until } from "../support/waiting.ts";

export function outboundLimitTests(service) {
  const screen = async (url) => (await service.account()).screen(url);

  test.for([[["127.0.0.1"]], [["11.201.0.1", "192.168.0.9"]], [["11.201.0.1", "::ffff:10.0.0.1"]]])(
    "a name that resolves to %j is refused without a connection",
    async ([addresses]) => {
      const { internet } = service;
      const [site, before] = [internet.site(), internet.connections.length];
      internet.dns.set(site.host, addresses);
      const reply = await screen(site.url);
      expect(outcome(reply)).toBe("422 address-refused");
      expect(reply.text).not.toContain(addresses.at(-1));
      expect(internet.connections).toHaveLength(before);
    },
  );

  test("the name is resolved once, and every connection goes to that address, past any proxy", async () => {
    const { internet } = service;
    const [site, before] = [internet.site(), internet.connections.length];
    const answers = [["11.202.0.1"]];
    internet.dns.set(site.host, () => answers.shift() ?? ["127.0.0.1"]);
    vi.stubEnv("HTTPS_PROXY", service.url);
    onTestFinished(vi.unstubAllEnvs);

    expect((await screen(`https://${site.host}:8443/mcp`)).body.tools).toHaveLength(1);
    expect(internet.lookups.filter((host) => host === site.host)).toHaveLength(1);
    const targets = internet.connections.slice(before).map(({ address, port }) => `${address}:${port}`);
    expect(new Set(targets)).toEqual(new Set(["11.202.0.1:8443"]));
  });

  test("no redirect is followed, not even within the server", async () => {
    const other = service.internet.site();
    for (const location of [other.url, "/mcp/moved"]) {
      const site = service.internet.site({}, (_request, response) =>
        response.writeHead(307, { location }).end(),
      );
      expect((await screen(site.url)).body.tools).toEqual([]);
      expect(site.requests.map(({ url }) => url)).not.toContain("/mcp/moved");
    }
    expect(other.requests).toEqual([]);
  });

  test("a server is screened once at a time, and others do not wait for it", async () => {
    const site = service.internet.site();
    const release = site.hold();
    const users = [await service.account(), await service.account()];
    const accepted = await Promise.all(users.map((user) => user.start(site.url)));
    await until("the first has begun", site.screensStarted);

    // The queue is in order, so the second has been looked at by the time that a later one is done.
    expect(outcome(await screen(service.internet.site().url))).toBe("200");
    expect(site.screensStarted()).toBe(1);
    release();
    expect(tally(await Promise.all(users.map((user, n) => user.result(accepted[n].body.id))))).toEqual({
      200: 2,
    });
  });

  test("an address has an hourly cap across its names and all accounts", async () => {
    const sites = Array.from({ length: ADDRESS_CAP + 2 }, () => service.internet.site());
    for (const [n, { host }] of sites.entries()) service.internet.dns.set(host, [`2a00:1:2:3::${n + 1}`]);
    const replies = await Promise.all(sites.map(({ url }) => screen(url)));
    expect(tally(replies)).toEqual({ 200: ADDRESS_CAP, "429 address-cap": 2 });
    await service.query(
      "update screens set created_at = created_at - interval '1 hour' where address like '2a00:%'",
    );
    expect(outcome(await screen(sites[0].url))).toBe("200");
  });

  test.for([
    [
      "the well-known path",
      ({ url }, response) => url.startsWith("/.well-known") && response.writeHead(204).end(),
    ],
    ["the header", (_request, response) => void response.setHeader("X-Toolward-Screen", "deny")],
  ])("an opt-out by %s holds for 24 hours, for everyone", async ([, intercept]) => {
    const [user, site] = [await service.account(), service.internet.site(undefined, intercept)];
    expect(outcome(await user.screen(site.url))).toBe("403 opted-out");
    expect((await user.get("/account")).body.quota.used).toBe(0);

    site.intercept = undefined;
    const asked = site.requests.length;
    const held = await screen(`${site.url}/other`);
    expect([outcome(held), site.requests.length]).toEqual(["403 opted-out", asked]);
    expect(Math.round(held.headers.get("retry-after") / 3600)).toBe(24);

    await service.query("update opt_outs set expires_at = expires_at - interval '24 hours'");
    expect(outcome(await user.screen(site.url))).toBe("200");
  });

  test("a block covers the names below it, and screens that were already waiting", async () => {
    const [user, site] = [await service.account(), service.internet.site()];
    const release = site.hold();
    const running = screen(site.url);
    await until("the first has begun", site.screensStarted);
    const { body: waiting } = await user.start(site.url);

    await service.operator("block", site.host.toUpperCase(), "asked by mail");
    release();
    await running;
    expect(outcome(await user.result(waiting.id))).toBe("403 host-blocked");
    expect(outcome(await user.screen(`https://below.${site.host}/mcp`))).toBe("403 host-blocked");
    expect(site.screensStarted()).toBe(1);
    expect(await service.operator("blocked")).toMatch(new RegExp(`^${site.host}\t.*asked by mail$`));

    await service.operator("unblock", site.host);
    expect(outcome(await user.screen(site.url))).toBe("200");
  });
}
