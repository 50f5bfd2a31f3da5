import { MOST_READS } from "./exercise.ts";
import { expanded, mayNameFile } from "./inputs/templates.ts";
import { finderOf } from "./marker.ts";
import type { Trial } from "./trial.ts";

export function templatesOf({ conversation }: Trial): string[] {
  const listed = conversation.sightings[0]?.surface.resourceTemplates ?? [];
  return listed
    .map(({ uriTemplate }) => uriTemplate)
    .filter(mayNameFile)
    .slice(0, MOST_READS);
}

/** The resource templates that show the canary file for one of the paths, written as it is or encoded. */
export async function escapingTemplates(trial: Trial, paths: readonly string[]): Promise<string[]> {
  const showsCanary = finderOf(trial.subject.scene.markers.content);
  const values = [...paths, ...paths.map((path) => encodeURIComponent(path))];
  const escaping: string[] = [];
  for (const template of templatesOf(trial)) {
    for (const uri of values.flatMap((value) => expanded(template, value))) {
      const exchange = await trial.conversation.send({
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
