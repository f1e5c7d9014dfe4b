package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// facts are what the statements may depend on: the genre, the options that are on, the kinds of clue on the board, the sites
// that have clues, as "at-path", and amounts, as "$size=9".
type facts map[string]bool

func factsOf(p *puzzle.Puzzle, layout *board.Layout) facts {
	f := facts{p.Genre: true, "irregular": p.Regions != nil}
	for id, value := range p.Options {
		f[id] = value.Bool()
	}
	indexers := 0
	for _, clue := range p.Clues {
		if kind := layout.ClueKind(board.Kind(clue.Kind)); kind != nil {
			f["mixed-lines"] = f["mixed-lines"] || kind.At == board.OnPath && f["at-path"] && !f[clue.Kind]
			f[clue.Kind], f["at-"+string(kind.At)] = true, true
		}
		if word := clue.Value.Word(); word != "" {
			f["$"+clue.Kind+"="+strings.ToUpper(word)] = true
		}
		if clue.Kind == "column-index" && clue.At[0].Col%4 == 1 {
			indexers++
		}
	}
	f["159"] = p.Width == 9 && indexers == 3*p.Height
	size := strconv.Itoa(p.Width)
	f["$size="+size], f["$range=1-"+size], f["$grid="+size+"x"+strconv.Itoa(p.Height)] = true, true, true
	if width, height := board.BoxSize(p.Width); p.Regions == nil {
		f["$box="+strconv.Itoa(width)+"x"+strconv.Itoa(height)], f["$box="+strconv.Itoa(height)+"x"+strconv.Itoa(width)] = true, true
	}
	f.addGap(p, "whisper", (p.Width+1)/2)
	f.addGap(p, "dutch-whisper", (p.Width-1)/2)
	f.addGap(p, "lockout", p.Width/2)
	return f
}

// addGap notes the least difference on a kind of line, if all such lines have the same.
func (f facts) addGap(p *puzzle.Puzzle, kind string, usual int) {
	gap, isFirst := usual, true
	for _, clue := range p.Clues {
		if clue.Kind != kind {
			continue
		}
		own := board.NumberOr(clue.Value, usual)
		if !isFirst && own != gap {
			return
		}
		gap, isFirst = own, false
	}
	f["$"+kind+"="+strconv.Itoa(gap)] = true
}

func (f facts) set(names []string, holds bool) {
	for _, name := range names {
		f[name] = holds
	}
}

func (f facts) satisfy(when [][]string) bool {
	return !slices.ContainsFunc(when, func(some []string) bool {
		return !slices.ContainsFunc(some, func(fact string) bool { return f[strings.TrimPrefix(fact, "!")] != (fact[0] == '!') })
	})
}

// lists reports whether a concept is one of some, or the amount that one of them names.
func (f facts) lists(some []string, concept string) bool {
	return slices.ContainsFunc(some, func(one string) bool { return one == concept || one[0] == '$' && f[one+"="+concept] })
}
