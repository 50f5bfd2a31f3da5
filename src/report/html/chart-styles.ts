import { MAX_NODES } from "./audit/reach-graph.ts";

const POINTED_AT = Array.from(
  { length: MAX_NODES },
  (_, row) => `.map:has(a[data-row="${row}"]:is(:hover, :focus-visible)) path[data-row="${row}"]`,
);

const MAP = `
.reach { margin-bottom: 0.75rem; }
.map { display: grid; grid-template-columns: minmax(0, 9rem) minmax(1rem, 2fr) minmax(0, 19.5rem) minmax(2rem, 5fr) minmax(0, 12.5rem); }
.map > p { grid-row: 1; margin-bottom: 0.4rem; color: var(--muted); font-size: 0.75rem; font-weight: 600; letter-spacing: 0.06em;
  text-transform: uppercase; white-space: nowrap; }
.map > ul, .wires { grid-row: 2; position: relative; }
.map .clients { grid-column: 1; }
.map .servers { grid-column: 3; }
.map .abilities { grid-column: 5; }
.map > ul { display: grid; grid-template-columns: minmax(0, 1fr); grid-auto-rows: 1fr; margin: 0; padding: 0; list-style: none; }
.map li { display: grid; grid-template-columns: minmax(0, 1fr); align-items: center; padding-block: 0.2rem; }
.wires svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
.wires path { fill: none; stroke: var(--line-strong); stroke-width: 1.25; opacity: 0.55; vector-effect: non-scaling-stroke; }
.wires .toxic { stroke: var(--bad); stroke-width: 1.75; opacity: 0.85; }
.wires .unknown { stroke: var(--warn); stroke-dasharray: 5 4; opacity: 0.9; }
.map:has(a:is(:hover, :focus-visible)) path { opacity: 0.1; }
${POINTED_AT.join(",\n")} { opacity: 1; stroke-width: 2.5; }
.box { padding: 0.4rem 0.7rem; border: 1px solid var(--line-strong); border-radius: 0.4rem; background: var(--surface); color: var(--ink);
  font-size: 0.875rem; line-height: 1.3; text-decoration: none; }
.box, .box strong { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.box strong { font-weight: 600; }
.box small { font-size: 0.75rem; }
.clients .box { border-color: var(--accent); background: var(--accent); color: var(--on-accent); font-weight: 600; text-align: center; }
.servers .box { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; border-left: 4px solid var(--tone); }
.servers .box:hover { background: var(--wash); }
.servers .box b { color: var(--tone); font-weight: 600; }
.legs { display: flex; grid-area: 1 / 2 / 3; gap: 0.2rem; }
.box.bundle { box-shadow: 2px 2px var(--surface), 3px 3px var(--line-strong); }
.abilities .box { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 0.4rem; }
.box.toxic { border-color: var(--bad); background: var(--bad-wash); color: var(--bad); }
.box.unknown { border-style: dashed; border-left-style: solid; }
.abilities .box.unknown { border: 1px dashed var(--warn); background: var(--warn-wash); color: var(--warn); }
.leg { padding: 0.2rem 0.3rem; border-radius: 0.25rem; background: var(--bad); color: var(--surface);
  font: 700 0.6875rem/1 var(--sans); text-transform: uppercase; white-space: nowrap; }
.legend, .legend > span, .flow .title { display: flex; align-items: center; gap: 0.4rem; }
.legend { flex-wrap: wrap; gap: 0.25rem 1.1rem; margin-top: 0.85rem; color: var(--muted); font-size: 0.8125rem; }
.key.toxic { width: 1.5rem; border-top: 2px solid var(--bad); }
.key.unknown { width: 1.5rem; border-top: 2px dashed var(--warn); }
.key.call { width: 0.5rem; height: 1rem; border-radius: 1.5px; background: var(--tone); }
.key.call[data-tone="note"] { height: 0.5rem; }
.key.call[data-tone="warn"] { border: 1px solid var(--tone); background: var(--wash); }
.flow { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 1.75rem; margin: 0.6rem 0; padding: 0; list-style: none; font-size: 0.9rem; }
.flow li { position: relative; padding: 0.6rem 0.8rem; border-radius: 0.4rem; background: var(--bad-wash); }
.flow div, .flow .more > summary { margin: 0.2rem 0 0; padding: 0; font-size: 0.8125rem; }
.flow .more { margin: 0; }
.flow .title { margin: 0 0 0.3rem; color: var(--bad); font-size: 0.9rem; font-weight: 600; }
.card > .flow { margin-bottom: 0; }
.flow li + li::before { content: ""; position: absolute; top: calc(50% - 0.4rem); left: -1.4rem; width: 1.05rem; height: 0.8rem; background: var(--bad);
  clip-path: polygon(0 40%, 55% 40%, 55% 0, 100% 50%, 55% 100%, 55% 60%, 0 60%); }`;

const CHARTS = `
.bars { padding: 0; list-style: none; font-size: 0.875rem; }
.bars li { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.15rem 1rem; margin-top: 0.55rem; }
.bars svg, .bars small { grid-column: 1 / 3; }
.bars svg { width: 100%; height: 0.5rem; border-radius: 3px; background: var(--sunken); fill: var(--accent); }
.health .pair { column-gap: 2.5rem; }
.axis { display: flex; justify-content: space-between; margin: 0; color: var(--muted); font-size: 0.75rem; }
.health > p { margin-bottom: 0.5rem; }
.trend { margin-bottom: var(--gap); }
.trend svg { display: block; width: calc(100% - 2.75rem); height: 9rem; margin: 1.25rem 0.5rem 0.6rem 2.25rem; overflow: visible; }
.trend .axis { margin: 0 0 0.6rem 2.25rem; }
.trend line { stroke: var(--accent); stroke-width: 2; }
.trend .grid { stroke: var(--line); stroke-width: 1; }
.trend text { fill: var(--muted); font-size: 0.75rem; text-anchor: end; dominant-baseline: middle; }
.trend circle { fill: var(--tone); stroke: var(--tone); stroke-width: 1.5; }
.trend .partial { fill: var(--surface); }
.timeline { display: grid; grid-template-columns: min(15rem, 36%) minmax(0, 1fr); align-items: center; gap: 0.2rem 0.75rem; margin-bottom: 0.5rem; }
.timeline figcaption { grid-column: 1 / 3; margin-bottom: 0.25rem; }
.timeline > code { font-size: 0.8125rem; }
.timeline .axis { grid-column: 2; }
.timeline svg, .events svg { width: 100%; height: 1.35rem; border-radius: 3px; background: var(--page); }
rect[data-tone] { fill: var(--tone); }
rect[data-tone="warn"] { fill: var(--wash); stroke: var(--tone); }
.events > li { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr) 28%; align-items: start; gap: 0 1rem; padding-block: 0.45rem; }
.events > li > .number { margin-top: 0.3rem; font-size: 0.8125rem; }
.events svg { margin-top: 0.2rem; }`;

const NARROW = `
@media (min-width: 40.01rem) { .usage th.number { width: 11%; } }
@media (max-width: 40rem) {
  .map { grid-template-columns: 1.6rem 1rem minmax(0, 5fr) minmax(1.5rem, 2fr) 5.6rem; }
  .map > p { font-size: 0.625rem; letter-spacing: 0; }
  .map > p.clients { visibility: hidden; }
  .box { padding: 0.3rem 0.4rem; font-size: 0.75rem; }
  .clients .box { max-height: 8rem; padding: 0.5rem 0.25rem; writing-mode: vertical-rl; rotate: 180deg; }
  .servers .box { grid-template-columns: minmax(0, 1fr); }
  .servers small, .abilities strong { white-space: normal; }
  .legs { grid-area: auto; flex-wrap: wrap; }
  .leg { padding: 0.15rem 0.2rem; font-size: 0.625rem; }
  .abilities .box { flex-direction: column; }
  .flow { grid-template-columns: minmax(0, 1fr); }
  .flow li + li::before { top: -1.3rem; left: calc(50% - 0.5rem); rotate: 90deg; }
  .events > li { grid-template-columns: minmax(0, 1fr); }
  .events > li > .number { text-align: left; }
}`;

/** The reach map and the charts. */
export const chartStyles: string = [MAP, CHARTS, NARROW].join("\n");
