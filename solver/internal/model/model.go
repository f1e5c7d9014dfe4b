// Package model gives a board's slots their variables, and rules the means to constrain them.
// It imports the board and the engine, and knows no rule.
package model

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Lit is a statement about the answer, which the search makes true or false.
type Lit = engine.Lit

// The constant statements.
const (
	True  = engine.True
	False = engine.False
)

// MaxBytes is about the most memory that a model may take before the search begins.
const MaxBytes = 256 << 20

// ErrStopped is returned by Build when Poll asked for a stop.
var ErrStopped = errors.New("stopped while building the model")

// Poster is a rule, as far as the model knows.
type Poster interface{ Post(m *Model) }

// Options say how to build a model.
type Options struct {
	// Tagged makes each constraint hang on its Tag's literal, for hints and conflicts. It leaves lemmas out.
	Tagged bool
	// NoLemmas leaves lemmas out, which must not change the solutions.
	NoLemmas bool
	// Lazy holds the lemmas of Later back, for Solve to post.
	Lazy bool
	// Narrow, unless nil, goes before the rules. It may rule out some solutions, so that less is built and the rest are easier to find.
	Narrow func(*Model)
	// Poll is the engine's; it is also called while building.
	Poll func() bool
}

// Model is a board with its rules posted to an engine.
type Model struct {
	*board.Board
	Engine *engine.Solver
	// Lemmas says whether rules should also post what they merely imply, to speed the search.
	Lemmas bool
	Facts  Facts
	// Tagged says whether Tags are kept.
	Tagged bool
	Tags   []Tag
	// Quantities are kept with the Tags.
	Quantities []Quantity

	// keptInts and keptLits hold the short lists of Tags and Bounds.
	keptInts []int
	keptLits []Lit

	gate       Lit // what is being posted holds whenever this is true
	rule       int
	first      []int32 // by slot: where its values start in is
	is         []Lit
	shared     []sharedValue
	last       []func()
	informed   []func()
	onceBuilt  []func()
	isInformed bool
	unknowns   []unknown
	posted     int
	built      bool
	// links grows with each constraint on two or more literals.
	links int

	lazy      bool
	postponed []postponed
	searched  int64 // the work that Solve has done
	// assumed is what Solve was last given. IsSolved says that a lemma has found a solution to it.
	assumed  []Lit
	isSolved bool
}

// halt carries an error out of the depths of a rule's Post.
type halt struct{ err error }

// Build posts rules for a board. Release the model's Engine when done with it.
func Build(b *board.Board, rules []Poster, options Options) (m *Model, err error) {
	m = &Model{Board: b, Engine: engine.New(), Tagged: options.Tagged, Lemmas: !options.Tagged && !options.NoLemmas}
	m.Engine.Poll, m.lazy = options.Poll, options.Lazy
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case halt:
			m, err = nil, caught.err
		case *puzzle.Error:
			m, err = nil, caught
		default:
			panic(caught)
		}
	}()
	m.addSlots()
	published := m.publish(rules)
	if options.Narrow != nil {
		options.Narrow(m)
	}
	for i, rule := range rules {
		m.post(i, rule)
		if m.Engine.Broken() && !m.Tagged {
			m.informed, m.last = nil, nil
			break // Nothing that the other rules say could matter.
		}
	}
	m.isInformed, m.Engine.Entangled = true, published.entangle(b.Size)
	for _, post := range m.informed {
		post()
	}
	for _, post := range m.last {
		post()
	}
	if m.Lemmas && len(m.Lines.Edges)+len(m.Borders.Edges)+len(m.Facts.Connected) > 0 {
		m.postDegrees()
	}
	for _, end := range m.onceBuilt {
		end()
	}
	m.gate, m.built = True, true
	return m, nil
}

// publish gathers the facts that rules can state at once. Without Lemmas, the model does not keep them.
func (m *Model) publish(rules []Poster) *Facts {
	facts := &m.Facts
	if m.Lemmas {
		facts.keep(m.Board)
	} else {
		facts = &Facts{}
	}
	for _, rule := range rules {
		if publisher, publishes := rule.(Publisher); publishes {
			publisher.Publish(m.Board, facts)
		}
	}
	return facts
}

func (m *Model) post(index int, rule Poster) {
	m.rule = index
	m.Why("")
	made, stated := m.links, m.Facts.stated()
	rule.Post(m)
	if _, publishes := rule.(Publisher); !publishes && m.links > made && m.Facts.stated() == stated {
		m.Facts.ArePartial = true
	}
}

// Lastly posts a lemma after all the rules, when the most is known. Without Lemmas it does nothing.
func (m *Model) Lastly(post func()) {
	if m.Lemmas {
		m.last = append(m.last, post)
	}
}

// OnceBuilt runs a function when all is posted, to give back what only the building needed.
func (m *Model) OnceBuilt(end func()) { m.onceBuilt = append(m.onceBuilt, end) }

// Refuse abandons the model with an error, for a puzzle that a rule cannot handle.
func (m *Model) Refuse(err error) { panic(halt{err}) }

// Spend accounts for steps of building. It abandons the model when time or memory has run out, so a
// rule calls it from any long loop that posts nothing.
func (m *Model) Spend(steps int) {
	const stepsBetweenLooks = 4096
	if m.posted += steps; m.posted >= stepsBetweenLooks && !m.built {
		m.look()
	}
}

func (m *Model) look() {
	m.Engine.Work += 2 * int64(m.posted)
	m.posted = 0
	if m.Engine.Size() > MaxBytes {
		m.Refuse(puzzle.TooLarge.Errorf("the rules of this %d×%d puzzle need more than %d MB", m.Width, m.Height, MaxBytes>>20))
	}
	if !m.Engine.Breathe() {
		m.Refuse(ErrStopped)
	}
}

func (m *Model) addSlots() {
	m.first, m.is = make([]int32, m.SlotCount+1), make([]Lit, 0, 2*m.SlotCount)
	for slot := range m.SlotCount {
		switch choices := m.Choices(slot); {
		case m.Closed(slot):
			m.is = append(m.is, []Lit{True, False, False}[:choices]...)
		case choices == 2:
			second := m.New().Is(m.Blank(slot) != 1)
			m.is = append(m.is, second.Not(), second)
		case choices > 0:
			m.is = append(m.is, m.OneOf(choices)...)
		}
		m.first[slot+1] = int32(len(m.is))
	}
	m.Engine.AnswerVars = m.Engine.Vars()
}

// Values returns a literal for each value of a slot, of which exactly one is true. A blocked cell has none.
func (m *Model) Values(slot int) []Lit {
	end := m.first[slot+1]
	return m.is[m.first[slot]:end:end]
}

// Is says that a slot holds a value. It is False if either is None, or the cell is blocked.
func (m *Model) Is(slot, value int) Lit {
	if slot == board.None || uint(value) >= uint(m.first[slot+1]-m.first[slot]) {
		return False
	}
	return m.is[int(m.first[slot])+value]
}

// Holds says that a cell holds a number.
func (m *Model) Holds(cell, number int) Lit { return m.Is(cell, m.StateOfNumber(number)) }

// Drawn says that a line or border is drawn. It is False for None.
func (m *Model) Drawn(slot int) Lit {
	if slot == board.None {
		return False
	}
	return m.is[m.first[slot]].Not()
}

// AllDrawn returns Drawn for each slot.
//
//go:noinline
func (m *Model) AllDrawn(slots []int) []Lit {
	lits := make([]Lit, len(slots))
	for i, slot := range slots {
		lits[i] = m.Drawn(slot)
	}
	return lits
}

// Marked says that a slot holds one of a mark's values.
func (m *Model) Marked(mark board.Mark) Lit {
	return m.Among(mark.Slot, func(value int) bool {
		for _, allowed := range mark.Values {
			if allowed == value {
				return true
			}
		}
		return false
	})
}

// Answer reads the engine's present values. A slot that is undecided holds None.
func (m *Model) Answer() *board.Answer {
	a := m.NewAnswer()
	for slot := range a.Values {
		for value, lit := range m.Values(slot) {
			if m.Engine.IsTrue(lit) {
				a.Values[slot] = value
				break
			}
		}
	}
	if len(m.unknowns) > 0 {
		a.Unknowns = make(map[board.UnknownKey]int, len(m.unknowns))
	}
	for _, u := range m.unknowns {
		a.Unknowns[u.key] = u.least + max(0, slices.IndexFunc(u.is, m.Engine.IsTrue))
	}
	return a
}

// Lits returns the literals that say what an answer says. It skips the slots that hold None.
func (m *Model) Lits(a *board.Answer) []Lit {
	lits := make([]Lit, 0, len(a.Values))
	for slot, value := range a.Values {
		if value != board.None {
			lits = append(lits, m.Is(slot, value))
		}
	}
	return lits
}

// Prefer has the search try an answer's values first. The answer may be nil.
func (m *Model) Prefer(a *board.Answer) {
	if a != nil {
		for _, lit := range m.Lits(a) {
			m.Engine.Prefer(lit)
		}
	}
}
