import { join } from "node:path";

/** The variables by which Linux, macOS and Windows find a user's folders. */
export function homeVariables(home) {
  const windows = {
    USERPROFILE: home,
    APPDATA: join(home, "AppData/Roaming"),
    LOCALAPPDATA: join(home, "AppData/Local"),
  };
  return { HOME: home, ...(process.platform === "win32" && windows) };
}

export function temporaryVariables(folder) {
  return { TMPDIR: folder, ...(process.platform === "win32" && { TEMP: folder, TMP: folder }) };
}
