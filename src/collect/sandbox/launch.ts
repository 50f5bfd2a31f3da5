import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { statOf } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";
import { shellQuoted } from "../../platform/text/phrases.ts";
import { isolationArguments, straceArguments } from "./arguments.ts";
import type { Decoy } from "./decoys.ts";
import type { SandboxTools } from "./support.ts";
import { type Mount, mountArguments } from "./view/mounts.ts";

/** A sandbox, ready to run any number of commands. */
export interface SandboxSpec {
  tools: SandboxTools;
  network: boolean;
  home: string;
  decoys: Decoy[];
  mounts: Mount[];
  /** Where strace writes. Without it the server is not traced. */
  tracePath?: string;
}

export interface Run {
  words: string[];
  env: Record<string, string>;
  cwd: string;
}

export const SETUP_SCRIPT = "/.toolward/setup";
export const LAUNCH_VARIABLE = "TOOLWARD_LAUNCH";
// Without a network nothing listens there, so a look-up shows its name and fails at once.
const NO_RESOLVER = "127.0.0.1";
export const CERTIFICATE_VARIABLES: string[] = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR"];
// Of no use without a network, and a proxy's address would hide where the server wants to go.
const NETWORK_VARIABLES = [
  "HTTP_PROXY",
  "HTTPS_PROXY",
  "http_proxy",
  "https_proxy",
  ...CERTIFICATE_VARIABLES,
];

/**
 * The command that runs `run` in the box. The server's arguments and variables travel in one variable,
 * which a shell unpacks inside: they show on no command line outside, and a variable such as
 * LD_PRELOAD cannot act on strace or bubblewrap.
 */
export function sandboxedCommand(box: SandboxSpec, run: Run): StdioEndpoint {
  const { tools, network, home, decoys, mounts, tracePath } = box;
  const [command = "", ...args] = [
    ...(tools.strace && tracePath ? [tools.strace, ...straceArguments(tracePath, network)] : []),
    tools.bwrap,
    ...isolationArguments(tools.modern, network),
    ...mountArguments([...mounts, { kind: "mask", path: tools.bwrap }], tools.modern),
    ...[...new Set(decoys.map(({ path }) => dirname(join(home, path))))].flatMap((folder) => [
      "--dir",
      folder,
    ]),
    ...["--remount-ro", "/", "--chdir", run.cwd],
    ...["/bin/sh", "-c", `. ${SETUP_SCRIPT}; eval "$${LAUNCH_VARIABLE}"`],
  ];
  const script = launchScript({ ...run, env: { ...run.env, HOME: home, TMPDIR: "/tmp" } }, network);
  return { transport: "stdio", command, args, env: { [LAUNCH_VARIABLE]: script }, cwd: "/" };
}

export function launchScript({ words, env }: Run, network: boolean): string {
  const variables = Object.entries({ PYTHONDONTWRITEBYTECODE: "1", ...env });
  const assignments = (isPlain: boolean): string[] =>
    variables.filter(([name]) => /^[A-Za-z_]\w*$/.test(name) === isPlain).map((pair) => pair.join("="));
  // A shell cannot export a name such as `api-key`.
  const odd = assignments(false);
  return [
    ["unset", LAUNCH_VARIABLE, ...(network ? [] : NETWORK_VARIABLES)],
    ["export", ...assignments(true)],
    ["exec", ...(odd.length > 0 ? ["/usr/bin/env", "--", ...odd] : []), ...words],
  ]
    .map((line) => line.map(shellQuoted).join(" "))
    .join("\n");
}

/** Writes the sandbox's own /etc and the script that lays out the decoys, and says where they go. */
export function writeSetupFiles(
  folder: string,
  home: string,
  decoys: readonly Decoy[],
  network: boolean,
): Mount[] {
  const plant = ({ path, content }: Decoy): string =>
    `printf %s ${shellQuoted(content)} >${shellQuoted(join(home, path))}`;
  const files = {
    [SETUP_SCRIPT]: ["umask 077", ...decoys.map(plant), "umask 022"].join("\n"),
    ...systemFiles(home, network),
  };
  return Object.entries(files).map(([path, content], index) => {
    const source = join(folder, String(index));
    writeFileSync(source, content);
    return { kind: "read", path, source };
  });
}

/** The sandbox's own /etc, by path. */
export function systemFiles(home: string, network: boolean): Record<string, string> {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  return {
    "/etc/passwd": `${uid === 0 ? "root" : "user"}:x:${uid}:${gid}::${home}:/bin/sh\n`,
    "/etc/group": `${gid === 0 ? "root" : "user"}:x:${gid}:\n`,
    "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    "/etc/hosts": network ? readTextOrEmpty("/etc/hosts") : "127.0.0.1 localhost\n::1 localhost\n",
    "/etc/resolv.conf": network
      ? readTextOrEmpty("/etc/resolv.conf")
      : `nameserver ${NO_RESOLVER}\noptions timeout:1 attempts:1\n`,
  };
}

/** The certificates that the user's variables point to. */
export function certificateFiles(): string[] {
  return CERTIFICATE_VARIABLES.flatMap((name) => process.env[name] ?? []).filter((path) => statOf(path));
}

export function resolversOf(network: boolean): string[] {
  const configured = network ? readTextOrEmpty("/etc/resolv.conf").match(/(?<=^nameserver\s+)\S+/gm) : [];
  return [NO_RESOLVER, ...(configured ?? [])];
}
