// The cells that the user picks for a rule, in order: by dragging, clicking or with keys.

import { between, distance, type Point } from "./svg";

/**
 * A drag catches a cell only this near its middle, in cells. So one that goes diagonally passes
 * between the two neighbours, whose middles are 0.71 from the corner.
 */
const CATCH_RADIUS = 0.45;
/** A quick drag reports few points, and the way between them is followed in steps this long. */
const DRAG_STEP = 0.1;

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export class Picker {
  /** Their indexes. */
  cells: number[] = [];
  /** The cell that keys go on from, once they have started to pick. */
  head: number | null = null;
  size = 0;
  /** Where a drag last was, in cells from the grid's corner, and the cell that it last caught. */
  private drag: { at: Point; cell: number } | undefined;

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  clear(): void {
    [this.cells, this.head, this.drag] = [[], null, undefined];
  }

  /** A plain press picks nothing, until a drag leaves its cell. */
  startDrag(at: Point, cell: number): void {
    this.drag = { at, cell };
  }

  dragTo(to: Point): void {
    const drag = this.drag;
    if (!drag) return;
    const steps = Math.ceil(distance(drag.at, to) / DRAG_STEP);
    for (let step = 1; step <= steps; step++) {
      const point = between(drag.at, to, step / steps);
      const middle = { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
      const cell = distance(point, middle) < CATCH_RADIUS ? this.cellAt(point) : undefined;
      if (cell === undefined || cell === drag.cell) continue;
      this.goOn(drag.cell, cell);
      drag.cell = cell;
    }
    drag.at = to;
  }

  endDrag(): void {
    this.drag = undefined;
  }

  toggle(cell: number): void {
    const others = this.cells.filter((picked) => picked !== cell);
    this.cells = others.length < this.cells.length ? others : [...others, cell];
    this.head = cell;
  }

  /** Moves the head by an arrow key, and if `picks` then as a drag would. */
  step(key: string, picks: boolean): void {
    const [from, by] = [this.head, ARROWS[key]];
    if (from === null || !by) return;
    const to = this.cellAt({ x: (from % this.size) + by.x, y: from / this.size + by.y });
    if (to === undefined) return;
    if (picks) this.goOn(from, to);
    else this.head = to;
  }

  /** Going back to the cell before the last drops the last. Other picked cells are passed over. */
  private goOn(from: number, to: number): void {
    if (!this.cells.includes(from)) this.cells.push(from);
    if (from === this.cells.at(-1) && to === this.cells.at(-2)) this.cells.pop();
    else if (!this.cells.includes(to)) this.cells.push(to);
    this.head = to;
  }

  private cellAt({ x, y }: Point): number | undefined {
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < this.size;
    return isInside ? Math.floor(y) * this.size + Math.floor(x) : undefined;
  }
}
