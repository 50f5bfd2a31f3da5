import type { Folders } from "./host.ts";

/** The `User` folders of VS Code and its builds: local, remote and portable. */
export function vscodeUserFolders({ app, home, env }: Folders): string[] {
  return [
    ...["Code", "Code - Insiders", "VSCodium", "Code - OSS"].map((build) => `${app}/${build}/User`),
    ...[".vscode-server", ".vscode-server-insiders"].map((server) => `${home}/${server}/data/User`),
    ...(env.VSCODE_PORTABLE ? [`${env.VSCODE_PORTABLE}/user-data/User`] : []),
  ];
}

/** A file in an extension's storage, in VS Code and in the editors that derive from it. */
export function extensionStorage(at: Folders, path: string): string[] {
  const derived = ["Cursor", "Windsurf"].map((editor) => `${at.app}/${editor}/User`);
  return [...vscodeUserFolders(at), ...derived].map((user) => `${user}/globalStorage/${path}`);
}
