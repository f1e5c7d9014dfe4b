package line

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/model"
)

// A term is a small number in the form that Model.Unary gives: its element k says that it is at least k.
type term []model.Lit

func (t term) atLeast(k int) model.Lit {
	if k < len(t) {
		return t[k]
	}
	return model.False
}

// postSumAtMost bounds a sum of a few terms with a clause for each way to exceed it, which propagates fully.
func postSumAtMost(m *model.Model, terms []term, most int) {
	postShares(m, terms, most+1, false, make([]model.Lit, 0, len(terms)))
}

// postSumAtLeast bounds the sum from below, unless one of the excuses is true.
func postSumAtLeast(m *model.Model, terms []term, least int, excuses ...model.Lit) {
	greatest := 0
	for _, t := range terms {
		greatest += len(t) - 1
	}
	postShares(m, terms, min(least-1, greatest), true, slices.Grow(excuses, len(terms)))
}

// postShares shares a total among the terms in every way. Each time, some term must be below its share, or above it.
func postShares(m *model.Model, terms []term, total int, above bool, clause []model.Lit) {
	if len(terms) == 0 {
		m.Clause(clause...)
		return
	}
	share := 0
	if len(terms) == 1 {
		share = max(0, total)
	}
	for ; share <= total && share < len(terms[0]); share++ {
		escape := terms[0][share].Not()
		if above {
			escape = terms[0].atLeast(share + 1)
		}
		postShares(m, terms[1:], total-share, above, append(clause, escape))
	}
}
