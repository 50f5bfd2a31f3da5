import type { Rule } from "../rule.ts";
import { launchOf, placeOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "unpinned-image",
  category: "supply-chain",
  severity: "medium",
  title: "A container image is started without a digest",
  why: "A tag can be pointed at other content, which the next pull runs with the server's mounts and credentials.",
  fix: "Name the image by digest, as `IMAGE@sha256:…`; `docker images --digests` shows it.",
  details:
    "Fires on an image with no tag or a moving one such as `latest`. A full version tag is info. An image named by digest is not reported.",
  cwe: [1357],
  owasp: ["MCP04"],

  *server(server) {
    const runs = launchOf(server)?.runs;
    if (runs?.kind !== "image" || runs.digest) return;
    const isVersion = /\d\.\d+\.\d/.test(runs.tag ?? "");
    yield {
      severity: isVersion ? "info" : "medium",
      message: `${server.declared.name} runs the image ${runs.image} by ${isVersion ? "a version tag, not by digest" : "a moving tag"}.`,
      evidence: runs.tag ? `${runs.image}:${runs.tag}` : runs.image,
      location: placeOf(server, runs.image),
    };
  },
};
