import type { Cell, Picture } from "../protocol";
import { drawIllustration } from "./illustration";
import { prospectsOf } from "./prospects";

export interface View {
  symbols: string[];
  selected: number | null;
  /** Whether candidates are shown besides the marks that are written. */
  showsCandidates: boolean;
  /** The cells that are picked for a new rule, in order. */
  picked: number[];
  /** The cells of the rule to point out. */
  ruled: number[];
}

/** The cells that were last scrolled into view, which the user is then free to scroll away from. */
const revealed: { selected?: Element | null; marked?: Element | null } = {};

/** Draws the picture into `sheet`. The cells' elements last, so that a click can span a redraw. */
export function draw(sheet: HTMLElement, picture: Picture, view: View): void {
  const { sectionHeight, sectionWidth, cells, placement, links, illustration } = picture;
  const size = sectionHeight * sectionWidth;
  const [columns, rows, grid] = [...sheet.querySelectorAll(":scope > div")] as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  if (grid.childElementCount !== size) {
    grid.replaceChildren(...emptyRows(size));
    columns.replaceChildren(...numbers(size));
    rows.replaceChildren(...numbers(size));
  }
  // A technique makes no sense without the candidates that it is about.
  const showsCandidates =
    view.showsCandidates || links.length > 0 || cells.some((cell) => cell.removed.length > 0);
  const linked = new Set(links.flatMap(({ from, to }) => [...from.cells, ...to.cells]));
  const hasMarks = (cell: Cell) => showsCandidates || cell.marks.length > 0;
  sheet.classList.toggle("with-marks", cells.some(hasMarks));
  sheet.style.setProperty("--size", String(size));
  sheet.style.setProperty("--section-width", String(sectionWidth));
  sheet.style.setProperty("--section-height", String(sectionHeight));
  sheet.style.setProperty("--symbol-length", String(view.symbols.at(-1)?.length));
  drawIllustration(sheet, size, illustration);
  // A jigsaw's borders are among its shapes, so only the frame is thick.
  const [bandHeight, stackWidth] = illustration?.hasRegions
    ? [size, size]
    : [sectionHeight, sectionWidth];

  const twin = placement?.symbol ?? (view.selected === null ? "" : cells[view.selected]?.symbol);
  const elements = grid.querySelectorAll<HTMLElement>("[role=gridcell]");
  cells.forEach((cell, index) => {
    const element = elements[index];
    if (!element) return;
    const [row, column] = [Math.floor(index / size), index % size];
    element.className = cell.mark ?? "";
    element.classList.toggle("band-start", row % bandHeight === 0);
    element.classList.toggle("stack-start", column % stackWidth === 0);
    element.classList.toggle("labelled", illustration?.markRoom.labelled.includes(index) ?? false);
    element.classList.toggle("ruled", view.ruled.includes(index));
    if (view.picked.includes(index))
      element.dataset.picked = String(view.picked.indexOf(index) + 1);
    else delete element.dataset.picked;
    element.classList.toggle("linked", linked.has(index));
    element.classList.toggle("entered", cell.entered);
    element.classList.toggle("wrong", cell.wrong);
    element.classList.toggle("fixed", cell.prospects?.isFixed ?? false);
    element.title = prospectsOf(cell).join("\n");
    element.classList.toggle("twin", cell.symbol !== "" && cell.symbol === twin);
    element.ariaSelected = String(index === view.selected);
    element.ariaLabel = `r${row + 1}c${column + 1}: ${describe(cell)}`;
    element.classList.toggle("placing", cell.symbol === placement?.symbol);
    // A hint shows its digit before that is written, unless a chain needs the cell's candidates.
    const isProposed = index === placement?.cell && !cell.symbol && !linked.has(index);
    const proposed = isProposed ? placement.symbol : "";
    element.classList.toggle("proposed", proposed !== "");
    element.replaceChildren(
      cell.symbol || proposed || (hasMarks(cell) ? marks(cell, view.symbols, showsCandidates) : ""),
    );
  });
  grid.setAttribute("aria-activedescendant", view.selected === null ? "" : `cell-${view.selected}`);

  reveal("selected", grid.querySelector("[aria-selected=true]"));
  reveal("marked", grid.querySelector(".target") ?? grid.querySelector(".area"));
}

function reveal(role: keyof typeof revealed, cell: Element | null): void {
  if (cell !== revealed[role]) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  revealed[role] = cell;
}

function numbers(size: number): HTMLElement[] {
  return Array.from({ length: size }, (_, index) =>
    Object.assign(document.createElement("span"), { textContent: String(index + 1) }),
  );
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

function describe({ symbol, marks, wrong }: Cell): string {
  const content = symbol || (marks.length > 0 ? `marks ${marks.join(" ")}` : "empty");
  return wrong ? `${content}, wrong` : content;
}

/** Every symbol has its own place in the cell, whether it is shown or not. */
function marks(cell: Cell, symbols: string[], showsCandidates: boolean): HTMLElement {
  const marks = Object.assign(document.createElement("div"), { className: "marks" });
  for (const symbol of symbols) {
    const isRemoved = cell.removed.includes(symbol);
    const isWritten = cell.marks.includes(symbol);
    const isCandidate = isRemoved || cell.candidates.includes(symbol);
    const mark = marks.appendChild(document.createElement(isRemoved ? "s" : "span"));
    mark.dataset.symbol = symbol;
    if (isWritten) mark.className = isCandidate ? "written" : "stale";
    mark.classList.toggle(
      "finishing",
      showsCandidates && !!cell.prospects?.finishing.includes(symbol),
    );
    if (isWritten || (isCandidate && showsCandidates)) mark.textContent = symbol;
  }
  return marks;
}
