import { analyseLaunch } from "../../analysis/launch/analyse.ts";
import type { Launch, Runs } from "../../model/launch.ts";
import { commandOf } from "../edit/command.ts";
import type { EditableConfig } from "../edit/editable.ts";
import type { Edit } from "../edit/text.ts";
import { EditError } from "../edit-error.ts";
import { attempt, type Configured, manualStepOf, type Plan, type Task } from "../plan.ts";
import type { VersionFinder } from "../versions/finder.ts";

type PackageRun = Extract<Runs, { kind: "package" }>;

const NPM_NAME_AND_VERSION = /^((?:(?:@?[\w./-]+@)?(?:npm|jsr):\/?)?(?:@[^/@]+\/)?[^/@]+)(?:@[^/]*)?/;
const PYTHON_NAME_AND_VERSION = /^(\s*[\w.-]+(?:\s*\[[^\]]*\])?)[^;]*/;
const REQUIREMENT_FLAG = /(?:--from|--spec|--with|-w)[= ]?["']?$/;
const MAX_PLACES = 16;

export async function pinPackages(
  plan: Plan,
  tasks: readonly Task[],
  versions: VersionFinder,
): Promise<void> {
  versions.askAhead(tasks.map(({ server }) => server));
  for (const { finding, server } of tasks) {
    const runs = server.launch?.runs;
    if (runs?.kind !== "package") continue;
    const step = `Write an exact version: ${pinnedSpec(runs, "VERSION", server.launch?.runner === "uvx")}.`;
    await attempt(plan, { ...manualStepOf(finding), step }, async () => {
      if (server.fixedLaunch) throw new EditError(`Its command must stay as it is: ${server.fixedLaunch}.`);
      const { config, changes } = await plan.drafts.edit(server.origin.location.file);
      const { version, source } = await versions.of(server);
      pin(config, server, runs, version);
      changes.push({
        kind: "pins",
        server: server.name,
        summary: `Pin ${runs.package.name} to ${version}, ${source}.`,
      });
      plan.relaunched.add(server);
    });
  }
}

/** The name may stand in the command several times. The right place is the one that makes the launch pinned. */
function pin(config: EditableConfig, server: Configured, runs: PackageRun, version: string): void {
  const launchNow = (): Launch => {
    const [command = "", ...args] = commandOf(config, server.origin.path);
    return analyseLaunch({ command, args });
  };
  const isPinned = (): boolean => {
    const now = launchNow().runs;
    return (
      now.kind === "package" && now.package.name === runs.package.name && now.package.version === version
    );
  };
  const edits = candidateEdits(config, server, runs, version).slice(0, MAX_PLACES);
  if (!edits.some((edit) => config.apply([edit], isPinned)))
    throw new EditError(
      "Its package is not written out in the entry; a variable or an encoded script supplies it.",
    );
}

function candidateEdits(
  config: EditableConfig,
  server: Configured,
  runs: PackageRun,
  version: string,
): Edit[] {
  const words = server.written.filter(({ field }) => field === "command" || field === "arg");
  const isUv = server.launch?.runner?.startsWith("uv") === true;
  return words.flatMap(({ path }, index) => {
    const text = config.get(path)?.text ?? "";
    return placesOf(runs.spec, text).map((at): Edit => {
      const lead = at > 0 ? text.slice(Math.max(at - 20, 0), at) : (words[index - 1]?.text ?? "");
      const spec = pinnedSpec(runs, version, isUv && !REQUIREMENT_FLAG.test(lead));
      return { kind: "set", path, value: text.slice(0, at) + spec + text.slice(at + runs.spec.length) };
    });
  });
}

/** Where `spec` stands as a word of its own, or as the value of a flag. */
function placesOf(spec: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(spec); at >= 0 && places.length < MAX_PLACES; at = text.indexOf(spec, at + 1)) {
    const [before, after] = [text.slice(Math.max(at - 2, 0), at), text.charAt(at + spec.length)];
    if (/(?:^|[\s"'=]|-[pw])$/.test(before) && /^[\s"';&|)]?$/.test(after)) places.push(at);
  }
  return places;
}

/** `uvx` takes its command as `name@version`; every other Python spec is a requirement. */
function pinnedSpec(
  { spec, package: { ecosystem } }: PackageRun,
  version: string,
  isUvCommand: boolean,
): string {
  return ecosystem === "pypi"
    ? spec.replace(PYTHON_NAME_AND_VERSION, (_, name) => `${name}${isUvCommand ? "@" : "=="}${version}`)
    : spec.replace(NPM_NAME_AND_VERSION, (_, name) => `${name}@${version}`);
}
