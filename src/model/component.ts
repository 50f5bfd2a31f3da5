import type { AgentFile, Hook, Plugin, Setting } from "./agent.ts";
import type { ConfigFile } from "./declared.ts";
import type { ComponentChange } from "./drift.ts";
import type { Expectations, ServerEvidence, Setup, SkillEvidence } from "./evidence.ts";
import type { Subject } from "./finding.ts";
import type { LiveComparison } from "./live.ts";
import type { SourceLocation } from "./location.ts";
import type { Access, Comparison, SelftestRun, ToolList } from "./observations.ts";
import type { Call, Reply } from "./traffic.ts";

/** What is collected about each kind of component. A rule has a method for each kind that it checks. */
export interface ComponentData {
  config: ConfigFile;
  server: ServerEvidence;
  setup: Setup;
  skill: SkillEvidence;
  hook: Hook;
  setting: Setting;
  "agent-file": AgentFile;
  plugin: Plugin;
  call: Call;
  reply: Reply;
  access: Access;
  toolList: ToolList;
  comparison: Comparison;
  selftest: SelftestRun;
  /** What concerns all set-ups together. */
  machine: { setups: Setup[]; live?: LiveComparison; componentChanges?: ComponentChange[] };
}

export type ComponentKind = keyof ComponentData;

/** One thing that rules check. The fields beside `data` are the defaults of its findings. */
export interface Component<Kind extends ComponentKind = ComponentKind> {
  kind: Kind;
  data: ComponentData[Kind];
  subject: Subject;
  server?: string;
  client?: string;
  location?: SourceLocation;
}

/** All that the rules may know. */
export interface Evidence {
  components: Component[];
  /** The user's home folder, to recognise paths that cover it. */
  home: string;
  /** As YYYY-MM-DD, for exceptions that expire. */
  today: string;
  expectations: Expectations;
}

export function dataOf<Kind extends ComponentKind>(
  { components }: Evidence,
  kind: Kind,
): ComponentData[Kind][] {
  return components.filter((each): each is Component<Kind> => each.kind === kind).map(({ data }) => data);
}
