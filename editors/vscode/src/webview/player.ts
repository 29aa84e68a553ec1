import type { Picture } from "../protocol";

/** Shows pictures one after the other, and calls `changed` whenever there is something to redraw. */
export class Player {
  pictures: Picture[] = [];
  index = 0;
  delay = 0;
  private timer: number | undefined;

  constructor(private readonly changed: () => void) {}

  get picture(): Picture | undefined {
    return this.pictures[this.index];
  }

  get paused(): boolean {
    return this.timer === undefined;
  }

  start(pictures: Picture[], isPaused = false): void {
    this.pictures = pictures;
    this.show(0, !isPaused);
  }

  stop(): void {
    this.start([]);
  }

  step(by: number): void {
    this.show(this.index + by, false);
  }

  /** Pauses or goes on; from the last picture, starts again. */
  toggle(): void {
    this.show(this.index === this.pictures.length - 1 ? 0 : this.index, this.paused);
  }

  private show(index: number, goOn: boolean): void {
    const last = this.pictures.length - 1;
    this.index = Math.max(0, Math.min(index, last));
    clearTimeout(this.timer);
    const next = () => this.show(this.index + 1, true);
    this.timer = goOn && this.index < last ? setTimeout(next, this.delay) : undefined;
    this.changed();
  }
}
