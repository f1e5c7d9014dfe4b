package model

import "slices"

// Table requires the variables to take the values of one of the rows. A variable is a literal for each of
// its values, of which one is true; a lone literal l is []Lit{l.Not(), l}. In a row, None allows any value.
func (m *Model) Table(variables [][]Lit, rows [][]int) {
	var live [][]int
	for _, row := range rows {
		m.Spend(len(row))
		possible := true
		for i, value := range row {
			possible = possible && (value < 0 || value < len(variables[i]) && !m.Engine.IsFalse(variables[i][value]))
		}
		if possible {
			live = append(live, row)
		}
	}
	chosen := make([]Lit, len(live))
	for r, row := range live {
		chosen[r] = m.New()
		for i, value := range row {
			if value >= 0 {
				m.Engine.AddClause(chosen[r].Not(), variables[i][value])
			}
		}
	}
	m.Clause(chosen...)
	var support []Lit
	for i, variable := range variables {
		for value, lit := range variable {
			support = support[:0]
			for r, row := range live {
				if row[i] == value || row[i] < 0 {
					support = append(support, chosen[r])
				}
			}
			if len(support) < len(live) {
				m.Implies(lit, support...)
			}
		}
	}
}

// Dead is the state of an automaton from which nothing is accepted.
const Dead = -1

// Automaton reads a row of variables, one value at a time, from state 0. States are any numbers from 0 up.
type Automaton struct {
	// Next returns the state after reading a value at a position, or Dead.
	Next    func(position, state, value int) int
	Accepts func(state int) bool
}

type transition struct{ from, value, to int }

// Accepted requires the automaton to accept the variables, which are as in Table.
// It is unrolled over the states that lie on some accepted path, and propagates as fully as the automaton could.
func (m *Model) Accepted(variables [][]Lit, automaton Automaton) {
	steps, states := m.unroll(variables, automaton)
	after := make([]Lit, len(states))
	for i, state := range states {
		if after[i] = False; automaton.Accepts(state) {
			after[i] = m.New()
		}
	}
	for position := len(variables) - 1; position >= 0; position-- {
		after = m.linkLayer(variables[position], steps[position], after)
	}
	m.Clause(after...)
}

// unroll returns the transitions at each position, between indices of the states reached, and the last states.
func (m *Model) unroll(variables [][]Lit, automaton Automaton) (steps [][]transition, states []int) {
	steps, states = make([][]transition, len(variables)), []int{0}
	for position, variable := range variables {
		var reached []int
		for from, state := range states {
			m.Spend(4 * len(variable))
			for value, lit := range variable {
				if m.Engine.IsFalse(lit) {
					continue
				}
				if to := automaton.Next(position, state, value); to != Dead {
					steps[position], reached = append(steps[position], transition{from, value, to}), append(reached, to)
				}
			}
		}
		slices.Sort(reached)
		states = slices.Compact(reached)
		for i := range steps[position] {
			steps[position][i].to, _ = slices.BinarySearch(states, steps[position][i].to)
		}
	}
	return steps, states
}

// linkLayer returns a literal for each state before a variable, given those for the states after it.
func (m *Model) linkLayer(variable []Lit, steps []transition, after []Lit) (before []Lit) {
	into, reading := make([][]Lit, len(after)), make([][]Lit, len(variable))
	var leaving []Lit
	for i, step := range steps {
		if AtLeast(after, step.to) != False {
			taken := m.New()
			m.Engine.AddClause(taken.Not(), variable[step.value])
			m.Engine.AddClause(taken.Not(), after[step.to])
			leaving, into[step.to], reading[step.value] = append(leaving, taken), append(into[step.to], taken), append(reading[step.value], taken)
		}
		if i+1 == len(steps) || steps[i+1].from != step.from {
			for len(before) < step.from {
				before = append(before, False)
			}
			before, leaving = append(before, m.Or(leaving...)), leaving[:0]
		}
	}
	for to, ways := range into {
		m.Implies(after[to], ways...)
	}
	for value, ways := range reading {
		m.Implies(variable[value], ways...)
	}
	return before
}
