import { type Fragment, html, type Markup } from "./markup.ts";
import { label } from "./text.ts";

/**
 * A form that narrows the `data-item` elements of its section. A control named `x` keeps those whose
 * `data-x` holds a chosen value. It stays hidden where scripts are off.
 */
export function filterForm(what: string, controls: Fragment): Markup {
  return html`<form class="filters" role="search" aria-label="Filter the ${what}" data-what="${what}" autocomplete="off" hidden>
<label class="search">Search<input type="search" name="text"></label>${controls}
<button type="reset" class="quiet">Clear</button></form><p class="filtered" role="status"></p>`;
}

/** Left out where there is nothing to choose between. */
export function choice(
  title: string,
  name: string,
  values: readonly string[],
  labels: readonly string[] = values,
): Fragment {
  const options = values.map(
    (value, index) => html`<option value="${label(value)}">${label(labels[index] ?? value)}</option>`,
  );
  return (
    options.length > 1 &&
    html`<label>${title}<select name="${name}"><option value="">All</option>${options}</select></label>`
  );
}

export function toggle(name: string, value: string, content: Fragment): Markup {
  return html`<label class="toggle"><input type="checkbox" name="${name}" value="${value}">${content}</label>`;
}

/** It reads the page and hides parts of it; it is handed no data. */
export const FILTER_SCRIPT = `
for (const form of document.querySelectorAll("form.filters")) {
  const section = form.closest("section");
  const items = [...section.querySelectorAll("[data-item]")];
  const groups = [...section.querySelectorAll("[data-group]:has([data-item])")].map((group) => ({ group, open: group.open }));
  const textOf = (item) =>
    [item.dataset.item, item.closest(".rule")?.querySelector("h3").textContent, item.textContent].join(" ").toLowerCase();
  let texts;

  const apply = (chosen) => {
    const words = (chosen.get("text") ?? "").toLowerCase().split(/\\s+/).filter(Boolean);
    const tests = [...new Set(chosen.keys())]
      .map((name) => [name, chosen.getAll(name).filter(Boolean)])
      .filter(([name, values]) => name !== "text" && values.length > 0);
    if (words.length > 0) texts ??= items.map(textOf);
    let shown = 0;
    items.forEach((item, index) => {
      const matches =
        words.every((word) => texts[index].includes(word)) &&
        tests.every(([name, values]) => item.dataset[name].split(" ").some((value) => values.includes(value)));
      if (item.hidden === matches) item.hidden = !matches;
      if (matches) shown++;
    });
    const narrowed = words.length + tests.length > 0;
    for (const { group, open } of groups) {
      const count = group.querySelectorAll("[data-item]:not([hidden])").length;
      const counter = group.querySelector("[data-count]");
      group.hidden = count === 0;
      group.open = open || (narrowed && (counter !== null || shown <= 200));
      if (counter) counter.textContent = count.toLocaleString("en");
      else group.firstElementChild.textContent = count.toLocaleString("en") + " more";
    }
    form.nextElementSibling.textContent = narrowed
      ? "Showing " + shown.toLocaleString("en") + " of " + items.length.toLocaleString("en") + " " + form.dataset.what + "."
      : "";
  };

  form.addEventListener("input", () => apply(new FormData(form)));
  form.addEventListener("reset", () => apply(new FormData()));
  form.addEventListener("submit", (event) => event.preventDefault());
  // A link must not lead to something that a filter hides.
  document.addEventListener("click", ({ target }) => {
    const goal = document.getElementById(target.closest("a")?.getAttribute("href").slice(1) ?? "");
    if (section.contains(goal) && goal.closest("[hidden]")) form.reset();
  });
  form.hidden = false;
}
`;
