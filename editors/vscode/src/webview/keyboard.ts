// What keys mean for pencil marks, on any keyboard and with any symbols.

/**
 * The digit of a key that is pressed with Shift, which the browser reports as `%` for 5.
 * Where Shift makes one of the grid's symbols, as digits need it on a French keyboard and
 * capitals on any, the key is that symbol and this gives nothing.
 */
export function shiftedDigit(event: KeyboardEvent, symbols: string[]): string | undefined {
  if (!event.shiftKey || /^\d$/.test(event.key) || symbols.includes(event.key)) return undefined;
  return /^Digit(\d)$/.exec(event.code)?.[1];
}

/** The letter that switches marks mode. M is a digit where they run from A to P or Y; Z is not. */
export function marksModeKey(symbols: string[]): string {
  return symbols.some((symbol) => symbol.toUpperCase() === "M") ? "Z" : "M";
}
