command-missing = This command is not available yet.
output-failed = Cannot write the output: { $cause }

help-option-lang = The language: English or Simplified Chinese
help-option-json = Print JSON and nothing else
help-option-board = beginner, intermediate, expert, ROWS COLS MINES or WIDTHxHEIGHT/MINES
help-option-seed = Deal the same boards every time
help-option-first-click = Keep the first cell and its neighbours clear (opening, the default), or only that cell (safe)
help-option-no-guess = Deal boards that logic alone can clear
help-option-logic = How hard the logic of a no-guess board is; implies --no-guess
help-option-max-cluster = No 3x3 square holds more than N mines
help-option-spaced = No two mines touch
help-option-layout = Play the mines in this text or MBF file
help-option-strategy = How the solver picks its moves
help-option-games = How many games to play
