import type { HealthPoint, HealthReport } from "../../../model/health.ts";
import type { AuditReport } from "../../../model/report.ts";
import { compareVerdict } from "../../../model/severity.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import {
  type HealthWords,
  healthNotes,
  healthWords,
  minuteOf,
  releaseName,
  scoreText,
} from "../../wording/health.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge, bullets, folded, percent } from "../parts.ts";
import { label, named, passage } from "../text.ts";

const MAX_UNFOLDED = 4;
const FULL_SCORE = 100;

export function healthSection({ servers }: AuditReport): Section {
  const releases = new Map(servers.flatMap(({ health }) => (health ? [[releaseName(health), health]] : [])));
  const reports = [...releases.values()].sort(compareVerdict);
  const body = reports.length > 0 && [
    folded(reports.map(healthCard), MAX_UNFOLDED, (some) => some),
    bullets(healthNotes(reports)),
  ];
  return { id: "health", title: "Package health", body };
}

function healthCard(health: HealthReport): Markup {
  const { verdict, reasons } = health;
  const { partial, signals, advisories, warnings } = healthWords(health);
  const summary = [reasons.length > 0 && `Because ${listed(reasons)}.`, partial].filter(Boolean);
  const rows = signals.map(
    ({
      title,
      score,
      points,
      weight,
      detail,
    }) => html`<li><span>${title}</span> <span class="number">${points === null ? "not checked" : score}</span>
<svg aria-hidden="true"><rect width="${percent(points ?? 0, weight)}" height="100%" rx="3"/></svg><small>${passage(detail)}</small></li>`,
  );
  return html`<div class="card health"><h3>${named(releaseName(health))} ${badge(verdict)} <span class="count">${scoreText(health)}</span></h3>
${summary.length > 0 && html`<p>${passage(summary.join(" "))}</p>`}
<div class="pair"><ol class="bars">${rows}</ol>${trendOf(health)}</div>
${advisories.map(advisoryLine)}${bullets(warnings)}</div>`;
}

function advisoryLine({ severity, level, words, summary }: HealthWords["advisories"][number]): Markup {
  return html`<p>${badge(severity, level)} ${passage(words)}. <span class="muted">${passage(summary)}</span></p>`;
}

function trendOf(health: HealthReport): Fragment {
  const points = health.trend?.points ?? [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return false;
  const hollow = points.some(({ partial }) => partial) && "A hollow dot is a partial score.";
  const { change, verdictChange } = healthWords(health);
  const sentences = [change, verdictChange, hollow].filter(Boolean);
  return html`<figure class="trend">${trendChart(points)}
<p class="axis"><span>${first.at.slice(0, 10)}</span><span>${counted(points.length, "check")}</span><span>${last.at.slice(0, 10)}</span></p>
<figcaption class="small">${passage(sentences.join(" "))}</figcaption></figure>`;
}

/** On a fixed scale. The line joins whole scores only, since a partial one covers other ground. */
function trendChart(points: readonly HealthPoint[]): Markup {
  const heightOf = (score: number): string => percent(FULL_SCORE - score, FULL_SCORE);
  const placed = points.map((point, index) => ({
    ...point,
    x: percent(index, points.length - 1),
    y: heightOf(point.score ?? 0),
    words: label(`${minuteOf(point.at)}: ${scoreText(point)}, ${point.verdict}`),
  }));
  const scored = placed.filter(({ score }) => score !== null);
  const whole = scored.filter(({ partial }) => !partial);
  const grid = [0, 50, FULL_SCORE].map(
    (score) =>
      html`<line class="grid" x2="100%" y1="${heightOf(score)}" y2="${heightOf(score)}"/><text x="-10" y="${heightOf(score)}">${score}</text>`,
  );
  const line = whole
    .slice(1)
    .map(
      ({ x, y }, index) => html`<line x1="${whole[index]?.x}" y1="${whole[index]?.y}" x2="${x}" y2="${y}"/>`,
    );
  const dots = scored.map(
    ({ x, y, verdict, partial, words }) =>
      html`<circle class="${partial && "partial"}" data-tone="${label(verdict)}" cx="${x}" cy="${y}" r="4.5"><title>${words}</title></circle>`,
  );
  return html`<svg role="img" aria-label="Scores. ${placed.map(({ words }) => words).join("; ")}">${grid}${line}${dots}</svg>`;
}
