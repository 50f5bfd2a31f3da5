/**
 * Runs inside the server's own Node, of any version, before the server. It is written out as source,
 * so it may use nothing but its parameters and globals. Each module's load is reported by creating a file.
 */
export function preload(load: NodeJS.Require, file: string, flag: string, watched: string[]): void {
  const fs = load("fs");
  const path = load("path");
  const { env } = process;
  let script = process.argv[1] || "";
  try {
    script = fs.realpathSync(script);
  } catch {
    // There is no script under `node -e`.
  }
  const isLauncher =
    /[\\/](?:(?:np[mx]-cli|pnp[mx]|yarn(?:pkg|-[\d.]+)?)(?:\.[cm]?js)?|corepack[\\/]dist[\\/]\w+\.js|tsx[\\/]dist[\\/]cli\.mjs|npm-prefix\.js)$/;
  const isInstalling = /^(?:pre|post)?(?:install|prepare)$/.test(env.npm_lifecycle_event || "");
  if (isLauncher.test(script) || isInstalling) return;

  // The server and its children get the environment that they would have had.
  env.NODE_OPTIONS = (env.NODE_OPTIONS || "").replace(flag, "").trim();
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
  delete load.cache[file];

  const unreported = new Set(watched);
  const { openSync, closeSync } = fs;
  function report(specifier: unknown): void {
    const name = typeof specifier === "string" ? specifier.replace(/^node:|\/promises$/g, "") : "";
    if (!unreported.delete(name)) return;
    try {
      closeSync(openSync(path.join(path.dirname(file), name), "w"));
    } catch {
      // In the sandbox the folder is read-only, and the attempt is what is seen.
    }
  }
  const reporting = (original: (...args: unknown[]) => unknown): unknown =>
    new Proxy(original, {
      apply(target, self, args) {
        report(args[0]);
        return Reflect.apply(target, self, args);
      },
    });

  const Module = load("module");
  Module._load = reporting(Module._load);
  const host = process as { getBuiltinModule?: unknown };
  if (typeof host.getBuiltinModule === "function")
    host.getBuiltinModule = reporting(host.getBuiltinModule as never);
  // Loader hooks would start a thread and send every import through it. Node's ESM loader
  // asks each module's URL for its protocol, which tells as much and costs nothing.
  const protocol = Object.getOwnPropertyDescriptor(URL.prototype, "protocol") || {};
  Object.defineProperty(URL.prototype, "protocol", {
    ...protocol,
    get(this: URL) {
      const value = protocol.get?.call(this);
      if (value === "node:") report(this.pathname);
      return value;
    },
  });
  report("started");
}
