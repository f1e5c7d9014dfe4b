// Package board binds a puzzle to its genre's layout: it validates the clues, numbers the cells and
// gives each place that an answer fills a slot. Rules, hints and drawing all read a puzzle through it.
// It knows nothing of rules or of the engine.
package board
