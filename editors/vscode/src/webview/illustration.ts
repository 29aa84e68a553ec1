// Draws the shapes of variant rules below and above the grid, and makes room for them.

import type { Figure, Illustration, Ink } from "../protocol";
import { shape } from "./svg";

/** The units of a drawing for each cell. Browsers round a font size that is below 1. */
const SCALE = 100;

const CLASSIC: Illustration = {
  under: [],
  over: [],
  hasRegions: false,
  margins: { top: 0, right: 0, bottom: 0, left: 0 },
  markRoom: { inset: 0, labelled: [], belowLabel: 0 },
  notes: [],
};

/** What was last drawn. Most pictures have the rules of the one before. */
let shown = "";

export function drawIllustration(sheet: HTMLElement, size: number, illustration = CLASSIC): void {
  const key = JSON.stringify([size, illustration]);
  if (key === shown) return;
  shown = key;

  const { under, over, margins, markRoom, notes } = illustration;
  for (const [id, figures] of Object.entries({ under, over })) {
    const layer = document.getElementById(id);
    layer?.setAttribute("viewBox", `0 0 ${size * SCALE} ${size * SCALE}`);
    layer?.replaceChildren(...figures.map(element));
  }
  const lengths = { ...margins, "mark-inset": markRoom.inset, "below-label": markRoom.belowLabel };
  for (const [name, cells] of Object.entries(lengths)) {
    sheet.style.setProperty(`--${name}`, String(cells));
  }
  sheet.classList.toggle("with-shapes", under.length + over.length > 0);
  sheet.classList.toggle("with-labels", markRoom.labelled.length > 0);
  document.getElementById("notes")?.replaceChildren(notes.join(" · "));
}

function element(figure: Figure): Element {
  switch (figure.shape) {
    case "line":
      return shape("polyline", {
        points: scaled(figure.points.flat()),
        fill: "none",
        ...stroke(figure),
        "stroke-dasharray": figure.dash ? scaled(figure.dash) : "none",
      });
    case "box": {
      const [[left, top], [right, bottom]] = [figure.from, figure.to];
      return shape("rect", {
        x: left * SCALE,
        y: top * SCALE,
        width: (right - left) * SCALE,
        height: (bottom - top) * SCALE,
        rx: figure.radius * SCALE,
        fill: figure.fill ? colour(figure.fill) : "none",
        ...(figure.border && stroke(figure.border)),
      });
    }
    case "label": {
      const [x, y] = figure.at;
      const place = { x: x * SCALE, y: y * SCALE, "font-size": figure.size * SCALE };
      return shape("text", { ...place, fill: colour(figure.ink) }, figure.text);
    }
  }
}

function scaled(lengths: number[]): string {
  return lengths.map((length) => length * SCALE).join(" ");
}

function stroke({ ink, width }: { ink: Ink; width: number }) {
  return { stroke: colour(ink), "stroke-width": width * SCALE };
}

/** media/rules.css has a colour for each ink in each kind of theme. */
function colour(ink: Ink): string {
  return `var(--ink-${ink})`;
}
