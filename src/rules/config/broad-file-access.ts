import type { Rule } from "../rule.ts";
import { hasConfinedFiles } from "../support/confinement.ts";
import { containerOf, launchOf, placeOf } from "../support/launch.ts";
import { breadthOf } from "../support/paths.ts";

const FOLDER_FLAG = /dir|root|folder|allow|workspace|^--path/i;

export const rule: Rule = {
  id: "broad-file-access",
  category: "config",
  severity: "medium",
  title: "A server is pointed at the home folder or the whole disk",
  why: "Your SSH keys, cloud credentials and other clients' configs lie inside, within reach of one misleading instruction.",
  fix: "Name only the project folders that the agent should work in, or confine the server with `toolward wrap --install --sandbox`.",
  details:
    "Fires when an argument of the server is `/`, a drive or a home folder, alone or after a flag such as `--root`. Folders inside the home folder, and paths inside a container, are not reported. It is info when `wrap --sandbox` keeps the server to named folders.",
  cwe: [552],
  owasp: ["MCP02"],

  *server(server, { home }) {
    const args = containerOf(server) ? [] : (launchOf(server)?.args ?? []);
    for (const [index, word] of args.entries()) {
      const [flag = "", path = ""] = /^-.*=/.test(word) ? word.split("=") : [args[index - 1], word];
      const breadth = path && breadthOf(path, home);
      if (!breadth || (path === "/" && flag.startsWith("-") && !FOLDER_FLAG.test(flag))) continue;
      const isConfined = hasConfinedFiles(server, home);
      yield {
        severity: isConfined ? "info" : "medium",
        message: `${server.declared.name} is given ${breadth === "root" ? "the whole disk" : "a whole home folder"}${isConfined ? ", of which its sandbox shows only what is granted" : ""}.`,
        field: "args",
        evidence: path,
        location: server.declared.written.find(({ text }) => text === word)?.location ?? placeOf(server, "~"),
      };
      return;
    }
  },
};
