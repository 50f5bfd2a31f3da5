import type { Severity } from "../../model/severity.ts";
import type { Rule } from "../rule.ts";
import { containerOf, placeOf, quoted } from "../support/launch.ts";
import { breadthOf, holdsCredentials } from "../support/paths.ts";

const ENGINE_SOCKET = /(?:docker|podman|containerd|crio)\.sock$|pipe[\\/]docker_engine$|^(?:\/var)?\/run\/?$/;

export const rule: Rule = {
  id: "sensitive-mount",
  category: "config",
  severity: "high",
  title: "A container mounts the Docker socket, the home folder or the whole disk",
  why: "The server can read your keys through the mount; with the Docker socket it can start any container, which amounts to root on the host.",
  fix: "Mount only the folder that the server works on, with `:ro` where it need not write.",
  details:
    "Fires on the container engine's socket, `/` and a home folder, read-only or not. `/etc` and credential stores such as `~/.ssh` or `~/.kube` are medium. Project folders are not reported.",
  cwe: [668],
  owasp: ["MCP02"],

  *server(server, { home }) {
    for (const { source, readOnly } of containerOf(server)?.mounts ?? []) {
      const [what, severity] = exposureOf(source, home) ?? [];
      if (!what) continue;
      yield {
        severity,
        message: `The container of ${server.declared.name} mounts ${what}${readOnly ? ", read-only" : ""}.`,
        evidence: quoted(server, source),
        location: placeOf(server, `${source}:`) ?? placeOf(server, `=${source}`),
      };
    }
  },
};

function exposureOf(source: string, home: string): [what: string, Severity] | undefined {
  if (ENGINE_SOCKET.test(source)) return ["the container engine's socket", "high"];
  const breadth = breadthOf(source, home);
  if (breadth) return [breadth === "root" ? "the whole disk" : "a whole home folder", "high"];
  return holdsCredentials(source) || /^\/etc\/?$/.test(source)
    ? ["a place that holds credentials", "medium"]
    : undefined;
}
