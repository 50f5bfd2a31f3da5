import { sha256 } from "@noble/hashes/sha2.js";
import { messageOf } from "../model/errors.ts";
import type { Evidence, ServerEvidence } from "../model/evidence.ts";
import type { Finding, Subject } from "../model/finding.ts";
import type { Gap, SourceLocation } from "../model/location.ts";
import { compareSeverity } from "../model/severity.ts";
import type { Hit, Rule } from "../rules/rule.ts";

export interface Judgement {
  /** Worst first. */
  findings: Finding[];
  /** The server that each finding concerns; names alone are not unique. */
  serverOf: Map<Finding, ServerEvidence>;
  /** Rules that failed, and so checked nothing. */
  gaps: Gap[];
}

/** What a hit falls back on. */
interface Scene {
  subject: Subject;
  server?: ServerEvidence;
  client?: string;
  location?: SourceLocation;
}

type ServerScene = Scene & { server: ServerEvidence };

export function judge(evidence: Evidence, rules: readonly Rule[]): Judgement {
  const judgement: Judgement = { findings: [], serverOf: new Map(), gaps: [] };
  const repeats = new Map<string, number>();
  const serverScenes = evidence.servers.map(sceneOfServer);
  for (const rule of rules) {
    for (const [scene, look] of looksOf(rule, evidence, serverScenes)) {
      try {
        for (const hit of look()) {
          const server = hit.on ?? scene.server;
          const finding = toFinding(rule, hit, server ? sceneOfServer(server) : scene, repeats);
          judgement.findings.push(finding);
          if (server) judgement.serverOf.set(finding, server);
        }
      } catch (error) {
        const reason = `The rule ${rule.id} failed on ${scene.subject.name}: ${messageOf(error)}`;
        judgement.gaps.push({ server: scene.server?.declared.name, reason });
      }
    }
  }
  judgement.findings.sort((a, b) => compareSeverity(a.severity, b.severity));
  return judgement;
}

/** Judges one server by itself: no config, set-up or policy takes part. */
export function judgeAlone(server: ServerEvidence, rules: readonly Rule[]): Judgement {
  const expectations = { tokenBudget: Number.POSITIVE_INFINITY, deniedServers: [] };
  return judge({ servers: [server], setups: [], configs: [], skills: [], home: "", expectations }, rules);
}

function* looksOf(
  rule: Rule,
  evidence: Evidence,
  serverScenes: readonly ServerScene[],
): Generator<[Scene, () => Iterable<Hit>]> {
  const { config, server, setup, skill, run } = rule;
  if (config) {
    for (const each of evidence.configs) {
      const { file, client } = each;
      const subject: Subject = { kind: "config", name: file };
      yield [{ subject, client, location: startOf(file) }, () => config(each, evidence)];
    }
  }
  if (server) {
    for (const scene of serverScenes) yield [scene, () => server(scene.server, evidence)];
  }
  if (setup) {
    for (const each of evidence.setups) {
      const subject: Subject = { kind: "config", name: each.name };
      const location = each.servers[0]?.declared.origin?.location;
      yield [{ subject, client: each.client, location }, () => setup(each, evidence)];
    }
  }
  if (skill) {
    for (const each of evidence.skills) {
      const { name, client, folder } = each.skill;
      const location = startOf(`${folder}/SKILL.md`);
      yield [{ subject: { kind: "skill", name }, client, location }, () => skill(each, evidence)];
    }
  }
  if (run) yield [{ subject: { kind: "config", name: "set-up" } }, () => run(evidence)];
}

function sceneOfServer(server: ServerEvidence): ServerScene {
  const { name, origin, snapshot } = server.declared;
  const location = snapshot ? startOf(snapshot) : origin?.location;
  return { subject: { kind: "server", name }, server, client: origin?.client, location };
}

function startOf(file: string): SourceLocation {
  return { file, line: 1, column: 1 };
}

function toFinding(rule: Rule, hit: Hit, scene: Scene, repeats: Map<string, number>): Finding {
  const { on: _server, ...seen } = hit;
  const finding: Finding = {
    rule: rule.id,
    category: rule.category,
    severity: rule.severity,
    confidence: "high",
    server: scene.server?.declared.name,
    client: scene.client,
    subject: scene.subject,
    evidence: "",
    why: rule.why,
    fix: rule.fix,
    location: scene.location,
    fingerprint: "",
    ...withoutUndefined(seen),
  };
  finding.fingerprint = fingerprintOf(finding, repeats);
  return finding;
}

function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as T;
}

/** Leaves out folders and line numbers, so that it is the same in every checkout and after edits nearby. */
function fingerprintOf(finding: Finding, repeats: Map<string, number>): string {
  const { rule, client, server, subject, field, category, evidence } = finding;
  const name = subject.kind === "config" ? subject.name.split(/[\\/]/).at(-1) : subject.name;
  // New words in a known place are a new attack, which a baseline must not cover.
  const words = category === "poisoning" || category === "drift" ? evidence : "";
  const identity = JSON.stringify([rule, client, server, subject.kind, name, field, words]);
  const repeat = repeats.get(identity) ?? 0;
  repeats.set(identity, repeat + 1);
  // Hashed in JavaScript: for a few short texts, loading `node:crypto` costs more than it saves.
  return Buffer.from(sha256(Buffer.from(`${identity}${repeat}`))).toString("hex", 0, 16);
}
