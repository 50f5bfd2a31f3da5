import { readFileSync } from "node:fs";
import { join } from "node:path";
import { peer } from "../proxy/peer.ts";
import { folderWith } from "../support/files.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";

/** The command of a server that evaluates what it is sent, as `mjs` or `py`. */
export function evaluator(language = "mjs") {
  const name = `server.${language}`;
  const folder = folderWith({ [name]: readFileSync(join(import.meta.dirname, "servers", `${name}.txt`)) });
  return [language === "py" ? "python3" : process.execPath, join(folder, name)];
}

/** A client of `toolward ARGS`, past the handshake; `run(code)` gives what an evaluator makes of it. */
export async function clientOf(args, options) {
  const client = peer(args, options);
  const ended = client.finished.then(({ stderr }) => Promise.reject(new Error(stderr)));
  await Promise.race([client.open(), ended]);
  const run = async (code) => JSON.parse((await client.call("run", { code })).result.content[0].text);
  return { ...client, run };
}

export function confinedClient(flags = [], { words = evaluator(), ...options } = {}) {
  return clientOf(["wrap", "--sandbox", ...flags, "--", ...words], options);
}

/** A site on loopback that answers with `word`, and counts its requests. */
export async function site(word) {
  const seen = { requests: 0 };
  const { origin } = await listenOnLoopback((_, response) => {
    seen.requests++;
    response.end(word);
  });
  return { origin, seen, host: new URL(origin).host, port: Number(new URL(origin).port) };
}

export const fetching = (url) => `(await fetch("${url}")).text()`;
