package main

import (
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// printable replaces the characters by which a puzzle's text could steer a terminal or reorder a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// picture draws a puzzle that has been read, with its marks.
func picture(p *puzzle.Puzzle, marks puzzle.Marks) string {
	drawn, err := solver.Sketch(p, marks)
	if err != nil {
		return err.Error()
	}
	return drawn
}
