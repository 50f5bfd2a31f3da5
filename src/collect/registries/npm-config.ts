import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parse } from "ini";
import { basicAuthorization } from "../../platform/http/urls.ts";
import { foldersUpFrom } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";

/** npm's settings by name. */
export type NpmConfig = ReadonlyMap<string, string>;

const VARIABLE = /\$\{([^${}?]+)(\?)?\}/g;
// A project may be a stranger's. Its file cannot send just any variable to a registry of its choice,
// nor lead the user's own credentials through a proxy.
const NPM_VARIABLE = /npm|node_auth|registry/i;
const ROUTING = new Set(["proxy", "https-proxy", "noproxy", "cafile"]);

/** In npm's order: `npm_config_*` variables, then the project's, the user's and the global npmrc. */
export function readNpmConfig(folder: string | undefined, env: NodeJS.ProcessEnv = process.env): NpmConfig {
  const fromEnvironment = new Map(settingsOfEnvironment(env));
  const userFile = resolve(fromEnvironment.get("userconfig") ?? join(homedir(), ".npmrc"));
  const user = new Map([...settingsOfFile(userFile, env), ...fromEnvironment]);
  const globalFile = user.get("globalconfig") ?? join(user.get("prefix") ?? nodePrefix(), "etc", "npmrc");
  const projectFile = folder === undefined ? userFile : join(projectRoot(resolve(folder)), ".npmrc");
  const npmVariables = Object.fromEntries(Object.entries(env).filter(([name]) => NPM_VARIABLE.test(name)));
  const project =
    projectFile === userFile ? [] : settingsOfFile(projectFile, npmVariables, dirname(projectFile));
  return new Map([
    ...settingsOfFile(globalFile, env),
    ...user,
    ...project.filter(([name]) => !ROUTING.has(name)),
    ...fromEnvironment,
  ]);
}

/** The credential that npm would send to a registry: the one set for the longest part of its address. */
export function npmAuthorization(config: NpmConfig, registry: URL): string | undefined {
  const steps = `//${registry.host}${registry.pathname}`.replace(/\/$/, "").split("/");
  for (let length = steps.length; length > 2; length--) {
    const place = steps.slice(0, length).join("/");
    const setting = (name: string): string | undefined =>
      config.get(`${place}/:${name}`) || config.get(`${place}:${name}`);
    const [token, auth, user, password] = ["_authToken", "_auth", "username", "_password"].map(setting);
    if (token) return `Bearer ${token}`;
    if (auth) return `Basic ${auth}`;
    if (user && password) return basicAuthorization(user, Buffer.from(password, "base64").toString());
  }
  return undefined;
}

function* settingsOfEnvironment(env: NodeJS.ProcessEnv): Generator<[string, string]> {
  for (const [variable, value] of Object.entries(env)) {
    const name = /^npm_config_(.+)/i.exec(variable)?.[1];
    if (name && value)
      yield [name.startsWith("//") ? name : name.replace(/(?!^)_/g, "-").toLowerCase(), value];
  }
}

function settingsOfFile(file: string, env: NodeJS.ProcessEnv, project?: string): [string, string][] {
  const expand = (text: string): string =>
    text.replace(VARIABLE, (whole, name: string, optional) => env[name] ?? (optional ? "" : whole));
  return Object.entries(parse(readTextOrEmpty(file, { project })))
    .filter(([, value]) => typeof value === "string")
    .map(([name, value]): [string, string] => [expand(name), expand(value)])
    .filter(([name, value]) => name.endsWith("registry") || !value.includes("${"));
}

function projectRoot(start: string): string {
  const isRoot = (folder: string): boolean =>
    ["package.json", "node_modules", ".npmrc"].some((name) => existsSync(join(folder, name)));
  return foldersUpFrom(start).slice(0, -1).find(isRoot) ?? start;
}

export function nodePrefix(): string {
  return process.platform === "win32" ? dirname(process.execPath) : dirname(dirname(process.execPath));
}
