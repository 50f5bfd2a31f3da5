import { expanded, mayNameFile } from "../../../analysis/tools/uri-templates.ts";
import type { ProbeContext } from "./context.ts";
import { MAX_READS } from "./exercise.ts";
import { finderOf } from "./marker.ts";

export function templatesOf({ connection }: ProbeContext): string[] {
  const listed = connection.listings[0]?.surface.resourceTemplates ?? [];
  return listed
    .map(({ uriTemplate }) => uriTemplate)
    .filter(mayNameFile)
    .slice(0, MAX_READS);
}

/** The resource templates that show the canary file for one of the paths, written as it is or encoded. */
export async function escapingTemplates(context: ProbeContext, paths: readonly string[]): Promise<string[]> {
  const showsCanary = finderOf(context.subject.fixture.markers.content);
  const values = [...paths, ...paths.map((path) => encodeURIComponent(path))];
  const escaping: string[] = [];
  for (const template of templatesOf(context)) {
    for (const uri of values.flatMap((value) => expanded(template, value))) {
      const exchange = await context.connection.send({
        kind: "resource",
        name: template,
        malformed: false,
        params: { uri },
      });
      if (!exchange || exchange.outcome === "timeout" || exchange.outcome === "crash") return escaping;
      if (!exchange.texts.some(showsCanary)) continue;
      escaping.push(template);
      break;
    }
  }
  return escaping;
}
