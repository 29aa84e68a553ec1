- id: sudoku-check
  name: sudoku-ls check
  description: Finds conflicts and unreadable text in sudoku files.
  language: rust
  entry: sudoku-ls check
  files: \.(sudoku|sdk|sdm|sdx)$

- id: sudoku-fmt
  name: sudoku-ls fmt
  description: Aligns each grid within its own layout.
  language: rust
  entry: sudoku-ls fmt --write
  files: \.(sudoku|sdk|sdm|sdx)$
