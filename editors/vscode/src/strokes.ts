// Keys in a grid, from the text and from the board. They wait in one queue, with whatever else
// must not overtake them, while the server says what they do.

import * as vscode from "vscode";
import type { Cursor } from "./cursor";
import type { Caret, Mode, Stroke } from "./protocol";
import { type Place, type Server, toEdits, toPosition } from "./server";
import { showError } from "./show";

/** On a board, two keys within this many milliseconds can spell one number, such as 12. */
const SPELLING_TIME = 1000;

export interface Key {
  /** A character, or a name such as `Enter`. */
  name: string;
  mode: Mode;
  /** The text that it was typed in. A board's keys go to wherever the cursor is. */
  document?: vscode.TextDocument;
  /** Says whether the key is known to be plain text, without asking the server. */
  isText?: () => boolean;
  /** Does what the key does in plain text. */
  typeAsText?: () => Promise<void>;
}

type Task = () => unknown;

export class Strokes {
  private readonly waiting: (Key | Task)[] = [];
  private drained: Promise<void> | undefined;
  /** The caret of the last stroke, which holds until the text or its cursor changes. */
  private last: (Place & { version: number; caret: Caret | null; time: number }) | undefined;
  private readonly refused = new vscode.EventEmitter<string>();
  /** Tells why a key wrote nothing. */
  readonly onDidRefuse = this.refused.event;

  constructor(
    private readonly server: Server,
    private readonly cursor: Cursor,
  ) {}

  get isBusy(): boolean {
    return this.drained !== undefined;
  }

  get caret(): Caret | null {
    const [last, place] = [this.last, this.cursor.place];
    if (!last || !place) return null;
    const isSameText = last.document === place.document && last.version === place.document.version;
    return isSameText && last.position.isEqual(place.position) ? last.caret : null;
  }

  /** Resolves once nothing is waiting. */
  async idle(): Promise<void> {
    await this.drained;
  }

  /** Queues a key or a task, and resolves once nothing is waiting. */
  add(input: Key | Task): Promise<void> {
    this.waiting.push(input);
    return (this.drained ??= this.drain());
  }

  /** Moves the cursor. The caret tells apart cells that have no text, and so share a position. */
  async moveTo(place: Place, caret: Caret | null): Promise<void> {
    this.last = { ...place, version: place.document.version, caret, time: Date.now() };
    await this.cursor.moveTo(place);
  }

  private async drain(): Promise<void> {
    // Lets `add` note that the queue is busy before it can be empty again.
    await Promise.resolve();
    for (let input = this.waiting[0]; input; input = this.waiting[0]) {
      let count = 1;
      try {
        if (typeof input === "function") await input();
        else count = await this.press(input);
      } catch (error) {
        showError(error);
      }
      this.waiting.splice(0, count);
    }
    this.drained = undefined;
  }

  /** Presses the first key and those like it behind it, and says how many are done with. */
  private async press({ mode, document, isText, typeAsText }: Key): Promise<number> {
    if (document) await this.cursor.returnTo(document);
    if (isText?.()) {
      await typeAsText?.();
      return 1;
    }
    const place = this.cursor.place;
    if (!place) return 1;
    const keys: string[] = [];
    for (const input of this.waiting) {
      if (typeof input === "function" || input.mode !== mode || input.document !== document) break;
      keys.push(input.name);
    }
    let caret = this.caret;
    const staysInCell = mode === "board" || mode === "marks";
    if (caret && staysInCell && Date.now() - (this.last?.time ?? 0) > SPELLING_TIME) {
      caret = { cell: caret.cell };
    }
    const { version } = place.document;
    const asked = this.server.request("sudoku/press", place, { version, mode, keys, caret });
    // Without a server, the text must still be editable.
    const strokes = await (typeAsText ? asked.catch(() => []) : asked);
    if (place.document.version !== version) return 0;
    if (strokes.length > 0) {
      await this.apply(strokes, place.document);
      return strokes.length;
    }
    if (document) await this.cursor.returnTo(document);
    // A click may have moved the cursor meanwhile, and has its own turn in the queue.
    if (!this.cursor.place?.position.isEqual(place.position)) await this.cursor.moveTo(place);
    await typeAsText?.();
    return 1;
  }

  /** Each stroke is an undo step of its own, however many came in one answer. */
  private async apply(strokes: Stroke[], document: vscode.TextDocument): Promise<void> {
    let moved: Promise<void> | undefined;
    for (const { edits, cursor, caret, refusal } of strokes) {
      if (!(await this.cursor.edit(document, toEdits(edits)))) {
        this.refused.fire("The text couldn't be changed.");
        break;
      }
      moved = this.moveTo({ document, position: toPosition(cursor) }, caret);
      if (refusal) this.refused.fire(refusal);
    }
    await moved;
  }
}
