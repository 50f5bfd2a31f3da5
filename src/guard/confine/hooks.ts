import { delimiter, join } from "node:path";
import { keepFiles } from "../../collect/sandbox/lasting/kept-files.ts";
import { CERTIFICATE_VARIABLES, type Run } from "../../collect/sandbox/launch.ts";
import { HELD_HEADER } from "./egress-proxy.ts";
import { nodeHook } from "./node-hook.ts";
import { pythonHook } from "./python-hook.ts";

export type ProxyPorts = [proxy: number, hold: number];

const PORTS_VARIABLE = "TOOLWARD_PROXY_PORTS";
const NODE_HOOK = "proxy.cjs";

/** The folder of the scripts that Node and Python load before the server. */
export function keepHooks(): Promise<string> {
  return keepFiles({
    [NODE_HOOK]: `(${nodeHook})(require, ...${JSON.stringify([PORTS_VARIABLE, HELD_HEADER])});\n`,
    "sitecustomize.py": pythonHook(PORTS_VARIABLE),
  });
}

/** The variables that lead a server to the proxy. `hooks` is where it sees that folder. */
export function proxiedEnvironment(env: Run["env"], hooks: string, ports: ProxyPorts): Run["env"] {
  const url = `http://127.0.0.1:${ports[0]}`;
  const routes = Object.entries({ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "localhost,127.0.0.1,::1" });
  const certificates = Object.entries(process.env).filter(([name]) => CERTIFICATE_VARIABLES.includes(name));
  return {
    ...(Object.fromEntries(certificates) as Run["env"]),
    // A kept package would otherwise be compiled at every start.
    PYTHONDONTWRITEBYTECODE: "",
    ...env,
    ...Object.fromEntries([...routes, ...routes.map(([name, value]) => [name.toLowerCase(), value])]),
    [PORTS_VARIABLE]: ports.join(),
    NODE_OPTIONS: `--require ${JSON.stringify(join(hooks, NODE_HOOK))} ${env.NODE_OPTIONS ?? ""}`.trim(),
    PYTHONPATH: [hooks, ...(env.PYTHONPATH ? [env.PYTHONPATH] : [])].join(delimiter),
  };
}
