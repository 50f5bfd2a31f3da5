import { homedir } from "node:os";
import { join } from "node:path";

/** The machine whose configs are read. Tests pass their own, to lay out any system in a folder. */
export interface Host {
  platform: NodeJS.Platform;
  home: string;
  cwd: string;
  env: Record<string, string | undefined>;
  /** Where `/etc` and `/Library` hang. */
  root: string;
}

/** The folders from which the clients' paths are built. */
export interface Folders extends Pick<Host, "platform" | "home" | "env"> {
  /** `~/.config`, `~/Library/Application Support` or `%APPDATA%`. */
  app: string;
  /** `$XDG_CONFIG_HOME` or `~/.config`, which some clients use on every system. */
  config: string;
  /** `%APPDATA%` on Windows, `config` elsewhere. */
  roaming: string;
  localApp: string;
  programFiles: string;
  /** A machine-wide folder: under `/etc`, `/Library/Application Support` or `%ProgramData%`. */
  system(linux: string, macos?: string, windows?: string): string;
  etc: string;
}

export function currentHost(overrides: Partial<Host> = {}): Host {
  return {
    platform: process.platform,
    home: homedir(),
    cwd: process.cwd(),
    env: process.env,
    root: "/",
    ...overrides,
  };
}

export function foldersOf({ platform, home, env, root }: Host): Folders {
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  const roaming = platform === "win32" ? env.APPDATA || join(home, "AppData/Roaming") : config;
  const etc = join(root, "etc");
  return {
    platform,
    home,
    env,
    config,
    roaming,
    etc,
    app: platform === "darwin" ? join(home, "Library/Application Support") : roaming,
    localApp: env.LOCALAPPDATA || join(home, "AppData/Local"),
    programFiles: env.ProgramFiles || join(root, "Program Files"),
    system(linux, macos = linux, windows = linux) {
      if (platform === "win32") return join(env.ProgramData || join(root, "ProgramData"), windows);
      return platform === "darwin" ? join(root, "Library/Application Support", macos) : join(etc, linux);
    },
  };
}
