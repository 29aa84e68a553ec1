- id: sudoku-check
  name: sudoku-ls check
  description: Finds conflicts and unreadable text in sudoku files.
  language: script
  require_serial: true
  entry: editors/pre-commit check
  files: \.(sudoku|sdk|sdm|sdx)$

- id: sudoku-fmt
  name: sudoku-ls fmt
  description: Aligns each grid within its own layout.
  language: script
  require_serial: true
  entry: editors/pre-commit fmt --write
  files: \.(sudoku|sdk|sdm|sdx)$
