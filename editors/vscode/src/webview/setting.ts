// Setting rules on the board: turns the pointer and keys into picked cells, and those into requests.

import type { FromPage, Offer } from "../messages";
import type { Board } from "../protocol";
import { Picker } from "./picker";
import { RuleMenu } from "./rule-menu";
import type { Point } from "./svg";

/** Opens the menu, unless it is one of the grid's symbols. */
const MENU_KEY = "+";

/** What the rest of the page does for this. */
export interface Page {
  grid: HTMLElement;
  send: (message: FromPage) => void;
  render: () => void;
  focusGrid: () => void;
}

export class Setting {
  readonly picker = new Picker();
  /** The cells of the rule that the pointer is on in the menu. */
  pointed: number[] = [];
  isOpen = false;
  /** Whether the user opened the menu, which then takes room from the grid for its list of rules. */
  isTall = false;
  private readonly menu: RuleMenu;
  private board: Board | null = null;
  /** The chosen cell, if there is one. */
  private selected: number | null = null;
  /** Counts the requests for offers, of which only the last is of interest. */
  private turn = 0;
  private wantsFocus = false;
  /** What keys do once the extension has said which cell the keys before them have led to. */
  private waiting: (() => void)[] | undefined;

  constructor(private readonly page: Page) {
    this.menu = new RuleMenu({
      add: ({ cells, choice }, blank) => {
        if (this.board)
          page.send({ kind: "addRule", version: this.board.version, cells, choice, blank });
      },
      remove: (rule) => {
        if (this.board) page.send({ kind: "removeRule", version: this.board.version, rule });
      },
      point: (cells) => {
        this.pointed = cells;
        page.render();
      },
    });
    page.grid.addEventListener("pointermove", (event) => this.drag(event));
    page.grid.addEventListener("lostpointercapture", () => this.drop());
  }

  /** Picked cells last as long as their grid, and the menu follows its text. */
  follow(board: Board | null, selected: number | null, isSameGrid: boolean): void {
    // A line that is removed here can leave the cursor below its grid for a moment.
    if (!board && document.hasFocus()) return;
    const isSameText = board?.version === this.board?.version;
    const size = board?.symbols.length ?? 0;
    const staysOpen = isSameGrid && size === this.picker.size;
    const movesMenu = selected !== this.selected && this.picker.cells.length === 0;
    [this.board, this.selected, this.picker.size] = [board, selected, size];
    if (!staysOpen) this.close();
    else if (this.isOpen && (!isSameText || movesMenu)) this.open(this.hasFocus());
  }

  toggleMenu(): void {
    if (this.isOpen) this.close();
    else this.enterMenu();
  }

  close(): void {
    if (this.hasFocus()) this.page.focusGrid();
    [this.isOpen, this.isTall, this.pointed] = [false, false, []];
    this.picker.clear();
    this.page.render();
  }

  contains(target: EventTarget | null): boolean {
    return target instanceof Node && this.menu.box.contains(target);
  }

  showOffers(turn: number, offers: Offer[]): void {
    if (turn !== this.turn || !this.isOpen) return;
    this.menu.showOffers(offers);
    if (this.wantsFocus) this.menu.focus();
  }

  /** Says whether the press adds to the picked cells, and so is no plain click. */
  pressPointer(event: PointerEvent, cell: number): boolean {
    const adds = event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.button !== 0) return false;
    if (!adds) {
      this.picker.clear();
      // The grid must keep its size under the pointer.
      if (this.isTall) this.open(false);
      else this.close();
    } else {
      const isFirst = this.picker.head === null && this.selected !== cell;
      if (isFirst && this.selected !== null) this.picker.toggle(this.selected);
      this.picker.toggle(cell);
    }
    // A drag from a cell that was just dropped would pick it again.
    if (adds && !this.picker.cells.includes(cell)) {
      this.showPicked();
    } else {
      this.picker.startDrag(this.pointOf(event), cell);
      this.page.grid.setPointerCapture(event.pointerId);
    }
    return adds;
  }

  /** Says whether the key meant something here. Any other that goes to a cell ends the picking. */
  pressKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, target } = event;
    const hasControl = event.ctrlKey || event.metaKey;
    const isPicking = this.picker.head !== null || this.waiting !== undefined;
    if (key === "Escape" && (this.isOpen || isPicking)) {
      this.inTurn(() => this.escape());
    } else if (target !== this.page.grid) {
      return false;
    } else if (key.startsWith("Arrow") && (shiftKey || hasControl)) {
      this.pickByKey(() => this.picker.step(key, shiftKey));
    } else if (key === " " && (shiftKey || hasControl)) {
      this.pickByKey(() => this.picker.toggle(this.picker.head ?? 0));
    } else if (this.opensMenu(key, isPicking) && !hasControl) {
      this.inTurn(() => this.enterMenu());
    } else {
      return false;
    }
    return true;
  }

  /** For a key that writes or moves: it goes to the cell that has the outline. */
  dropPicked(): void {
    this.waiting = undefined;
    if (this.picker.head === null) return;
    this.page.send({ kind: "select", cell: this.picker.head });
    this.close();
  }

  /** Takes the extension's answer to `locate`. */
  located(cell: number | null): void {
    const tasks = this.waiting;
    if (!tasks) return;
    [this.waiting, this.picker.head] = [undefined, cell ?? 0];
    for (const task of tasks) task();
  }

  private opensMenu(key: string, isPicking: boolean): boolean {
    if (key === "Enter") return isPicking || this.isOpen;
    return key === MENU_KEY && !this.board?.symbols.includes(key);
  }

  private enterMenu(): void {
    this.isTall ||= !this.isOpen;
    this.open(true);
  }

  private escape(): void {
    if (!this.menu.isAsking) return this.close();
    this.menu.ask(undefined);
    this.menu.focus();
  }

  private pickByKey(pick: () => void): void {
    if (this.picker.head === null && !this.waiting) {
      this.waiting = [];
      this.page.send({ kind: "locate" });
    }
    this.inTurn(() => {
      pick();
      this.showPicked();
    });
  }

  private inTurn(task: () => void): void {
    if (this.waiting) this.waiting.push(task);
    else task();
  }

  private drag(event: PointerEvent): void {
    const before = this.picker.cells.join();
    this.picker.dragTo(this.pointOf(event));
    if (this.picker.cells.join() !== before) this.page.render();
  }

  private drop(): void {
    if (!this.picker.isDragging) return;
    this.picker.endDrag();
    if (this.picker.cells.length > 0) this.showPicked();
  }

  private showPicked(): void {
    if (this.picker.cells.length > 0 || this.isOpen) this.open(false);
    else this.page.render();
  }

  /** With no cells picked, it offers the rules of the whole grid, and those of the chosen cell. */
  private open(takesFocus: boolean): void {
    if (!this.board) return;
    const picked = this.picker.cells;
    const chosen = this.selected === null ? [] : [this.selected];
    const picks = picked.length > 0 ? [picked] : [[], ...chosen.map((cell) => [cell])];
    if (this.hasFocus()) this.page.focusGrid();
    [this.isOpen, this.wantsFocus] = [true, takesFocus];
    this.page.send({ kind: "offers", turn: ++this.turn, picks });
    this.menu.showOffers();
    this.menu.showRules(this.board.rules, picked.length > 0 ? picked : chosen);
  }

  private hasFocus(): boolean {
    return document.hasFocus() && this.contains(document.activeElement);
  }

  /** In cells from the grid's corner. */
  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.page.grid.getBoundingClientRect();
    const cell = width / this.picker.size;
    return { x: (clientX - x) / cell, y: (clientY - y) / cell };
  }
}
