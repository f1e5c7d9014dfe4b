// Package sudokupad reads and writes the variant Sudokus of f-puzzles and SudokuPad, as links and as JSON.
//
// f-puzzles names most rules by a key, while SudokuPad's own format keeps little but drawings and prose.
// Each reader sorts its input into clues and drawings. A drawing that only pictures a clue is dropped; the rest,
// and any rule that stands in words alone, are put to the caller as questions.
//
// It may import puzzle, board, and the packages colour, document, link and prose beside it.
package sudokupad
