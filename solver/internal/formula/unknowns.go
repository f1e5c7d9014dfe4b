package formula

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Statement is a formula that must hold for each binding of some clauses.
type Statement struct {
	For   []Clause
	Holds *Node
}

// Guesses reports whether it depends on an unknown.
func (s *Statement) Guesses() bool { return s.Holds.Guesses || s.bindsByGuess() }

func (s *Statement) bindsByGuess() bool {
	return slices.ContainsFunc(s.For, func(c Clause) bool { return c.Of.Guesses || c.While != nil && c.While.Guesses })
}

// UnknownRange returns the least and greatest value of an unknown. A range that is empty holds its least.
func (e *Evaluator) UnknownRange(index int) (least, most int) {
	kind := &e.Scope.Unknowns[index]
	least, most = e.Amount(kind.From), e.Amount(kind.To)
	if most-least >= board.MaxStates || max(most, -least) > MaxNumber {
		refuse("the unknown %s runs from %d to %d; the limit is %d values", kind.Name, least, most, board.MaxStates)
	}
	return least, max(least, most)
}

func (e *Evaluator) unknown(n *Node) int {
	var args [mostArguments]int
	for i, arg := range n.Args {
		args[i] = e.Value(arg)
	}
	key, missing := KeyOf(n, args[:len(n.Args)])
	if missing != 0 {
		return missing
	}
	least, most := e.UnknownRange(n.N)
	value, isSet := e.answer.Unknowns[key]
	if !isSet || value < least || value > most {
		value = least
	}
	if e.guesses == nil {
		return value
	}
	return least + (value-least+e.guesses.read(key, value-least, most-least+1))%(most-least+1)
}

// guesses is a search for values of the unknowns. Each is guessed when it is first read.
type guesses struct {
	made  []guess
	depth map[board.UnknownKey]int
	// blamed are the depths of the guesses that the present instance has read.
	blamed []int
}

type guess struct {
	key                  board.UnknownKey
	first, tried, values int
	// blamed are the earlier guesses that had a part in refuting this one's values.
	blamed []int
}

// read returns how many of an unknown's values have been refuted.
func (g *guesses) read(key board.UnknownKey, first, values int) int {
	depth, isMade := g.depth[key]
	if !isMade {
		depth = len(g.made)
		g.depth[key], g.made = depth, append(g.made, guess{key: key, first: first, values: values})
	}
	g.blamed = append(g.blamed, depth)
	return g.made[depth].tried
}

// revise moves on the latest of the blamed guesses that has a value left, and forgets those after it.
func (g *guesses) revise() bool {
	for blamed := g.blamed; len(blamed) > 0; {
		slices.Sort(blamed)
		blamed = slices.Compact(blamed)
		depth := blamed[len(blamed)-1]
		for _, later := range g.made[depth+1:] {
			delete(g.depth, later.key)
		}
		g.made = g.made[:depth+1]
		last := &g.made[depth]
		last.blamed = append(last.blamed, blamed[:len(blamed)-1]...)
		if last.tried++; last.tried < last.values {
			return true
		}
		blamed = last.blamed
	}
	return false
}

// Settle gives an answer's unknowns values under which all the statements hold. Where there are none, it gives those
// that got furthest. It starts from the values that the answer has, so a right witness costs one reading.
// It reports whether it came to an end within so many attempts.
func (s *Scope) Settle(a *board.Answer, statements []*Statement, attempts int) (ended bool) {
	e := s.Reading(a)
	defer e.Close()
	g := &guesses{depth: map[board.UnknownKey]int{}}
	e.guesses = g
	var best map[board.UnknownKey]int
	for furthest := -1; !ended && attempts > 0; attempts-- {
		passed, all := e.attempt(statements)
		if passed > furthest || all {
			furthest, best = passed, make(map[board.UnknownKey]int, len(g.made))
			for _, made := range g.made {
				least, _ := e.UnknownRange(made.key[0])
				best[made.key] = least + (made.first+made.tried)%made.values
			}
		}
		ended = all || !g.revise()
	}
	a.Unknowns = best
	return ended
}

// attempt reads the statements under the present guesses, up to the first instance that fails.
func (e *Evaluator) attempt(statements []*Statement) (passed int, all bool) {
	for _, s := range statements {
		e.guesses.blamed = e.guesses.blamed[:0]
		mark, accumulates := e.Mark(), s.bindsByGuess()
		all = e.Each(s.For, func() bool {
			if passed++; !accumulates {
				e.guesses.blamed = e.guesses.blamed[:0]
			}
			return e.Holds(s.Holds)
		})
		if e.Release(mark); !all {
			return passed, false
		}
	}
	return passed, true
}

// KeyOf names the number that an Unknown node gives for some arguments. If one of those is none or hidden, so is the
// number, and missing says which; otherwise it is 0.
func KeyOf(n *Node, args []int) (key board.UnknownKey, missing int) {
	key = board.UnknownKey{n.N, None, None, None}
	copy(key[1:], args)
	for _, arg := range args {
		if arg <= None && missing != None {
			missing = arg
		}
	}
	return key, missing
}

// Validate refuses a heading that is none.
func (u *UnknownKind) Validate() (err error) {
	defer guard(&err)
	if _, parameters := parseHeading(u.Name); len(parameters) > mostArguments {
		parameters[mostArguments].fail("an unknown has at most " + strconv.Itoa(mostArguments) + " parameters")
	}
	return nil
}
