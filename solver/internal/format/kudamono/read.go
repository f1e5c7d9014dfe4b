package kudamono

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// IsLink reports whether a link is Kudamono's, by its host or by its keys.
func IsLink(text string) bool {
	address, _, _ := strings.Cut(text, "?")
	_, hasSize := link.Parameter(text, "W")
	_, hasGenre := link.Parameter(text, "G")
	return strings.Contains(address, "pedros.works/") || hasSize && hasGenre
}

// settings are the keys that are no layer: size, genre, variants, title, author, date, difficulty,
// transcriber and source.
var settings = []string{"W", "H", "G", "V", "T", "A", "D", "F", "B", "U"}

type reader struct {
	document.Document
	geometry
	link    string
	layout  *board.Layout
	mapping mapping
	walls   []puzzle.Place
}

// Read reads a link.
func Read(text string, request document.Request) (document.Document, error) {
	r := &reader{link: text}
	r.Puzzle = &puzzle.Puzzle{Title: r.setting("T"), Author: r.setting("A")}
	err := r.findGenre(request)
	if err == nil {
		err = r.readSize()
	}
	if err == nil {
		err = r.readLayers()
	}
	if err == nil {
		err = r.PassOverTitle(r.Puzzle.Title, request)
	}
	if err != nil {
		return document.Document{}, fmt.Errorf("the Kudamono link: %w", err)
	}
	return r.Document, nil
}

func (r *reader) setting(key string) string {
	value, _ := link.Parameter(r.link, key)
	return value
}

func (r *reader) findGenre(request document.Request) (err error) {
	name, variant := r.setting("G"), r.setting("V")
	// The name comes last, so it is the first thing that a cut takes, and the caller's genre cannot stand in for it.
	if name == "" {
		return errors.New("it names no genre with G=, and may be cut short; copy the whole link again")
	}
	// Most names are a genre's own, and need no search of the mappings.
	r.Puzzle.Genre, r.layout, err = request.Layout(name)
	if err != nil || variant != "" {
		if id := idOf(name, variant); id != "" {
			variant = ""
			r.Puzzle.Genre, r.layout, err = request.Layout(id)
		} else if id = idOf(name, ""); id != "" {
			r.Puzzle.Genre, r.layout, err = request.Layout(id)
		}
	}
	if err != nil || r.Puzzle.Genre == "" {
		return puzzle.Unsupported.Errorf("Inkling lacks the genre %s", spelling.Quote(name))
	}
	if r.mapping, err = mappingOf(r.Puzzle.Genre); err != nil {
		return err
	}
	if variant != "" && !request.StandardRules {
		return puzzle.Unsupported.Errorf("Inkling lacks the variant %s of %s; ask for the standard rules to read the puzzle without it",
			spelling.Quote(variant), r.Puzzle.Genre)
	}
	if variant != "" {
		r.Warn("the Kudamono link: the variant %s is left out", spelling.Quote(variant))
	}
	return nil
}

func (r *reader) readSize() error {
	widthText, heightText, isNew := strings.Cut(r.setting("W"), "x")
	if r.isOld = !isNew; r.isOld {
		heightText = r.setting("H")
	} else if r.setting("H") != "" {
		return errors.New("it gives its height twice, in W and in H")
	}
	if strings.Contains(heightText, "x") {
		return puzzle.Unsupported.Errorf("Inkling lacks boards of the shape W=%s", spelling.Quote(r.setting("W")))
	}
	width, widthErr := strconv.ParseUint(widthText, 10, 30)
	height, heightErr := strconv.ParseUint(heightText, 10, 30)
	if widthErr != nil || heightErr != nil {
		return errors.New("it gives no size as W=6x5 or W=5&H=4, and may be cut short")
	}
	if r.width, r.height = int(width), int(height); r.isOld {
		r.width, r.height = r.width+1, r.height+1
	}
	r.Puzzle.Width, r.Puzzle.Height = r.width, r.height
	return puzzle.CheckSize(r.width, r.height)
}

func (r *reader) readLayers() error {
	// Kudamono's keys are in capitals.
	isOwn := func(parameter string) bool { return parameter[0] >= 'A' && parameter[0] <= 'Z' }
	if unknown := link.Unknown(r.link, isOwn); unknown != "" {
		return puzzle.Unsupported.Errorf("Inkling does not understand the parameter %s; take it out if it is no part of the puzzle", spelling.Quote(unknown))
	}
	var seen []string
	for parameter := range link.Parameters(r.link) {
		key, value, hasValue := strings.Cut(parameter, "=")
		switch isLast := strings.HasSuffix(r.link, parameter); {
		case !isOwn(parameter) || strings.HasSuffix(r.link, "#"+key):
			continue
		case value == "" && (isLast || !hasValue):
			return errCutShort
		case value == "":
			continue
		}
		if slices.Contains(seen, key) {
			return fmt.Errorf("it gives %s twice; check that two links were not pasted together", spelling.Quote(key))
		}
		seen = append(seen, key)
		var err error
		switch {
		case slices.Contains(settings, key):
		case (key == wallLayer || key == sideLayer) && r.sortsOddly():
			err = puzzle.Unsupported.Errorf("in the old form, its order on a board of 10 or more rows or columns is not known; give a link in the new form")
		case key == wallLayer && (r.layout.Regions != "" || r.mapping.wallClue() != ""):
			err = r.readWalls(link.Unescape(value))
		case slices.Contains(symbolLayers, key):
			err = r.readSymbols(key, link.Unescape(value))
		default:
			err = puzzle.Unsupported.Errorf("Inkling does not understand this layer in %s", r.Puzzle.Genre)
		}
		if err != nil {
			return fmt.Errorf("layer %s: %w", spelling.Quote(key), err)
		}
	}
	return r.enclose()
}

var errCutShort = errors.New("it is cut short; copy the whole link again")

// advance adds the gap at the start of a text to a position among so many.
func (r *reader) advance(text string, position, count int) (rest string, next int, err error) {
	rest = strings.TrimLeft(text, "0123456789")
	gap, err := strconv.ParseUint(text[:len(text)-len(rest)], 10, 30)
	switch {
	case text == "":
		return "", 0, errCutShort
	case rest == text:
		return "", 0, puzzle.Unsupported.Errorf("Inkling does not understand the symbol at the start of %s", spelling.Quote(text))
	case err != nil || position+int(gap) >= count:
		return "", 0, fmt.Errorf("it runs on past the %d×%d board; check that two links were not pasted together", r.width, r.height)
	}
	return rest, position + int(gap), nil
}

func (r *reader) readSymbols(layer, text string) (err error) {
	places, position := r.places(layer), 0
	for text != "" {
		length := 1
		if text[0] == '(' {
			if length = strings.IndexByte(text, ')') + 1; length == 0 {
				return errCutShort
			}
		}
		symbol := text[:length]
		if text, position, err = r.advance(text[length:], position, len(places)); err != nil {
			return err
		}
		if err := r.readSymbol(layer, symbol, places[position]); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readSymbol(layer, symbol string, at puzzle.Place) error {
	wanted := symbol
	n, err := strconv.ParseUint(strings.Trim(symbol, "()"), 10, 30)
	switch {
	case err == nil && symbol[0] == '(':
		wanted = anyNumber
	case symbol == "(?)":
		wanted = "y"
	}
	found := slices.IndexFunc(r.mapping.Signs, func(s sign) bool { return s.Layer == layer && s.Symbol == wanted })
	if found < 0 || symbol == anyNumber {
		return puzzle.Unsupported.Errorf("Inkling does not understand the symbol %s at %v in %s", spelling.Quote(symbol), at, r.Puzzle.Genre)
	}
	if len(r.Puzzle.Clues)+len(r.Marks.Cells) > puzzle.MaxClues {
		return puzzle.TooLarge.Errorf("it has more than the limit of %d clues", puzzle.MaxClues)
	}
	s := r.mapping.Signs[found]
	if wanted == anyNumber {
		s.Value = puzzle.Number(int(n))
	}
	if s.Clue == "" {
		r.Marks.Cells = append(r.Marks.Cells, puzzle.Mark{Place: at, Value: puzzle.Word(s.Mark)})
	} else {
		r.Puzzle.Clues = append(r.Puzzle.Clues, puzzle.Clue{Kind: s.Clue, At: slices.Compact([]puzzle.Cell{at.From, at.To}), Value: s.Value})
	}
	return nil
}

func (r *reader) readWalls(text string) (err error) {
	corners, position := r.corners(), 0
	for text != "" {
		if text, position, err = r.advance(text, position, len(corners)); err != nil {
			return err
		}
		if text == "" {
			return errCutShort
		}
		for at := corners[position]; text != "" && strings.Contains(steps, text[:1]); text = text[1:] {
			var side puzzle.Place
			at, side = walk(at, board.Sides[strings.IndexByte(steps, text[0])])
			if r.walls = append(r.walls, side); at.Row < 1 || at.Col < 1 || at.Row > r.height+1 || at.Col > r.width+1 {
				return fmt.Errorf("a wall leaves the %d×%d board at %v", r.width, r.height, side)
			}
			if len(r.walls) > puzzle.MaxClues {
				return puzzle.TooLarge.Errorf("it has more than the limit of %d walls", puzzle.MaxClues)
			}
		}
	}
	return nil
}

// enclose makes the regions and the loose walls. A black cell parts regions as a wall does, and so is one of its own.
func (r *reader) enclose() error {
	if kind := r.mapping.wallClue(); kind != "" {
		for _, wall := range distinct(r.walls) {
			r.Puzzle.Clues = append(r.Puzzle.Clues, puzzle.Clue{Kind: kind, At: []puzzle.Cell{wall.From, wall.To}})
		}
		return nil
	}
	walls := r.walls
	for _, clue := range r.Puzzle.Clues {
		if r.layout.ClueKind(board.Kind(clue.Kind)).Blocks {
			for _, side := range board.Sides {
				beyond, _ := walk(clue.At[0], side)
				walls = append(walls, puzzle.Between(clue.At[0], beyond))
			}
		}
	}
	if r.layout.Regions == "" || len(walls) == 0 {
		return nil
	}
	regions, loose := document.Enclose(board.NewGrid(r.width, r.height), walls)
	r.Puzzle.Regions, r.Puzzle.Walls = regions, distinct(loose)
	return nil
}

// distinct lists each wall once, though a walk may go over it twice.
func distinct(walls []puzzle.Place) (kept []puzzle.Place) {
	isKept := map[puzzle.Place]bool{}
	for _, wall := range walls {
		if !isKept[wall] {
			isKept[wall], kept = true, append(kept, wall)
		}
	}
	return kept
}
