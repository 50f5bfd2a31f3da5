export { compareTools } from "./analysis/changes/compare.ts";
export type { HostedService } from "./collect/probes/screen/hosted.ts";
export type { SandboxOptions } from "./collect/sandbox/confine.ts";
export type { Consent } from "./collect/servers/contact.ts";
export type { Target } from "./collect/servers/target.ts";
export type { Behaviour } from "./model/behaviour.ts";
export type { DeclaredServer, Scope } from "./model/declared.ts";
export type { DiffReport } from "./model/diff.ts";
export type { Endpoint, RemoteEndpoint, StdioEndpoint, Transport } from "./model/endpoint.ts";
export { type ErrorKind, ToolwardError } from "./model/errors.ts";
export type { ServerStatus } from "./model/evidence.ts";
export type {
  Category,
  DiffPart,
  Finding,
  Remedy,
  Span,
  Subject,
  SubjectKind,
  ToolRef,
  ToxicFlow,
} from "./model/finding.ts";
export type {
  Advisory,
  HealthPoint,
  HealthReport,
  HealthSignal,
  HealthTrend,
  HealthWarning,
  SignalName,
  SignalPart,
} from "./model/health.ts";
export type { PackageRef } from "./model/launch.ts";
export type { LiveComparison, UndeclaredLive } from "./model/live.ts";
export type { Gap, GapCode, SourceLocation } from "./model/location.ts";
export type { ReplayReport } from "./model/replay.ts";
export type {
  AuditReport,
  ContextCost,
  Coverage,
  CoverageArea,
  DiscoverReport,
  IgnoredFinding,
  ServerReport,
  ServerSummary,
  SkillSummary,
  ToolReport,
} from "./model/report.ts";
export type {
  Latency,
  LintHit,
  ScreenCheck,
  ScreenCheckId,
  ScreenNote,
  ScreenOutcome,
  ScreenReport,
  ScreenStatus,
  ToolChanges,
  ToolHash,
} from "./model/screen.ts";
export type {
  ProofRequest,
  SelftestAdvice,
  SelftestCheck,
  SelftestReport,
  SelftestStatus,
  SelftestTool,
} from "./model/selftest.ts";
export type { ConnectFailure } from "./model/session.ts";
export type { Confidence, Severity, Verdict } from "./model/severity.ts";
export type { Narration } from "./model/summary.ts";
export type { Capability } from "./model/surface.ts";
export type { SessionReport, UsageReport } from "./model/usage.ts";
export type { AuditOptions } from "./operations/audit.ts";
export type { CheckOptions } from "./operations/check.ts";
export { type DiffOptions, diff } from "./operations/diff.ts";
export type { DiscoverOptions } from "./operations/discover.ts";
export type { InspectOptions } from "./operations/inspect.ts";
export { audit, check, discover, inspect, screen } from "./operations/library.ts";
export { type ReplayOptions, replay } from "./operations/replay.ts";
export { type ReportOptions, sessionReport, usageReport } from "./operations/report.ts";
export type { ScreenOptions } from "./operations/screen.ts";
export { type SelftestOptions, selftest } from "./operations/selftest.ts";
export { type HostScope, scopeOfHost } from "./platform/addresses.ts";
export type { NetworkOptions } from "./platform/http/options.ts";
export { printable } from "./platform/text/printable.ts";
export { type Fragment, html, type Markup } from "./report/html/markup.ts";
export { reportTheme } from "./report/html/theme.ts";
export { findSecrets } from "./secrets/detect.ts";
export { redactUrl } from "./secrets/display.ts";
