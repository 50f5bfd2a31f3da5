import type { ServerEvidence } from "../../model/evidence.ts";
import type { Hit, Rule } from "../rule.ts";
import { inCode } from "../support/flaws.ts";
import { containerOf, launchOf, placeOf, quoted, variablesOf } from "../support/launch.ts";

const EVERY_ADDRESS = /^(?:--?[\w-]+=)?(?:\w+:\/\/)?(?:0\.0\.0\.0|\[::\]|::)(?::\d+)?$/;
/** Where the server connects to, or whom it lets in. */
const OTHER_SERVICE = /(?:^|_)(?:DB|DATABASE|PG|POSTGRES|MYSQL|MONGO|REDIS|OLLAMA|ALLOWED)/i;
const ONE_ADDRESS = /^(?!0\.0\.0\.0:|\[::\]:)(?:\d+\.|\[|localhost:)/;

export const rule: Rule = {
  id: "binds-all-interfaces",
  category: "transport",
  severity: "medium",
  title: "A local server listens on every network interface",
  why: "Other machines on the network can call its tools, and local servers seldom ask for a login.",
  fix: "Listen on `127.0.0.1`. Publish a container's port as `127.0.0.1:PORT:PORT`.",
  details:
    "Fires when an argument or a host variable is `0.0.0.0` or `::`, or a container's port is published without an address. Inside a container that has its own network, `0.0.0.0` is normal and not reported. Under --source it also fires where the code serves MCP over HTTP on every interface unless it is told otherwise.",
  cwe: [1327],
  owasp: ["MCP07"],

  *server(server) {
    const seen = publishedPort(server) ?? listeningAddress(server);
    if (seen) yield { message: `${server.declared.name} accepts connections from other machines.`, ...seen };
    const listener = seen
      ? undefined
      : server.code?.listeners.find(({ isOnAllInterfaces }) => isOnAllInterfaces);
    if (listener)
      yield {
        ...inCode(listener.position, 1327),
        message: `Over HTTP, ${server.declared.name} accepts connections from other machines.`,
      };
  },
};

type Seen = Pick<Hit, "evidence" | "location">;

function publishedPort(server: ServerEvidence): Seen | undefined {
  const port = containerOf(server)?.publishes.find((each) => !ONE_ADDRESS.test(each));
  return port ? { evidence: quoted(server, `-p ${port}`), location: placeOf(server, port) } : undefined;
}

function listeningAddress(server: ServerEvidence): Seen | undefined {
  const launch = launchOf(server);
  if (launch?.bridge || containerOf(server)?.hostNamespaces.includes("network") === false) return undefined;
  const word = launch?.args.find((each) => EVERY_ADDRESS.test(each));
  if (word) return { evidence: word, location: placeOf(server, word) };
  const variable = variablesOf(server).find(
    ({ name, value }) =>
      /HOST|BIND|LISTEN|ADDR|INTERFACE/i.test(name) && !OTHER_SERVICE.test(name) && EVERY_ADDRESS.test(value),
  );
  return variable && { evidence: `${variable.name}=${variable.value}`, location: variable.location };
}
