import { notFound } from "../../problem.ts";
import { admit } from "../../screens/admission.ts";
import { awaitScreen, listScreens, readScreen, type Screen, summarise } from "../../screens/reading.ts";
import { addWatch, listWatches, removeWatch } from "../../screens/watches.ts";
import { listQuery, screenRequest, watchRequest } from "../documents.ts";
import type { Exchange } from "../request.ts";
import { API_ROOT, type Operation, operation } from "./operation.ts";

const SCREEN_REPLIES: Operation["replies"] = {
  200: {
    description: "The report. Failed checks and an unreachable server are results too.",
    body: "Report",
  },
  202: {
    description: "Accepted but not finished. Ask `Location` again after `Retry-After`.",
    body: "Screen",
  },
};
const TARGET_PROBLEMS = [
  "email-not-verified",
  "url-refused",
  "address-refused",
  "name-not-found",
  "opted-out",
  "host-blocked",
  "rate-limited",
] as const;

function reply(c: Exchange, { summary, report }: Screen): Response {
  const location = `${API_ROOT}/mcp-screens/${summary.id}`;
  if (report) return c.json(report as object, 200, { "Content-Location": location });
  return c.json(summary, 202, { Location: location, "Retry-After": "1" });
}

export const screenOperations = [
  operation({
    id: "createScreen",
    method: "post",
    path: "/mcp-screens",
    summary: "Screen a server",
    access: "write",
    input: screenRequest,
    headers: { Prefer: "`respond-async` gives 202 at once." },
    replies: SCREEN_REPLIES,
    problems: [...TARGET_PROBLEMS, "quota-exceeded", "server-cooldown", "address-cap", "screen-failed"],
    async handle(context, { c, account, input }) {
      const screen = await admit(context, account, input);
      if (!/(^|,)\s*respond-async\s*($|[,;])/i.test(c.req.header("prefer") ?? "")) {
        return reply(c, await awaitScreen(context, account, screen, c.req.raw.signal));
      }
      c.header("Preference-Applied", "respond-async");
      return reply(c, { summary: summarise(screen, account) });
    },
  }),
  operation({
    id: "listScreens",
    method: "get",
    path: "/mcp-screens",
    summary: "List the account's screens, newest first",
    access: "read",
    input: listQuery,
    replies: { 200: { description: "One page.", body: "ScreenPage" } },
    problems: ["url-refused"],
    handle: async ({ db }, { c, account, input }) => c.json(await listScreens(db, account, input)),
  }),
  operation({
    id: "getScreen",
    method: "get",
    path: "/mcp-screens/:id",
    summary: "Read one report",
    access: "read",
    replies: SCREEN_REPLIES,
    problems: ["opted-out", "host-blocked", "screen-failed"],
    handle: async ({ db }, { c, account }) =>
      reply(c, await readScreen(db, account, c.req.param("id") ?? "")),
  }),
  operation({
    id: "createWatch",
    method: "post",
    path: "/watches",
    summary: "Screen a server daily, and get a mail when it changes, is poisoned or goes down",
    access: "write",
    input: watchRequest,
    replies: { 201: { description: "The watch. Its first screen is due at once.", body: "Watch" } },
    problems: [...TARGET_PROBLEMS, "pro-only", "too-many"],
    handle: async (context, { c, account, input }) =>
      c.json(await addWatch(context, account, input.server_url), 201),
  }),
  operation({
    id: "listWatches",
    method: "get",
    path: "/watches",
    summary: "List the servers that are screened daily",
    access: "read",
    replies: { 200: { description: "All of them.", body: "Watches" } },
    handle: async ({ db }, { c, account }) => c.json({ items: await listWatches(db, account) }),
  }),
  operation({
    id: "deleteWatch",
    method: "delete",
    path: "/watches/:id",
    summary: "Stop screening a server daily",
    access: "write",
    replies: { 204: { description: "Stopped. The reports stay." } },
    async handle({ db }, { c, account }) {
      if (!(await removeWatch(db, account, c.req.param("id") ?? ""))) throw notFound("watch");
      return c.body(null, 204);
    },
  }),
];
