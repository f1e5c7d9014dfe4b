// Package prose reviews the rules that a setter gave in words. No program can follow a rule sheet, so a sentence
// passes only if it is recognised as restating a rule in force, or as no rule at all. The rest become questions.
//
// A sentence is first turned into concepts, by words.txt. It restates the rules if it can be cut into clauses that each
// fit a statement of sudoku.txt or genres.txt, or one of the genre's own sentences. A word that no statement allows,
// in any language, therefore leads to a question.
//
// It may import puzzle, board, and the package document beside it.
package prose
