package document

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// MostQuestions are asked at once. Any others come up when those are answered.
const MostQuestions = 50

// Ask returns the caller's answer to a question. Failing that, it notes the question and returns the likeliest.
// A choice may be answered with a value after a colon.
func (d *Document) Ask(request Request, q puzzle.Unexplained) (answer string, err error) {
	answer, isAnswered := request.Assign[q.ID]
	name, _, _ := strings.Cut(answer, ":")
	isChoice := slices.ContainsFunc(q.Choices, func(choice string) bool { return strings.HasPrefix(choice+":", name+":") })
	q.Choices = append(q.Choices, puzzle.Decoration)
	switch {
	case !isAnswered:
		if len(d.Questions) < MostQuestions && !slices.ContainsFunc(d.Questions, func(known puzzle.Unexplained) bool { return known.ID == q.ID }) {
			d.Questions = append(d.Questions, q)
		}
		return q.Choices[0], nil
	case answer == puzzle.Decoration:
		d.Warn("passed over as decoration: %s", q.Text)
	case !isChoice:
		return puzzle.Decoration, puzzle.BadInput.Errorf("%s cannot be %s; the choices are %s", q.ID, spelling.Quote(answer), strings.Join(q.Choices, ", "))
	}
	return answer, nil
}

// Unanswered returns the refusal that puts the open questions to the caller, or nil if there are none.
func (d *Document) Unanswered() error {
	if len(d.Questions) == 0 {
		return nil
	}
	var named []string
	for _, q := range d.Questions {
		named = append(named, fmt.Sprintf("%s (%s=%s)", q.Text, q.ID, q.Choices[0]))
	}
	return &puzzle.Error{Code: puzzle.Unsupported, Unexplained: d.Questions, Message: "no rule is known for " + strings.Join(named, "; ") +
		`. Assign each a rule or "decoration"; the likeliest is in brackets`}
}
