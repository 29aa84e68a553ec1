// For a grid with several solutions: how many each true candidate leaves.

import type { Cell } from "../protocol";

/** A larger grid would have to scroll to show its candidates, so those wait to be asked for. */
const MOST_CELLS_UNASKED = 81;

export function hasProspectsToShow(cells: Cell[]): boolean {
  return cells.length <= MOST_CELLS_UNASKED && cells.some((cell) => cell.prospects);
}

/** A phrase for each candidate, as in "5 → 12". */
export function prospectsOf({ candidates, prospects }: Cell): string[] {
  if (!prospects) return [];
  if (prospects.isFixed) return [`${candidates.join("")} in every solution`];
  return candidates.map((symbol, index) => {
    const star = prospects.finishing.includes(symbol) ? " ★" : "";
    return `${symbol} → ${prospects.counts[index]}${star}`;
  });
}

/** Fills the line below the grid. It keeps its room while any cell has prospects. */
export function showProspects(line: HTMLElement, cells: Cell[], selected: number | null): void {
  line.hidden = !cells.some((cell) => cell.prospects);
  const cell = selected === null ? undefined : cells[selected];
  const phrases = cell ? prospectsOf(cell) : [];
  if (phrases.length === 0)
    return line.replaceChildren("Select an empty cell to see what each digit leaves.");
  const items = phrases.map((text) =>
    Object.assign(document.createElement("span"), { textContent: text }),
  );
  line.replaceChildren(cell?.prospects?.isFixed ? "" : "Solutions left:", ...items);
}
