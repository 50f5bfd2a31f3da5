import { createHash, timingSafeEqual } from "node:crypto";
import type { Hono } from "hono";
import { scopeOfHost } from "toolward";
import type { Config } from "../config.ts";
import type { Context } from "../context.ts";
import { isReachable } from "../db/sql.ts";
import { notFound, Problem } from "../problem.ts";
import type { Env, Exchange } from "./request.ts";

/** What every process serves, workers too. */
export function mountProbes(app: Hono<Env>, { config, db, metrics, stopping }: Context): void {
  app.get("/healthz", (c) => c.json({ status: "ok" }));
  app.get("/readyz", async (c) => {
    if (stopping.aborted) throw new Problem("unavailable", "This process is shutting down.");
    if (!(await isReachable(db))) throw new Problem("unavailable", "The database does not answer.");
    return c.json({ status: "ready" });
  });
  app.get("/metrics", async (c) => {
    if (!mayReadMetrics(config, c)) throw notFound("page");
    return c.body(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType });
  });
}

/** The token's holder. Without a token, only a service that nobody but this machine can reach shows them. */
function mayReadMetrics({ metricsToken, host, publicUrl }: Config, c: Exchange): boolean {
  if (metricsToken)
    return timingSafeEqual(digest(c.req.header("authorization")), digest(`Bearer ${metricsToken}`));
  const isProxied = publicUrl || c.req.header("x-forwarded-for") || c.req.header("forwarded");
  return !isProxied && [host, new URL(c.req.url).hostname].every((each) => scopeOfHost(each) === "loopback");
}

function digest(text = ""): Buffer {
  return createHash("sha256").update(text).digest();
}
