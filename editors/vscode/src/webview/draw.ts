import type { Cell, Picture } from "../protocol";

export interface View {
  symbols: string[];
  selected: number | null;
  pencilMarks: boolean;
}

/** Draws the picture into `grid`. The cells' elements last, so that a click can span a redraw. */
export function draw(grid: HTMLElement, picture: Picture, view: View): void {
  const { sectionHeight, sectionWidth, cells } = picture;
  const size = sectionHeight * sectionWidth;
  if (grid.childElementCount !== size) grid.replaceChildren(...emptyRows(size));
  grid.style.setProperty("--size", String(size));
  grid.style.setProperty("--section-width", String(sectionWidth));

  // A technique makes no sense without the candidates that it is about.
  const pencilMarks = view.pencilMarks || cells.some((cell) => cell.removed.length > 0);
  const twin = view.selected === null ? "" : cells[view.selected]?.symbol;
  const elements = grid.querySelectorAll<HTMLElement>("[role=gridcell]");
  cells.forEach((cell, index) => {
    const element = elements[index];
    if (!element) return;
    const [row, column] = [Math.floor(index / size), index % size];
    element.className = cell.mark ?? "";
    element.classList.toggle("band-start", row % sectionHeight === 0);
    element.classList.toggle("stack-start", column % sectionWidth === 0);
    element.classList.toggle("entered", cell.entered);
    element.classList.toggle("wrong", cell.wrong);
    element.classList.toggle("twin", cell.symbol !== "" && cell.symbol === twin);
    element.ariaSelected = String(index === view.selected);
    element.ariaLabel = `r${row + 1}c${column + 1}: ${cell.symbol || "empty"}${cell.wrong ? ", wrong" : ""}`;
    element.replaceChildren(cell.symbol || (pencilMarks ? marks(cell, view.symbols) : ""));
  });
  grid.setAttribute("aria-activedescendant", view.selected === null ? "" : `cell-${view.selected}`);
}

function emptyRows(size: number): HTMLElement[] {
  return Array.from({ length: size }, (_, rowIndex) => {
    const row = Object.assign(document.createElement("div"), { role: "row" });
    for (let index = rowIndex * size; index < (rowIndex + 1) * size; index++) {
      const cell = row.appendChild(document.createElement("div"));
      cell.role = "gridcell";
      cell.id = `cell-${index}`;
      cell.dataset.index = String(index);
    }
    return row;
  });
}

function marks(cell: Cell, symbols: string[]): HTMLElement {
  const marks = Object.assign(document.createElement("div"), { className: "marks" });
  for (const symbol of symbols) {
    const removed = cell.removed.includes(symbol);
    const mark = marks.appendChild(document.createElement(removed ? "s" : "span"));
    if (removed || cell.candidates.includes(symbol)) mark.textContent = symbol;
  }
  return marks;
}
