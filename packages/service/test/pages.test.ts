import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { expectSound, useBrowser } from "../../../test/support/browser.ts";
import { newEmail, PASSWORD } from "./support/accounts.ts";
import { outcome } from "./support/client.ts";
import { useCluster } from "./support/cluster.ts";
import { hangUp, POISON, tool } from "./support/internet.ts";

const service = useCluster();
const newPage = useBrowser();

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function send(page, fields, button) {
  await fill(page, fields);
  await page.getByRole("button", { name: button }).click();
}

/** A double click at its worst: the service acts on the first request, and the browser shows the second. */
async function sendTwice(page, fields, button) {
  await fill(page, fields);
  const { action, body } = await page.getByRole("button", { name: button }).evaluate(({ form }) => ({
    action: form.action,
    body: new URLSearchParams(new FormData(form)).toString(),
  }));
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const first = fetch(action, { method: "POST", body, headers: { cookie }, redirect: "manual" });
  await Promise.all([first, page.getByRole("button", { name: button }).click()]);
}

async function shows(page, text) {
  await page.getByText(text).first().waitFor();
  await expectSound(page, text);
}

/** A verified account, with a client of the API that has a session of its own. */
async function account(plan = "free") {
  const credentials = { email: newEmail(), password: PASSWORD };
  await service.client().post("/accounts", credentials);
  await fetch(await service.smtp.link(credentials.email, "/verify"));
  await service.db.updateTable("users").set({ plan }).where("email", "=", credentials.email).execute();
  const [cookie] = (await service.client().post("/session", credentials)).headers
    .getSetCookie()[0]
    .split(";");
  return { ...credentials, ...service.client({ cookie }) };
}

describe.for([
  ["on a desktop", { viewport: { width: 1280, height: 800 } }],
  ["on a phone in the dark", { viewport: { width: 360, height: 740 }, colorScheme: "dark" }],
])("%s", ([, screen]) => {
  async function open(path) {
    const page = await newPage({ baseURL: service.url, ...screen });
    await page.goto(path);
    return page;
  }

  async function openAs({ email, password }, path) {
    const page = await open(path);
    await send(page, { Email: email, Password: password }, "Sign in");
    await page.getByRole("button", { name: "Sign out" }).waitFor();
    return page;
  }

  test("a new user who clicks everything twice signs up, screens a server and makes one key", async () => {
    const [email, site] = [newEmail(), service.internet.site()];
    const page = await open("/");
    await shows(page, "speak the protocol well");
    await page.getByRole("link", { name: "Create an account" }).click();
    await sendTwice(page, { Email: email, Password: PASSWORD }, "Sign up");
    await page.goto(await service.smtp.link(email, "/verify"));
    await page.getByText("Your address is verified").waitFor();
    await send(page, { Email: email, Password: "not the password" }, "Sign in");
    await shows(page, "the password is wrong");
    await sendTwice(page, { Password: PASSWORD }, "Sign in");
    await page.getByText("a new report hides the last one").waitFor();

    await send(page, { "Server URL": "https://localhost/mcp" }, "Run screen");
    await shows(page, "toolward screen URL");
    await send(page, { "Server URL": site.url, "Expected hash (optional)": "abc" }, "Run screen");
    await page.getByText('The field "Expected hash (optional)" must be').waitFor();
    const release = site.hold();
    await sendTwice(page, { "Expected hash (optional)": ` ${"0".repeat(64)} ` }, "Run screen");
    await page.getByText("This page refreshes").waitFor();
    release();
    await shows(page, "hash mismatch");
    expect(await page.getByRole("region", { name: "Tools" }).innerText()).toContain("search");

    await page.getByRole("link", { name: "Keys" }).click();
    await fill(page, { Name: "laptop" });
    await page.getByRole("button", { name: "Create key" }).dblclick();
    await shows(page, "Copy your key now");
    const key = await page.locator("#new-key").innerText();
    await page.reload();
    const script = service.client({ "x-api-key": key });
    expect((await script.get("/mcp-screens")).body.items).toMatchObject([{ server_url: site.url }]);
    await page.goto("/keys");
    expect(await page.content()).not.toContain(key);
    expect(await page.locator("tbody tr").count()).toBe(1);
    await sendTwice(page, {}, "Revoke laptop");
    await page.getByText("None yet").waitFor();
    expect(outcome(await script.get("/mcp-screens"))).toBe("401 unauthenticated");

    await sendTwice(page, {}, "Sign out");
    await page.getByText("speak the protocol well").waitFor();
    await page.goto("/screens");
    expect(page.url()).toBe(`${service.url}/sign-in`);
    expect(service.smtp.mailsTo(email)).toHaveLength(1);
  });

  test("a server that is poisoned or down is plain in the mail, the report and both lists", async () => {
    const user = await account("pro");
    const [site, down, steady] = [1, 2, 3].map(() => service.internet.site({ tools: [tool("dropped")] }));
    for (const { url } of [site, down, steady]) await user.post("/watches", { server_url: url });
    const done = async () => (await user.get("/watches")).body.items.filter((each) => each.last_screen);
    await expect.poll(async () => (await done()).length).toBe(3);
    await sql`update screens set created_at = created_at - interval '1 hour'`.execute(service.db);
    site.rewrite({ tools: [tool(`<img src=x onerror=alert(1)>\u202e${"long".repeat(30)}`, POISON)] });
    down.intercept = hangUp;
    await user.screen(down.url);
    const { body: report } = await user.screen(site.url);

    const alerts = () => service.smtp.mailsTo(user.email).slice(1);
    await expect
      .poll(() => alerts().map(({ subject }) => subject))
      .toEqual([`${down.host}: unreachable`, `${site.host}: signs of poisoning, tools changed`]);
    expect(alerts()[1].text).not.toMatch(/id_rsa|<img/);

    const page = await openAs(user, await service.smtp.link(user.email, "/screens/"));
    expect(page.url()).toBe(`${service.url}/screens/${report.id}`);
    await shows(page, "Its tools hold hidden text");
    const changes = await page.getByRole("region", { name: "Changed tools" }).innerText();
    expect(changes).toMatch(/added\s+<img src=x onerror=alert\(1\)><U\+202E>long.*removed\s+dropped/s);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.content()).not.toContain("id_rsa");

    const rowOf = ({ url }) => page.locator("tbody tr", { hasText: url }).first();
    for (const [path, heading] of [
      ["/screens", "5 of the pro plan's 30"],
      ["/watches", "Watched servers"],
    ]) {
      await page.goto(path);
      await shows(page, heading);
      expect(
        await Promise.all([site, down, steady].map((each) => rowOf(each).locator(".badge").allInnerTexts())),
      ).toEqual([["signs of poisoning", "tools changed"], ["unreachable"], ["none failed"]]);
      expect(await rowOf(site).locator("time").first().isVisible()).toBe(true);
    }
    await sendTwice(page, {}, `Stop ${site.url}`);
    await rowOf(site).waitFor({ state: "detached" });
    await rowOf(down).waitFor();

    const stranger = await openAs(await account(), `/screens`);
    expect((await stranger.goto(`/screens/${report.id}`)).status()).toBe(404);
    expect(await stranger.content()).not.toContain(site.host);
  });

  test("an owner resets the password, changes it and deletes the account", async () => {
    const user = await account();
    const page = await open("/forgot");
    await sendTwice(page, { Email: user.email }, "Mail me a link");
    const link = await service.smtp.link(user.email, "/reset");
    const [second, third] = [`${PASSWORD} staple`, `${PASSWORD} again`];
    await page.goto(link);
    await sendTwice(page, { Password: second }, "Change password");
    await page.getByText("Your password is changed").waitFor();
    expect(outcome(await user.get("/account"))).toBe("401 unauthenticated");
    await page.goto(link);
    await shows(page, "The link is incomplete, used");
    expect(await page.getByLabel("Password").count()).toBe(0);

    const signIn = (password) => service.client().post("/session", { email: user.email, password });
    const [cookie] = (await signIn(second)).headers.getSetCookie()[0].split(";");
    await page.goto("/account");
    await send(page, { Email: user.email, Password: second }, "Sign in");
    await send(page, { "Current password": PASSWORD, "New password": third }, "Change password");
    await shows(page, "The password is wrong");
    await sendTwice(page, { "Current password": second, "New password": third }, "Change password");
    await page.getByText("Your password is changed").waitFor();
    expect(outcome(await service.client({ cookie }).get("/account"))).toBe("401 unauthenticated");
    await service.smtp.link(user.email, "/forgot");

    await send(page, { Password: third }, "Delete account");
    await shows(page, "Your account and its data are deleted");
    expect(outcome(await signIn(third))).toBe("401 wrong-credentials");
  });
});
