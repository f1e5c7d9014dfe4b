// Package draw is the one renderer: it draws a board of any genre, with any marks, as SVG.
// It reads only the genre's layout, and may import board, travel and puzzle but never engine, model, rule or genre.
//
// The board's top left corner is the SVG's origin and a cell is Unit wide, so a page can hit-test by division.
package draw

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Unit is the side of a cell in the SVG's coordinates.
const Unit = 40

const half = Unit / 2

// Options say what to draw beside the puzzle.
type Options struct {
	// Marks are drawn in pen, Fresh over them in the accent colour, and Faint wherever neither says anything.
	Marks, Fresh, Faint puzzle.Marks
	Highlights          []Highlight
	// Ghosts are clues that the puzzle does not have.
	Ghosts []puzzle.Clue
	Theme  string
	// Margins leaves room for outside clues even where there are none yet.
	Margins bool
	// Coordinates names the rows and columns, as hints do.
	Coordinates bool
}

// scene is a drawing in progress.
type scene struct {
	*board.Board
	canvas
	// marks holds what is shown in each slot.
	marks []mark
	cells []cellState
	// depth is how far outward the clues of each outside place reach.
	depth map[puzzle.Cell]float64
	// legend says what each tag on a line stands for.
	legend []string
}

// cellState is what has been drawn in a cell so far.
type cellState struct {
	// A dark cell needs light text, and a lit one is tinted already.
	dark, lit bool
	// taken says that its middle has no room for a mark, and cornered that its top has none.
	taken, cornered bool
}

// SVG draws a puzzle. It may still lack clues that its genre demands, since editors draw puzzles half set.
func SVG(layout *board.Layout, p *puzzle.Puzzle, options Options) (string, error) {
	draft := layout.Draft()
	if len(options.Ghosts) > 0 {
		for i := range draft.Clues {
			draft.Clues[i].Stacks = true // a ghost may stand on a clue
		}
	}
	b, err := board.New(draft, p.WithClues(slices.Concat(p.Clues, options.Ghosts)))
	if err != nil {
		return "", err
	}
	s := &scene{Board: b, cells: make([]cellState, b.Size), depth: map[puzzle.Cell]float64{}}
	if s.theme, err = themeNamed(options.Theme); err != nil {
		return "", puzzle.BadInput.Wrap(jsontree.Under("theme", err))
	}
	if err := s.readMarks(options); err != nil {
		return "", err
	}
	s.drawGrid(options.Margins)
	s.drawSumsRim()
	s.drawStates()
	for i := range b.Clues {
		if s.tone = printed; i >= len(p.Clues) {
			s.tone = ghostly
		}
		s.drawClue(&b.Clues[i])
	}
	s.drawCellMarks()
	s.drawEdgeMarks()
	s.drawTravel()
	s.tone = printed
	for i, highlight := range options.Highlights {
		if err := s.drawHighlight(highlight); err != nil {
			return "", puzzle.BadInput.Wrap(jsontree.UnderItem("highlights", i, err))
		}
	}
	if options.Coordinates {
		s.drawCoordinates()
	}
	s.drawCaptions()
	return s.document(p.Title), nil
}

// centre returns the middle of a cell, which may lie outside the board.
func centre(cell puzzle.Cell) point {
	return point{float64(cell.Col*Unit - half), float64(cell.Row*Unit - half)}
}

// middle returns the point halfway between two cells.
func middle(a, b puzzle.Cell) point { return centre(a).toward(centre(b), 0.5) }

func (s *scene) centreOf(cell int) point { return centre(s.Name(cell)) }
