import { homedir } from "node:os";
import type { AgentComponent, AgentSetup } from "../model/agent.ts";
import type { Component, ComponentData, Evidence } from "../model/component.ts";
import type { ConfigFile } from "../model/declared.ts";
import type { ServerEvidence, Setup, SkillEvidence } from "../model/evidence.ts";
import type { SourceLocation } from "../model/location.ts";
import type { LoadedPolicy } from "../model/policy.ts";
import type { Call, Reply } from "../model/traffic.ts";
import { expectationsOf } from "../store/policy/load.ts";

/** What the collectors of a run found. */
export interface Collected extends Partial<ComponentData["machine"]> {
  configs?: ConfigFile[];
  servers?: ServerEvidence[];
  skills?: SkillEvidence[];
  agent?: AgentSetup;
  calls?: Call[];
  replies?: Reply[];
  /** What the probes of one server saw. */
  probed?: Partial<Pick<ComponentData, "access" | "toolList" | "comparison" | "selftest">>;
}

export function evidenceOf(collected: Collected, policies: readonly LoadedPolicy[] = []): Evidence {
  const { configs = [], servers = [], setups = [], skills = [], calls = [], replies = [], live } = collected;
  return {
    components: [
      ...configs.map(configComponent),
      ...servers.map(serverComponent),
      ...setups.map(setupComponent),
      ...skills.map(skillComponent),
      ...(collected.agent?.components ?? []).map(agentComponent),
      ...calls.map((data): Component => ({ kind: "call", data, subject: data.subject, server: data.server })),
      ...replies.map(
        (data): Component => ({ kind: "reply", data, subject: data.subject, server: data.server }),
      ),
      ...Object.entries(collected.probed ?? {}).flatMap(([kind, data]) =>
        data ? ({ kind, data, subject: { kind: "server", name: "server" } } as Component) : [],
      ),
      {
        kind: "machine",
        data: { setups, live, componentChanges: collected.componentChanges },
        subject: { kind: "config", name: "set-up" },
      },
    ],
    home: homedir(),
    today: new Date().toISOString().slice(0, 10),
    expectations: expectationsOf(policies),
  };
}

function configComponent(data: ConfigFile): Component<"config"> {
  const { file, client } = data;
  return { kind: "config", data, subject: { kind: "config", name: file }, client, location: startOf(file) };
}

function serverComponent(data: ServerEvidence): Component<"server"> {
  const { name, origin, snapshot } = data.declared;
  const location = snapshot ? startOf(snapshot) : origin?.location;
  return {
    kind: "server",
    data,
    subject: { kind: "server", name },
    server: name,
    client: origin?.client,
    location,
  };
}

function setupComponent(data: Setup): Component<"setup"> {
  const location = data.servers[0]?.declared.origin?.location;
  return { kind: "setup", data, subject: { kind: "config", name: data.name }, client: data.client, location };
}

function skillComponent(data: SkillEvidence): Component<"skill"> {
  const { name, client, folder, files } = data.skill;
  return {
    kind: "skill",
    data,
    subject: { kind: "skill", name },
    client,
    location: startOf(`${folder}/${files[0]?.path ?? "SKILL.md"}`),
  };
}

function agentComponent(data: AgentComponent): Component {
  const { kind, name, client, location } = data;
  return { kind, data, subject: { kind, name }, client, location };
}

function startOf(file: string): SourceLocation {
  return { file, line: 1, column: 1 };
}
