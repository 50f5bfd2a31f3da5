import { pathToFileURL } from "node:url";
import { statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, writeAtomically } from "../store/files.ts";
import { openInBrowser } from "./browser.ts";

/** Hands a page to the browser and returns its address. Unless `written` holds it, it replaces the last one kept. */
export async function showReport(page: string, written: string | undefined): Promise<URL> {
  const file = written || statePath("report.html");
  if (!written) await writeAtomically(file, page, OWNER_ONLY_FILE);
  const address = pathToFileURL(file);
  openInBrowser(address);
  return address;
}
