// Package explain turns the tags of a model into hints, walkthroughs, difficulties and conflicts.
// It has no code for any one genre: all its words come from the rules and the layout.
package explain

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/internal/slab"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Kind is the sort of a Hint.
type Kind string

// The sorts of hint.
const (
	Step       Kind = "step"
	Mistake    Kind = "mistake"
	Solved     Kind = "solved"
	Ambiguous  Kind = "ambiguous"
	Impossible Kind = "impossible"
	Unknown    Kind = "unknown"
)

// The levels of a step, by the size of its argument.
const (
	AtAGlance   = 1 + iota // one instance of one rule
	Combined               // a few instances
	Long                   // many instances, but no supposition
	ShortWhatIf            // a supposition that soon breaks a rule
	LongWhatIf
	Cases // a supposition that breaks a rule however it goes on
)

// Hint is the next thing to tell a player.
type Hint struct {
	Kind Kind
	Text string
	// Wrong lists the slots of a Mistake. The rest is for a Step.
	Wrong []int

	Marks   []board.Mark
	Because Grounds
	Nudge   string
	Look    []int // the slots that the nudge speaks of
	Level   int
	Pattern string
	Chain   []Link
	// Claims are what the sentences state on the way to the marks.
	Claims []Claim

	effort     int
	techniques []string
	// isObvious says that it follows from one instance, and makes no progress.
	isObvious bool
	// isLastResort says that only a search through cases finds it, or would have.
	isLastResort bool
}

// Grounds are clues, rules and the slots of marks.
type Grounds struct {
	Clues []int
	Rules []*genre.Rule
	Marks []int
}

// Explainer gives hints for one puzzle, and keeps its models between them. It is not safe for concurrent use.
type Explainer struct {
	*genre.Bound
	meter *search.Meter
	// solutions are those met so far, and unique says that there is just the one.
	solutions []*board.Answer
	unique    bool
	// plain only ever propagates, so that its reasons are the rules' own. deep searches, and so learns.
	plain, deep *tagged
	// remembers says that each hint follows the last, so a lemma need be told only once.
	remembers bool
	// avoidsCases says to give up where the last resort would be needed.
	avoidsCases bool
	keeps       habits
	// isUnmarked says that the player has marked nothing yet, and so has shown no habits.
	isUnmarked bool
	isGiven    []bool // by slot, once givenSlots has been asked
}

// New returns an explainer for a puzzle.
func New(b *genre.Bound) *Explainer { return &Explainer{Bound: b} }

// isInvented reports whether the puzzle defines its own genre. Its rules may have no words but their sentences,
// so its hints spell out what each instance finds.
func (x *Explainer) isInvented() bool { return x.Genre.ID == "" }

// Bytes is about how much memory the explainer holds.
func (x *Explainer) Bytes() (bytes int) {
	for _, t := range [...]*tagged{x.plain, x.deep} {
		if t != nil {
			bytes += t.Engine.Size() + 128*len(t.Tags)
		}
	}
	return bytes
}

// Close gives the explainer's memory to the next model. The explainer must not be used again.
func (x *Explainer) Close() {
	for _, t := range [...]*tagged{x.deep, x.plain} {
		if t != nil {
			t.Engine.Release()
		}
	}
}

// errOutOfTime ends a hint that could not be finished.
var errOutOfTime = model.ErrStopped

// Hint returns the easiest step that the player will count as progress, or says why there is none.
func (x *Explainer) Hint(marks []board.Mark, meter *search.Meter) (Hint, error) {
	x.keeps, x.isUnmarked = x.habitsOf(marks)
	steps, err := x.steps(marks, meter)
	if err != nil {
		return Hint{}, err
	}
	if len(steps) == 1 {
		return steps[0], nil
	}
	return x.join(steps, newKnowledge(x.Board, marks)), nil
}

// steps returns those that lead to progress, or else one hint that says why there are none.
func (x *Explainer) steps(marks []board.Mark, meter *search.Meter) ([]Hint, error) {
	x.meter = meter
	steps, err := x.findSteps(marks)
	if errors.Is(err, errOutOfTime) || meter.Out() {
		x.plain = nil // It may have been left in the middle of a step.
		return []Hint{{Kind: Unknown, Text: wording.Say("out-of-time")}}, meter.Err()
	}
	return steps, err
}

// stopped unwinds the search for a step when time runs out. Steps are found and told by replaying propagation,
// which an engine that has been asked to stop no longer does in full.
type stopped struct{}

func (x *Explainer) pollOrUnwind() bool {
	if !x.meter.Poll() {
		panic(stopped{})
	}
	return true
}

// breathe lets a long search for a step be paused, or unwound.
func (t *tagged) breathe() { t.Engine.Breathe() }

func (x *Explainer) findSteps(marks []board.Mark) ([]Hint, error) {
	defer genre.RecoverFrom(stopped{})
	known := newKnowledge(x.Board, marks)
	if x.finished(marks, known) {
		return []Hint{solvedHint()}, nil
	}
	if !x.meter.Poll() {
		return nil, errOutOfTime // Easy steps need no search, and so nothing else would look at the clock.
	}
	fitting, err := x.fitting(marks)
	if err != nil {
		return nil, err
	}
	if len(fitting) == 0 {
		hint, err := x.blame(marks)
		return []Hint{hint}, err
	}
	if hint, unmarked := x.givens(known); unmarked {
		return []Hint{hint}, nil
	}
	if _, err := x.tagged(&x.plain); err != nil {
		return nil, err
	}
	x.plain.Engine.Poll = x.pollOrUnwind
	steps, err := x.plan(known, fitting)
	for i := 0; i < len(steps) && err == nil; i++ {
		steps[i] = x.shortened(steps[i], known)
		x.plain.pencilIn(&steps[i], known)
	}
	return slices.DeleteFunc(steps, func(step Hint) bool { return step.Kind == Step && len(step.Marks) == 0 }), err
}

// next returns the easiest step of any sort, or if asked, of those that are seen without trying anything. If there is none
// of those, its Kind is Unknown.
func (x *Explainer) next(known knowledge, fitting []*board.Answer, bySight bool) (Hint, error) {
	if hint, found := x.plain.step(known, fitting, bySight); found {
		return hint, nil
	}
	if bySight {
		return Hint{Kind: Unknown}, nil
	}
	return x.byCases(known.marks(known.marked()), known)
}

func solvedHint() Hint { return Hint{Kind: Solved, Text: wording.Say("solved")} }

// finished reports whether the marks are a solution. A player who marks blank cells is led on to the last of them.
func (x *Explainer) finished(marks []board.Mark, known knowledge) bool {
	if len(marks) == 0 {
		return false
	}
	given, undecided, own, dotted := x.givenSlots(), 0, 0, 0
	for slot, values := range known {
		switch {
		case given[slot] || len(values) != 1 && x.IsEdge(slot) || x.Choices(slot) == 0:
		case len(values) != 1:
			undecided++
		default:
			if own++; !x.IsEdge(slot) && values[0] == x.Blank(slot) {
				dotted++
			}
		}
	}
	if own == 0 || undecided > 0 && dotted > 0 {
		return false
	}
	a := x.Finish(marks)
	return (!x.unique || a.Equal(x.solutions[0])) && x.Watched(x.meter.Poll).Accepts(a)
}

func (x *Explainer) givenSlots() []bool {
	if x.isGiven == nil {
		x.isGiven = make([]bool, x.SlotCount)
		x.Give(func(_ *genre.Rule, _ *board.Clue, slot, _ int) { x.isGiven[slot] = true })
	}
	return x.isGiven
}

func (x *Explainer) search(marks []board.Mark, ask func(*search.Search)) error {
	s := search.New(x.Bound, marks, x.meter)
	defer s.Close()
	for _, a := range x.solutions {
		s.Offer(a)
	}
	ask(s)
	if err := s.Err(); err != nil {
		return err
	}
	if x.meter.Out() {
		return errOutOfTime
	}
	if len(s.Solutions) > 0 {
		x.solutions = s.Solutions
	}
	return nil
}

// fitting returns solutions that agree with the marks: at least one, if there is any.
func (x *Explainer) fitting(marks []board.Mark) (fitting []*board.Answer, err error) {
	for _, a := range x.solutions {
		if a.Fits(marks) {
			fitting = append(fitting, a)
		}
	}
	if len(fitting) == 0 && !x.unique {
		err = x.search(marks, func(s *search.Search) {
			s.First()
			fitting = s.Solutions
		})
	}
	return fitting, err
}

// forced returns what all solutions under the marks share, or nil if there are none.
func (x *Explainer) forced(marks []board.Mark) (forced *board.Answer, err error) {
	if x.unique {
		return x.solutions[0], nil
	}
	err = x.search(marks, func(s *search.Search) {
		if forced, _ = s.Deduce(); s.Verdict() == search.None {
			forced = nil
		}
		x.unique = len(marks) == 0 && s.Verdict() == search.Unique && !x.meter.Out()
	})
	x.unique = x.unique && err == nil
	return forced, err
}

// blame finds the marks at fault when no solution agrees with them all.
func (x *Explainer) blame(marks []board.Mark) (Hint, error) {
	forced, err := x.forced(nil)
	if err != nil {
		return Hint{}, err
	}
	if forced == nil {
		return Hint{Kind: Impossible, Text: wording.Say("impossible")}, nil
	}
	var wrong []int
	for i, mark := range marks {
		if forced.Values[mark.Slot] != board.None && !forced.Fits(marks[i:i+1]) {
			wrong = append(wrong, mark.Slot)
		}
	}
	if len(wrong) > 0 {
		return Hint{Kind: Mistake, Wrong: wrong, Text: wording.Say("mistake", wording.N(len(wrong)), x.markList(wrong))}, nil
	}
	clash, err := x.narrow(marks, markMember)
	if err != nil {
		return Hint{}, err
	}
	return Hint{Kind: Mistake, Wrong: clash.Marks, Text: wording.Say("mistake.together", x.markList(clash.Marks))}, nil
}

// givens is the step that marks what the clues state outright.
func (x *Explainer) givens(known knowledge) (hint Hint, unmarked bool) {
	var values []int
	stated, isCited := make([]bool, x.SlotCount), make([]bool, len(x.Clues))
	x.Give(func(r *genre.Rule, clue *board.Clue, slot, value int) {
		if len(known[slot]) == 1 || stated[slot] {
			return
		}
		if hint.Marks == nil {
			most := len(x.Clues)
			hint.Marks, hint.Look, hint.Because.Clues, values = make([]board.Mark, 0, most), make([]int, 0, most), make([]int, 0, most), make([]int, 0, most)
		}
		stated[slot], hint.Look, hint.Because.Rules = true, append(hint.Look, slot), include(hint.Because.Rules, r)
		if hint.Marks = append(hint.Marks, board.Mark{Slot: slot, Values: slab.Carve(&values, value)}); !isCited[clue.Index] {
			isCited[clue.Index], hint.Because.Clues = true, append(hint.Because.Clues, clue.Index)
		}
	})
	if len(hint.Marks) == 0 {
		return hint, false
	}
	hint.Kind, hint.Level, hint.Nudge = Step, AtAGlance, wording.Say("givens.nudge")
	var facts string
	if x.Layout.Numbers != nil && slices.Max(hint.Look) < x.FirstFurther && len(hint.Marks) > mostTold {
		facts = wording.Say("givens.many", x.placeList(hint.Look))
	} else {
		facts = x.plainVoice().facts(hint.Marks, nil)
	}
	hint.Text, hint.Pattern = wording.Say("givens.all", facts), "givens"
	return hint, true
}
