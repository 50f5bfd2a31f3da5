import { unescape as decode } from "node:querystring";
import { ToolwardError } from "../../model/errors.ts";
import type { PackageTarget } from "../../model/registry.ts";
import { basicAuthorization, webUrl } from "../../platform/http/urls.ts";
import type { Client } from "./http/client.ts";
import type { Service } from "./http/service.ts";
import { type NpmConfig, npmAuthorization, readNpmConfig } from "./npm-config.ts";

const DEFAULT_URLS = {
  npm: "https://registry.npmjs.org",
  GITHUB_API_URL: "https://api.github.com",
  TOOLWARD_OSV_URL: "https://api.osv.dev",
  TOOLWARD_PYPI_URL: "https://pypi.org",
  TOOLWARD_MCP_REGISTRY_URL: "https://registry.modelcontextprotocol.io",
};
const SIDE_BY_SIDE = 16;

export function github(): Service {
  const token = (process.env.GITHUB_TOKEN || process.env.GH_TOKEN)?.trim();
  return {
    ...fromVariable("GitHub", "GITHUB_API_URL"),
    ...(token && { authorization: `Bearer ${token}` }),
    headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
    accessHint: token ? "Check GITHUB_TOKEN, or try again later." : "Set GITHUB_TOKEN for a higher limit.",
    // GitHub asks its clients to send one request at a time.
    maxConcurrent: 1,
  };
}

export function osv(): Service {
  // It takes up to 35 s over a large batch.
  return { ...fromVariable("OSV", "TOOLWARD_OSV_URL"), timeoutMs: 40_000 };
}

export function pypi(): Service {
  return fromVariable("PyPI", "TOOLWARD_PYPI_URL");
}

export function mcpRegistry(): Service {
  return fromVariable("The MCP Registry", "TOOLWARD_MCP_REGISTRY_URL");
}

export function registryOf(client: Client, { ecosystem, name, folder }: PackageTarget): Service {
  if (ecosystem === "pypi") return pypi();
  return npmRegistry(readNpmConfig(client.readsProjectNpmrc ? (folder ?? process.cwd()) : undefined), name);
}

/** The registry that npm would install this package from. */
export function npmRegistry(config: NpmConfig, packageName: string): Service {
  const scoped = packageName.startsWith("@")
    ? config.get(`${packageName.split("/")[0]}:registry`)
    : undefined;
  const address = scoped || config.get("registry") || DEFAULT_URLS.npm;
  const service = serviceAt("The npm registry", address, "npm's registry setting");
  const proxy = config.get("proxy");
  return {
    ...service,
    authorization: npmAuthorization(config, new URL(service.url)) ?? service.authorization,
    accessHint: "Check the registry's credentials in your .npmrc.",
    route: {
      httpProxy: proxy,
      httpsProxy: config.get("https-proxy") ?? proxy,
      noProxy: config.get("noproxy"),
      caFile: config.get("cafile"),
    },
  };
}

function fromVariable(name: string, variable: keyof typeof DEFAULT_URLS): Service {
  return serviceAt(name, process.env[variable] || DEFAULT_URLS[variable], variable);
}

function serviceAt(name: string, address: string, setting: string): Service {
  const url = webUrl(address);
  if (!url) {
    throw new ToolwardError(
      "usage",
      `The value of ${setting} is not an http(s) URL.`,
      "Correct or remove it.",
    );
  }
  return {
    name,
    url: url.origin + url.pathname.replace(/\/$/, ""),
    setting,
    authorization: url.username ? basicAuthorization(decode(url.username), decode(url.password)) : undefined,
    maxConcurrent: SIDE_BY_SIDE,
  };
}
