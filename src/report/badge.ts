import type { BadgeEndpoint } from "../model/health.ts";
import { printable } from "../platform/text/printable.ts";
import { html } from "./html/markup.ts";

const SHIELDS = "https://img.shields.io/badge";
// Dark enough for white text to be readable.
const FILLS: Record<string, string> = { brightgreen: "#1a7f37", yellow: "#946800", red: "#cf222e" };
const CHARACTER_WIDTH = 6.6;
const PADDING = 6;

export function badgeMarkdown({ label, message, color }: BadgeEndpoint): string {
  const alternative = printable(`${label}: ${message}`).replace(/[\\[\]<>`*_&]/g, "\\$&");
  return `![${alternative}](${SHIELDS}/${[label, message, color].map(shieldsPart).join("-")})\n`;
}

/** shields.io reads `-` as a separator and `_` as a space; a bracket would end the Markdown link. */
function shieldsPart(text: string): string {
  const doubled = printable(text).replace(/[-_]/g, "$&$&");
  return encodeURIComponent(doubled).replace(
    /[()'*!]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** It loads nothing. `textLength` makes the text fit whatever font the viewer has. */
export function badgeSvg({ label, message, color }: BadgeEndpoint): string {
  const [left, right] = [widthOf(label), widthOf(message)];
  const title = escapeXml(`${label}: ${message}`);
  const text = (words: string, start: number, width: number): string =>
    `<text x="${start + PADDING}" y="14" textLength="${width - 2 * PADDING}">${escapeXml(words)}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <rect width="${left + right}" height="20" rx="3" fill="${FILLS[color]}"/>
  <path d="M${left} 0H3a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3H${left}z" fill="#555"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0, left)}
    ${text(message, left, right)}
  </g>
</svg>
`;
}

function widthOf(text: string): number {
  return Math.round([...printable(text)].length * CHARACTER_WIDTH) + 2 * PADDING;
}

function escapeXml(text: string): string {
  return String(html`${printable(text)}`);
}
