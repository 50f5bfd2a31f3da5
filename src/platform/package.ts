import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json" with { type: "json" };

export const VERSION: string = version;

/** The path of a file that ships with Toolward, wherever it is installed. */
export function packageFile(relativePath: string): string {
  // This code lies two folders deep both as source and in `dist/bundle`.
  return join(dirname(fileURLToPath(import.meta.url)), "../..", relativePath);
}
