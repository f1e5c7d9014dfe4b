package main

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

//go:embed booklet.html
var bookletPage string

// plate is one level as a booklet prints it.
type plate struct {
	Number           int
	Width, Height    int
	Label            string
	Puzzle, Solution template.HTML
}

// writeBooklet writes one page that needs no other file: the rules, the puzzles, and then their solutions.
func writeBooklet(out io.Writer, title string, levels []level) error {
	genre, err := solver.Describe(levels[0].Puzzle)
	if err != nil {
		return err
	}
	plates := make([]plate, len(levels))
	for i, l := range levels {
		plates[i] = plate{Number: i + 1, Width: l.Puzzle.Width, Height: l.Puzzle.Height, Label: l.Difficulty.Label}
		if plates[i].Puzzle, err = printed(l.Puzzle, puzzle.Marks{}); err != nil {
			return err
		}
		if plates[i].Solution, err = printed(l.Puzzle, l.Solution); err != nil {
			return err
		}
		described, err := solver.Describe(l.Puzzle)
		if err != nil {
			return err
		}
		for j, r := range described.Rules {
			genre.Rules[j].Idle = genre.Rules[j].Idle && r.Idle
		}
	}
	page, err := template.New("booklet").Parse(bookletPage)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{"Title": cmp.Or(title, genre.Name, "Puzzles"), "Genre": genre, "Plates": plates})
}

func printed(p *puzzle.Puzzle, marks puzzle.Marks) (template.HTML, error) {
	svg, err := solver.Format(p, "svg", solver.FormatOptions{Marks: marks, Drawing: solver.Drawing{Theme: "print"}})
	return template.HTML(svg), err // The renderer escapes all of a puzzle's text.
}
