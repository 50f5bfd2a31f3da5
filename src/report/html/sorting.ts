import { html, type Markup } from "./markup.ts";

/** A cell that sorts by `value`, whatever unit its words are in. */
export function sortedAs(value: number, words: Markup | string): Markup {
  return html`<data value="${value}">${words}</data>`;
}

/** Turns the headings of a `data-sortable` table into buttons. Numbers sort largest first. */
export const SORT_SCRIPT = `
for (const table of document.querySelectorAll("table[data-sortable]")) {
  const headings = [...table.tHead.rows[0].cells];
  const [body] = table.tBodies;
  headings.forEach((heading, column) => {
    const isNumber = heading.classList.contains("number");
    const keyOf = ({ cells }) => (isNumber ? Number(cells[column].querySelector("data").value) : cells[column].textContent);
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const was = heading.getAttribute("aria-sort");
      const descends = was ? was === "ascending" : isNumber;
      for (const each of headings) each.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", descends ? "descending" : "ascending");
      const rows = [...body.rows].map((row) => ({ row, key: keyOf(row) }));
      rows.sort((a, b) => (descends ? -1 : 1) * (isNumber ? a.key - b.key : a.key.localeCompare(b.key)));
      for (const { row } of rows) body.append(row);
    });
  });
}
`;
