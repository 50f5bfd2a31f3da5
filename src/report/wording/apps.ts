import type { ServerReport } from "../../model/report.ts";

/** Each app with its permissions and domains: `ui://map (geolocation, https://tiles.example.com)`. */
export function appWords({ apps = [] }: ServerReport): string[] {
  return apps.map(({ uri, permissions, domains }) => {
    const asked = [...permissions, ...domains].join(", ");
    return asked ? `${uri} (${asked})` : uri;
  });
}
