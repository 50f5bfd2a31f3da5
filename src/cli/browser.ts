import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import { statePath, windowsProgram } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, writeAtomically } from "../store/files.ts";

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  // Not `start`: that needs a shell, and the URL comes from a server.
  win32: [windowsProgram("rundll32.exe"), "url.dll,FileProtocolHandler"],
};

/** Hands a URL to the user's browser, or to the program in `BROWSER`. Fails quietly: print the URL as well. */
export function openInBrowser(url: URL): void {
  const { BROWSER } = process.env;
  const [command, ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ["xdg-open"]);
  spawn(command, [...args, url.href], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}

/** Hands a page to the browser and returns its address. Unless `written` holds it, it replaces the last one kept. */
export async function showReport(page: string, written: string | undefined): Promise<URL> {
  const file = written || statePath("report.html");
  if (!written) await writeAtomically(file, page, OWNER_ONLY_FILE);
  const address = pathToFileURL(file);
  openInBrowser(address);
  return address;
}
