// The menu below the grid: the rules that the picked cells can carry, and those to remove.

import type { Offer } from "../messages";
import type { Blank, BoardRule } from "../protocol";

const QUESTIONS: Record<Blank, string> = {
  sum: "Sum",
  optionalSum: "Sum, if any",
  digits: "Digits",
};

const FOCUS_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export interface MenuActions {
  add(offer: Offer, blank?: string): void;
  /** Takes the rule's index among the board's. */
  remove(rule: number): void;
  /** Shows which cells a rule has, while the pointer or the focus is on it. */
  point(cells: number[]): void;
}

const element = (id: string) => document.getElementById(id) as HTMLElement;

export class RuleMenu {
  readonly box = element("rule-menu");
  private readonly offers = element("offers");
  private readonly question = element("question");
  private readonly answer = element("answer") as HTMLInputElement;
  /** The offer whose blank is being asked for. */
  private asked: Offer | undefined;

  constructor(private readonly actions: MenuActions) {
    const accept = () => this.asked && actions.add(this.asked, this.answer.value.trim());
    element("accept").addEventListener("click", accept);
    this.answer.addEventListener("keydown", ({ key }) => key === "Enter" && accept());
    this.box.addEventListener("keydown", (event) => this.moveFocus(event));
  }

  get isAsking(): boolean {
    return this.asked !== undefined;
  }

  /** Without `offers`, they are still on their way. */
  showOffers(offers?: Offer[]): void {
    this.ask(undefined);
    const none = "No rule fits these cells.";
    const buttons = offers?.map((offer) => this.offerButton(offer)) ?? [];
    this.offers.replaceChildren(...(offers?.length === 0 ? [none] : buttons));
  }

  /** Those that have one of the `cells` come first. */
  showRules(rules: BoardRule[], cells: number[]): void {
    const rank = (rule: BoardRule) => (rule.cells.some((cell) => cells.includes(cell)) ? 0 : 1);
    const sorted = [...rules.entries()].sort(([, a], [, b]) => rank(a) - rank(b));
    element("rules").replaceChildren(...sorted.map(([index, rule]) => this.ruleItem(rule, index)));
    this.actions.point([]);
  }

  focus(): void {
    this.buttons()[0]?.focus();
  }

  /** Asks for an offer's blank, or goes back to the offers. */
  ask(offer: Offer | undefined): void {
    this.asked = offer;
    this.question.hidden = !offer;
    this.offers.hidden = offer !== undefined;
    if (!offer?.blank) return;
    element("asked").textContent = `${offer.title} · ${QUESTIONS[offer.blank]}`;
    this.answer.value = "";
    this.answer.focus();
  }

  private offerButton(offer: Offer): HTMLElement {
    const choose = () => (offer.blank ? this.ask(offer) : this.actions.add(offer));
    return button(offer.title, offer.detail, choose);
  }

  private ruleItem({ name, text, cells, isOwn }: BoardRule, index: number): HTMLElement {
    const item = document.createElement("li");
    const help = isOwn ? `Remove ${name}` : "This rule belongs to the givens";
    const remove = button("Remove", help, () => this.actions.remove(index));
    Object.assign(remove, { ariaLabel: `Remove ${name}`, disabled: !isOwn });
    item.append(remove, Object.assign(document.createElement("span"), { textContent: text }));
    for (const event of ["pointerenter", "focusin"]) {
      item.addEventListener(event, () => this.actions.point(cells));
    }
    for (const event of ["pointerleave", "focusout"]) {
      item.addEventListener(event, () => this.actions.point([]));
    }
    return item;
  }

  /** An arrow goes to the next button, and a letter to the next that starts with it. */
  private moveFocus(event: KeyboardEvent): void {
    const buttons = this.buttons();
    const current = buttons.findIndex((button) => button === event.target);
    if (current < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const others = [...buttons.slice(current + 1), ...buttons.slice(0, current)];
    const step = FOCUS_STEPS[event.key];
    const next = step
      ? others.at(Math.min(step, 0))
      : others.find((other) => other.innerText.charAt(0).toLowerCase() === event.key);
    if (!next) return;
    next.focus();
    event.preventDefault();
  }

  private buttons(): HTMLElement[] {
    return [...this.box.querySelectorAll<HTMLElement>("#offers button, #rules button:enabled")];
  }
}

function button(text: string, title: string, onClick: () => void): HTMLButtonElement {
  const made = Object.assign(document.createElement("button"), { textContent: text, title });
  made.addEventListener("click", onClick);
  return made;
}
