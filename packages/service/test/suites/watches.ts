import { expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { hangUp, POISON, tool } from "../support/internet.ts";
import { until } from "../support/waiting.ts";

export function watchTests(service) {
  const reportsOf = (user, count) =>
    until(`${count} screens are done`, async () => {
      const { items } = (await user.get("/mcp-screens")).body;
      return items.filter(({ status }) => status === "done").length === count && items;
    });
  const hoursAhead = ({ next_screen_at }) => Math.round((new Date(next_screen_at) - Date.now()) / 3_600_000);
  const watchWhen = (user, check) =>
    until("the watch was handled", async () => (await user.get("/watches")).body.items.find(check));

  async function nextDay(user) {
    await watchWhen(user, (watch) => hoursAhead(watch) === 24);
    await service.age(user, "24 hours");
    await service.query(
      `update watches set due_at = due_at - interval '24 hours' where account_id = '${user.id}'`,
    );
  }

  test("a watched server is screened daily, with a mail only when its hash changes", async () => {
    const [user, site] = [await service.account({ plan: "pro" }), service.internet.site()];
    const { body: watch } = await user.post("/watches", { server_url: site.url });
    expect((await user.post("/watches", { server_url: `${site.url}/` })).body.id).toBe(watch.id);
    await reportsOf(user, 1);
    await nextDay(user);
    await reportsOf(user, 2);

    site.rewrite({ tools: [tool("search"), tool("click_here_now")] });
    await nextDay(user);
    const [latest] = await reportsOf(user, 3);
    expect(await service.mailedLink(user.email, "/screens/")).toBe(`${service.url}/screens/${latest.id}`);
    const mails = service.mailsTo(user.email);
    expect(mails).toMatchObject([{ text: expect.stringContaining("1 added, 0 removed, 0 changed") }]);
    expect(mails[0].text).not.toContain("click_here_now");

    expect(outcome(await (await service.account()).delete(`/watches/${watch.id}`))).toBe("404 not-found");
    expect(outcome(await user.delete(`/watches/${watch.id}`))).toBe("204");
    expect((await user.get("/watches")).body.items).toEqual([]);
  });

  test("poisoning and an outage are each mailed once, without the server's text", async () => {
    const [user, site] = [await service.account({ plan: "pro" }), service.internet.site()];
    site.rewrite({ tools: [tool("search", POISON)] });
    await user.post("/watches", { server_url: site.url });
    await reportsOf(user, 1);
    for (const day of [2, 3, 4]) {
      if (day === 3) site.intercept = hangUp;
      await nextDay(user);
      await reportsOf(user, day);
    }
    const [watch] = (await user.get("/watches")).body.items;
    expect(watch.last_screen).toMatchObject({ outcome: "unreachable", poisoning_hits: 0 });

    service.internet.dns.set(site.host, []);
    await nextDay(user);
    await until("the last mail is sent", () => service.mailsTo(user.email).length >= 3);
    const mails = service.mailsTo(user.email);
    expect(mails.map(({ subject }) => subject)).toEqual(
      ["signs of poisoning", "unreachable", "cannot be screened"].map((news) => `${site.host}: ${news}`),
    );
    expect(JSON.stringify(mails)).not.toMatch(/id_rsa|search/);
  });

  test("a daily screen waits for room in the quota", async () => {
    const [user, site] = [await service.account({ plan: "pro" }), service.internet.site()];
    await service.query(`insert into screens
      (account_id, server_url, server_key, host, address, address_group, status, created_at)
      select '${user.id}', '', '', '', '', '', 'done', now() - interval '19 hours' from generate_series(1, 30)`);
    await user.post("/watches", { server_url: site.url });
    const watch = await watchWhen(user, ({ last_problem }) => last_problem);
    expect([hoursAhead(watch), site.requests]).toEqual([5, []]);
  });

  test("a watch is for Pro, passes the guard, and meets it again every day", async () => {
    const [user, site] = [await service.account({ plan: "pro" }), service.internet.site()];
    expect(outcome(await (await service.account()).post("/watches", { server_url: site.url }))).toBe(
      "403 pro-only",
    );
    const answers = [["10.0.0.7"], ["11.200.0.1"], ["10.0.0.7"]];
    service.internet.dns.set(site.host, () => answers.shift());
    expect(outcome(await user.post("/watches", { server_url: site.url }))).toBe("422 address-refused");
    expect(outcome(await user.post("/watches", { server_url: site.url }))).toBe("201");
    const watch = await watchWhen(user, ({ last_problem }) => last_problem);
    expect([watch.last_problem, site.requests]).toEqual([expect.stringContaining("not public"), []]);
  });
}
