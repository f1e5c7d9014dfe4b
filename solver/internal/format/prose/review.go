package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// LongestSheet is the most bytes of rules that are read. A longer sheet is one question.
const LongestSheet = 20_000

// Review asks about each sentence that may give a rule which is not in force. An answer may switch options on.
// Evidence is the setter's own solution, if any: where it is the only one, no rule can be missing.
func Review(d *document.Document, request document.Request, sheet string, evidence puzzle.Marks) error {
	if request.Rules == nil {
		return nil
	}
	doubts := []puzzle.Unexplained{{ID: "sentences", Text: "the rules in words, which are too long to read"}}
	switch {
	case strings.TrimSpace(sheet) == "":
		doubts = doubtsOfTitle(d)
	case len(sheet) <= LongestSheet:
		doubts = doubtsOf(d, request, Sentences(sheet))
	}
	isAnswered := func(q puzzle.Unexplained) bool { return request.Assign[q.ID] != "" }
	isConfirmed := !request.StandardRules && len(d.Questions) == 0 && evidence.Len() > 0 &&
		slices.ContainsFunc(doubts, func(q puzzle.Unexplained) bool { return !isAnswered(q) }) && request.IsOnlySolution(d.Puzzle, evidence)
	for _, q := range doubts {
		switch {
		case request.StandardRules && !isAnswered(q):
			d.Warn("a rule in words is not applied: %s", q.Text)
		case isConfirmed && !isAnswered(q):
			d.Warn("passed over, since the stored solution is the only one without it: %s", q.Text)
		default:
			if _, err := d.Ask(request, q); err != nil {
				return err
			}
		}
	}
	return nil
}

// doubtsOfTitle asks about a title that names a variant, where there are no rules to say more.
func doubtsOfTitle(d *document.Document) []puzzle.Unexplained {
	if d.PassOverTitle(d.Puzzle.Title, document.Request{}) == nil {
		return nil
	}
	return []puzzle.Unexplained{{ID: "title", Text: "the title " + spelling.Quote(d.Puzzle.Title)}}
}

func sentenceID(index int) string { return "sentence-" + strconv.Itoa(index+1) }

// doubtsOf returns a question for each sentence that is not recognised, and that the caller has not made an option of.
func doubtsOf(d *document.Document, request document.Request, sentences []string) (doubts []puzzle.Unexplained) {
	inForce, isSound := request.Rules(d.Puzzle)
	if !isSound {
		// The caller refuses such a puzzle, and says why.
		return nil
	}
	switches := switchesOf(inForce.Layout)
	isSwitch := make([]bool, len(sentences))
	for i := range sentences {
		options := strings.Split(request.Assign[sentenceID(i)], "+")
		isSwitch[i] = !slices.ContainsFunc(options, func(option string) bool { return !slices.Contains(switches, option) })
		for _, option := range options {
			if isSwitch[i] {
				d.SwitchOn(option)
			}
		}
	}
	j := newJudge(factsOf(d.Puzzle, inForce.Layout), inForce.Names, inForce.Sentences)
	for i, sentence := range sentences {
		concepts, before := j.concepts(sentence), j.last
		if j.passes(concepts) || isSwitch[i] {
			continue
		}
		sentence = strings.Join(strings.Fields(sentence), " ")
		q := puzzle.Unexplained{ID: sentenceID(i), Text: "the sentence " + spelling.Quote(sentence), Sentence: sentence}
		if len(doubts) < document.MostQuestions && !slices.ContainsFunc(concepts, isStrange) {
			q.Choices = j.choices(concepts, before, switches)
		}
		doubts = append(doubts, q)
	}
	return doubts
}

// switchesOf lists a genre's options that are on or off.
func switchesOf(layout *board.Layout) (ids []string) {
	for _, option := range layout.Options {
		if _, isAmount := option.Default.Number(); !isAmount {
			ids = append(ids, option.ID)
		}
	}
	return ids
}

// pairedSwitches are the options that one sentence often gives together.
var pairedSwitches = []string{"positive-diagonal+negative-diagonal", "non-consecutive+all-black-dots", "anti-knight+anti-king"}

// choices lists the options under which a sentence would be recognised.
func (j *judge) choices(concepts []string, before *topic, switches []string) (choices []string) {
	trial := *j
	trial.last = before
	for _, candidates := range [...][]string{switches, pairedSwitches} {
		for _, candidate := range candidates {
			off := slices.DeleteFunc(strings.Split(candidate, "+"), func(option string) bool { return j.facts[option] })
			j.set(off, true)
			if _, _, isRestated := trial.restated(concepts); isRestated {
				choices = append(choices, candidate)
			}
			j.set(off, false)
		}
		if choices != nil {
			break
		}
	}
	return choices
}
