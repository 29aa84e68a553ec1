// Shows a caption of any number of lines, as text.

let shown: string | undefined;

/** Leaves an unchanged caption alone, so that it keeps its selection and its scrolling. */
export function showCaption(box: HTMLElement, caption: string): void {
  if (caption === shown) return;
  shown = caption;
  box.replaceChildren(...caption.split("\n").map(line));
  box.scrollTop = 0;
}

function line(text: string): HTMLElement {
  const element = Object.assign(document.createElement("div"), { textContent: text });
  element.style.setProperty("--indent", String(text.length - text.trimStart().length));
  return element;
}
