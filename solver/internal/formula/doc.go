// Package formula is the language that rules are written in. It parses a formula, checks it against a genre's layout
// into a typed tree, and evaluates that tree on a finished answer. Package compile reads the same tree for the engine.
//
// A formula cannot loop or call out. A definition is checked afresh for each set of argument types, and may not use
// itself, so each variable has one fixed place in a frame.
package formula
