// Draws a chain over the grid: its candidates in two colours, and its links as numbered arrows.

import type { Link, LinkEnd } from "../protocol";
import { between, distance, type Point, shape } from "./svg";

/** How far an arrow bows, as a share of its length. Straight, it would hide a row's candidates. */
const BOW = 0.1;
/** The multiples of that bow to choose from. A negative one is to the arrow's right. */
const BENDS = [1, -1, 1.6, -1.6];
// These are in units of a candidate's font size.
const LEAST_BOW = 0.9;
const MOST_BOW = 2;
const CANDIDATE_RADIUS = 0.55;
const HEAD_LENGTH = 0.55;
const BADGE_RADIUS = 0.5;
/** The places for an arrow's number, as shares of the way along it, with the best first. */
const BADGE_PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** A quadratic Bézier curve. */
type Curve = [start: Point, control: Point, end: Point];

/** The way that an arrow takes, and the place of its number. */
interface Route {
  curve: Curve;
  place: Point;
}

/** Draws over `grid`, whose cells must show their candidates. Call it again after a resize. */
export function drawChain(overlay: Element, grid: Element, links: Link[]): void {
  overlay.replaceChildren();
  if (links.length === 0) return;
  colourEnds(grid, links);

  const bounds = overlay.getBoundingClientRect();
  const centre = (element: Element): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2 - bounds.x, y: y + height / 2 - bounds.y };
  };
  const shown = [...grid.querySelectorAll(".marks > :not(:empty)")];
  if (!shown[0]) return;
  const unit = parseFloat(getComputedStyle(shown[0]).fontSize);
  const taken = shown.map(centre);

  const [groups, arrows, badges]: [Element[], Element[], Element[]] = [[], [], []];
  links.forEach((link, index) => {
    const from = candidatesOf(grid, link.from).map(centre);
    const to = candidatesOf(grid, link.to).map(centre);
    const ends = nearestPair(from, to);
    if (!ends) return;
    const curves = BENDS.map((bend) => curveBetween(...ends, bend, unit));
    const { curve, place } = freestRoute(curves, taken, bounds, unit);
    taken.push(place);
    const kind = link.strong ? "strong" : "weak";
    groups.push(...[from, to].filter((end) => end.length > 1).map(band));
    arrows.push(arrow(curve, kind, unit));
    badges.push(badge(place, index + 1, kind, unit));
  });
  overlay.append(...groups, ...arrows, ...badges);
}

/** A strong link leads from a false candidate to a true one, and a weak link the other way. */
function colourEnds(grid: Element, links: Link[]): void {
  for (const { from, to, strong } of links) {
    for (const mark of candidatesOf(grid, from)) mark.classList.add(strong ? "off" : "on");
    for (const mark of candidatesOf(grid, to)) mark.classList.add(strong ? "on" : "off");
  }
}

/** A cell that the step has filled stands for its candidates. */
function candidatesOf(grid: Element, { cells, symbol }: LinkEnd): Element[] {
  return cells.flatMap((index) => {
    const cell = grid.querySelector(`#cell-${index}`);
    const marks = [...(cell?.querySelectorAll<HTMLElement>(".marks > *") ?? [])];
    return marks.find((mark) => mark.dataset.symbol === symbol) ?? cell ?? [];
  });
}

function nearestPair(from: Point[], to: Point[]): [Point, Point] | undefined {
  const pairs = from.flatMap((start) => to.map((end): [Point, Point] => [start, end]));
  return pairs
    .sort((a, b) => distance(...a) - distance(...b))
    .find((pair) => distance(...pair) > 0);
}

function curveBetween(from: Point, to: Point, bend: number, unit: number): Curve {
  const length = distance(from, to);
  const bow = Math.min(Math.max(BOW * length, LEAST_BOW * unit), MOST_BOW * unit);
  const middle = between(from, to, 0.5);
  // A curve goes half of the way to its control point.
  const scale = (2 * bow * bend) / length;
  const control = { x: middle.x + (to.y - from.y) * scale, y: middle.y - (to.x - from.x) * scale };
  const gap = CANDIDATE_RADIUS * unit;
  return [towards(from, control, gap), control, towards(to, control, gap)];
}

/** The first curve and place on it where a badge covers nothing, or else where it covers least. */
function freestRoute(curves: Curve[], taken: Point[], bounds: DOMRect, unit: number): Route {
  const enough = (BADGE_RADIUS + CANDIDATE_RADIUS) * unit;
  const isInside = ({ x, y }: Point) =>
    Math.min(x, y, bounds.width - x, bounds.height - y) >= BADGE_RADIUS * unit;
  const room = ({ curve, place }: Route) =>
    isInside(along(curve, 0.5)) && isInside(place)
      ? Math.min(enough, ...taken.map((other) => distance(place, other)))
      : 0;
  return BADGE_PLACES.flatMap((share) =>
    curves.map((curve) => ({ curve, place: along(curve, share) })),
  ).reduce((best, route) => (room(route) > room(best) ? route : best));
}

function along([start, control, end]: Curve, share: number): Point {
  return between(between(start, control, share), between(control, end, share), share);
}

/** Joins the candidates of a group. */
function band(members: Point[]): Element {
  return shape("polyline", { class: "group", points: members.map(written).join(" ") });
}

function arrow([start, control, tip]: Curve, kind: string, unit: number): Element {
  const base = towards(tip, control, HEAD_LENGTH * unit);
  const [across, down] = [(tip.y - base.y) / 2, (base.x - tip.x) / 2];
  const corners = [1, -1].map((side) => ({ x: base.x + side * across, y: base.y + side * down }));
  return shape(
    "g",
    { class: `link ${kind}` },
    shape("path", { d: `M${written(start)} Q${written(control)} ${written(base)}` }),
    shape("polygon", { points: [tip, ...corners].map(written).join(" ") }),
  );
}

function badge({ x, y }: Point, number: number, kind: string, unit: number): Element {
  const radius = BADGE_RADIUS * unit;
  return shape(
    "g",
    { class: `badge ${kind}` },
    shape("circle", { cx: x, cy: y, r: radius }),
    shape("text", { x, y, "font-size": radius * (number < 10 ? 1.6 : 1.25) }, String(number)),
  );
}

function written({ x, y }: Point): string {
  return `${x},${y}`;
}

function towards(from: Point, goal: Point, length: number): Point {
  return between(from, goal, length / distance(from, goal));
}
