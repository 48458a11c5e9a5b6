export const sortingStyle: string = `
.sortable th button { all: unset; box-sizing: border-box; width: 100%; cursor: pointer; }
.sortable th button:hover, .sortable th[aria-sort] { color: var(--ink); }
.sortable th button:focus-visible { outline: 2px solid var(--for); outline-offset: 2px; }
.sortable th button::after { content: "\\a0↕" / ""; opacity: .55; }
.sortable th[aria-sort=ascending] button::after { content: "\\a0↑" / ""; opacity: 1; }
.sortable th[aria-sort=descending] button::after { content: "\\a0↓" / ""; opacity: 1; }
`;

/**
 * Makes buttons of the headings of every table within `.sortable`. Empty cells come last either way.
 *
 * A page's `script`. It declares no named function, as some compilers wrap those in a call of their own.
 */
export function sortTables(): void {
  const collator = new Intl.Collator(undefined, { numeric: true });
  for (const table of document.querySelectorAll<HTMLTableElement>(".sortable table")) {
    const body = table.tBodies[0]!;
    const rows = [...body.rows];
    const headings = [...table.querySelectorAll("th")];
    for (const [column, heading] of headings.entries()) {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        const keyed = rows.map((row) => {
          const cell = row.cells[column]!;
          return { row, text: cell.textContent, order: Number(cell.dataset.order) };
        });
        keyed.sort((a, b) => {
          if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
          return (
            sign * (Number.isNaN(a.order - b.order) ? collator.compare(a.text, b.text) : a.order - b.order)
          );
        });
        // Emptied at once: taking thousands of rows out one by one is slow.
        body.replaceChildren();
        for (const { row } of keyed) body.append(row);
      });
    }
  }
}
