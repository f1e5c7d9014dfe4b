package genre

import (
	"cmp"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Bound is a puzzle with its genre, and the rules that its options and clues put in force.
type Bound struct {
	*board.Board
	Genre *Genre
	Rules []*Rule

	watched *board.Board // see Watched
}

// Bind validates a puzzle against its genre.
func Bind(p *puzzle.Puzzle) (*Bound, error) {
	if p == nil {
		return nil, puzzle.BadInput.Errorf("there is no puzzle")
	}
	g, err := Of(p)
	if err != nil {
		return nil, err
	}
	return g.Bind(p)
}

// BindDraft is Bind for a puzzle half set, which may have too few or too many of a clue. It is not for solving.
func BindDraft(p *puzzle.Puzzle) (*Bound, error) {
	if p == nil {
		return Bind(p)
	}
	g, err := Of(p)
	if err != nil {
		return nil, err
	}
	draft := *g
	draft.Layout = *g.Layout.Draft()
	b, err := draft.Bind(p)
	if err == nil {
		b.Genre = g
	}
	return b, err
}

// Bind validates a puzzle against this genre.
func (g *Genre) Bind(p *puzzle.Puzzle) (*Bound, error) {
	b, err := board.New(&g.Layout, p)
	if err != nil {
		return nil, err
	}
	if b.Puzzle.Genre = g.ID; p.Definition != "" {
		b.Puzzle.Definition = g.text
	}
	bound := &Bound{Board: b, Genre: g, Rules: make([]*Rule, 0, len(g.Rules))}
	isOn := func(name string) bool { return b.Option(name).Bool() || len(b.CluesOf(board.Kind(name))) > 0 }
	for _, r := range g.Rules {
		if (r.When == "" || isOn(r.When)) && (r.Unless == "" || !isOn(r.Unless)) {
			bound.Rules = append(bound.Rules, r)
		}
	}
	prepared(bound.Rules)
	return bound, nil
}

// With returns the same puzzle under other rules.
func (b *Bound) With(rules []*Rule) *Bound {
	return &Bound{Board: b.Board, Genre: b.Genre, Rules: prepared(rules)}
}

// Watched returns the same puzzle for one call. While it finishes or reads an answer, it now and then asks
// poll whether to go on. An answer that it has not read to the end breaks the rule Unread.
func (b *Bound) Watched(poll func() bool) *Bound {
	return &Bound{b.Board, b.Genre, b.Rules, b.Board.Watched(poll)}
}

// read runs a reading of an answer, and reports whether it was left to finish.
func (b *Bound) read(a *board.Answer, reading func(*board.Answer)) (finished bool) {
	defer RecoverFrom(board.Stopped{})
	if b.watched != nil {
		a = &board.Answer{Board: b.watched, Values: a.Values, Unknowns: a.Unknowns}
	}
	a.Spend(len(a.Values))
	reading(a)
	return true
}

// RecoverFrom, when deferred, ends a panic with this value, and no other.
func RecoverFrom(expected any) {
	if caught := recover(); caught != nil && caught != expected {
		panic(caught)
	}
}

// Model posts the rules. A Tag's Rule is an index of b.Rules.
func (b *Bound) Model(options model.Options) (*model.Model, error) {
	posters, guessing := make([]model.Poster, 0, len(b.Rules)), []model.Poster(nil)
	for _, r := range b.Rules {
		// The rules with unknowns cost most, and the others may spare them some work or all.
		if r.guessing != nil && !options.Tagged {
			guessing = append(guessing, r.Rule)
		} else {
			posters = append(posters, r.Rule)
		}
	}
	return model.Build(b.Board, append(posters, guessing...), options)
}

// Give visits each value that a clue states outright.
func (b *Bound) Give(visit func(r *Rule, clue *board.Clue, slot, value int)) {
	for _, r := range b.Rules {
		if giver, gives := r.Rule.(rule.Giver); gives {
			giver.Give(b.Board, func(clue *board.Clue, slot, value int) {
				if b.Choices(slot) > 0 {
					visit(r, clue, slot, value)
				}
			})
		}
	}
}

// Finish reads marks as a finished answer. An unmarked cell holds its given value, or else the blank state,
// and an unmarked line or border is not drawn. A slot with several candidates stays None.
func (b *Bound) Finish(marks []board.Mark) *board.Answer {
	a := b.NewAnswer()
	for slot := range a.Values {
		a.Values[slot] = b.Blank(slot)
	}
	b.Give(func(_ *Rule, _ *board.Clue, slot, value int) { a.Values[slot] = value })
	enter(a, marks)
	for _, r := range b.Rules {
		if finisher, finishes := r.Rule.(rule.Finisher); finishes {
			b.read(a, finisher.Finish)
			enter(a, marks)
		}
	}
	return a
}

// WriteAnswer writes an answer so that Finish reads it back: as a solution, with a cross on each line or border
// that a clue gives and the answer lacks.
func (b *Bound) WriteAnswer(a *board.Answer) puzzle.Marks {
	unmarked := b.Finish(nil)
	var marks []board.Mark
	for slot, value := range a.Values {
		if value != board.None && (!b.IsEdge(slot) || value != 0 || unmarked.Values[slot] != 0) {
			marks = append(marks, board.Mark{Slot: slot, Values: []int{value}})
		}
	}
	return b.WriteMarks(marks)
}

func enter(a *board.Answer, marks []board.Mark) {
	for _, mark := range marks {
		if a.Values[mark.Slot] = board.None; len(mark.Values) == 1 {
			a.Values[mark.Slot] = mark.Values[0]
		}
	}
}

// Breach is one way in which an answer breaks a rule.
type Breach struct {
	Rule  *Rule
	Slots []int
}

// The two rules that every genre has.
var (
	complete = &Rule{Usage: Usage{ID: "complete", Text: "Every cell is decided."}}
	blocked  = &Rule{Usage: Usage{ID: "blocked", Text: "No line enters a blocked cell, and no border leaves the board."}}
)

// strayed is the rule blocked, in the words of a genre whose lines run at any angle.
var strayed = map[string]*Rule{
	board.SpanLines:   {Usage: Usage{ID: blocked.ID, Text: "Each line runs from one clue to another, and over none."}},
	board.SquareLines: {Usage: Usage{ID: blocked.ID, Text: "Each line is a side of a square that has a clue at its centre, and covers no other."}},
}

// Unread is the last breach of an answer whose reading was stopped, so that it cannot pass for a solution.
var Unread = &Rule{Usage: Usage{ID: "unread"}}

// Breaches reads an answer against the rules, with no search. An answer that is not one, because a cell
// is undecided or a line enters a blocked cell, is not read further.
func (b *Bound) Breaches(a *board.Answer) []Breach { return b.breaches(a, false) }

// Accepts reports whether an answer is a solution.
func (b *Bound) Accepts(a *board.Answer) bool { return len(b.breaches(a, true)) == 0 }

// Suits reports whether an answer keeps what the rules say of one clue. That is quicker to read than all the rules,
// and mostly all that a new clue can break. Every solution suits every clue.
func (b *Bound) Suits(a *board.Answer, clue *board.Clue) bool {
	list := breachList{firstOnly: true, about: clue}
	return b.read(a, func(a *board.Answer) {
		list.found = malformed(a)
		for _, r := range b.Rules {
			if list.found == nil && r.guessing == nil && (r.When == clue.Kind || slices.Contains(r.Kinds, board.Kind(clue.Kind))) {
				list.check(r, a)
			}
		}
	}) && list.found == nil
}

func (b *Bound) breaches(a *board.Answer, firstOnly bool) []Breach {
	list := breachList{firstOnly: firstOnly}
	finished := b.read(a, func(a *board.Answer) {
		if list.found = malformed(a); list.found != nil {
			return
		}
		isSettled := false
		for _, r := range b.Rules {
			if r.guessing != nil && !isSettled {
				b.settle(a, !firstOnly)
				isSettled = true
			}
			if list.check(r, a); firstOnly && list.found != nil {
				return
			}
		}
	})
	if !finished {
		return append(list.found, Breach{Rule: Unread})
	}
	return list.found
}

func malformed(a *board.Answer) []Breach {
	var undecided, trespassing []int
	for slot, value := range a.Values {
		if value == board.None && a.Choices(slot) > 0 {
			undecided = append(undecided, slot)
		} else if value > 0 && a.Closed(slot) {
			trespassing = append(trespassing, slot)
		}
	}
	if undecided != nil {
		return []Breach{{complete, undecided}}
	}
	if trespassing != nil {
		return []Breach{{cmp.Or(strayed[a.Layout.Lines], blocked), trespassing}}
	}
	return nil
}

// MaxBreachPlaces bounds the places that breaches name in all, past which each broken rule has just one.
// Some rules could name every pair of cells.
const MaxBreachPlaces = 20_000

// enough ends a rule's Check from within its fault.
type enough struct{}

// breachList gathers the breaches of one answer.
type breachList struct {
	found     []Breach
	named     int
	firstOnly bool
	about     *board.Clue
}

func (l *breachList) check(r *Rule, a *board.Answer) {
	defer RecoverFrom(enough{})
	a.Spend(len(a.Values))
	if skimmer, skims := r.Rule.(rule.Skimmer); skims && l.firstOnly {
		if !skimmer.Skim(a, l.about) {
			l.found = append(l.found, Breach{Rule: r})
		}
		return
	}
	r.Rule.Check(a, func(slots ...int) {
		if !l.firstOnly || l.found == nil {
			l.found = append(l.found, Breach{r, slices.DeleteFunc(slices.Clone(slots), func(slot int) bool { return slot == board.None })})
		}
		a.Spend(16 + len(slots))
		if l.named += len(slots); l.named >= MaxBreachPlaces {
			panic(enough{})
		}
	})
}
