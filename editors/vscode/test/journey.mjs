// Users' journeys in real VS Code, one after the other. Run them with `tests/run vscode`.

const ALL = "editing typing solving marks chains variants setting collections files settings";
for (const journey of (process.env.JOURNEYS ?? ALL).split(" ")) await import(`./${journey}.mjs`);
