// Asks the server which rules some cells can carry, and for the edits that add or remove one.

import type * as vscode from "vscode";
import type { Offer, RuleChange } from "./messages";
import { type Place, type Server, toEdits } from "./server";

/** Those for each list of cells in turn. */
export async function offersFor(server: Server, place: Place, picks: number[][]): Promise<Offer[]> {
  const offers = picks.map(async (cells) => {
    const choices = await server.request("sudoku/rulesFor", place, { cells });
    return choices.map((offer, choice) => ({ ...offer, cells, choice }));
  });
  return (await Promise.all(offers)).flat();
}

export async function editsFor(
  server: Server,
  place: Place,
  change: RuleChange,
): Promise<vscode.TextEdit[]> {
  const { kind, ...params } = change;
  const edits = await server.request(`sudoku/${kind}`, place, params);
  if (place.document.version !== change.version)
    throw new Error("The text has changed. Try again.");
  return toEdits(edits);
}
