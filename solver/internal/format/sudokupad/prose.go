package sudokupad

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// No program can follow a rule sheet. What is done here is to notice words: enough to put the likeliest reading of a
// drawing first, and to ask about a sentence that seems to give a rule which nothing in the link switches on.

// plainWords lowers a text and sets each word between spaces, with a sentence to a line.
func plainWords(prose string) string {
	const longest = 20_000
	prose = strings.ToLower(prose[:min(len(prose), longest)])
	for _, pair := range [...][2]string{{". ", "\n"}, {"! ", "\n"}, {"n't", " not"}, {"n’t", " not"}, {"cannot", "can not"}, {"gray", "grey"}, {"colour", "color"}, {"\n", " \n "}} {
		prose = strings.ReplaceAll(prose, pair[0], pair[1])
	}
	return " " + strings.ReplaceAll(prose, "ca not", "can not") + " "
}

func sentenceText(sentence string) string { return strings.Trim(sentence, " .-+*") }

// sentenceAbout returns the sentence that seems to speak of some drawings, or "".
func (r *reader) sentenceAbout(g *group) string {
	first := g.members[0]
	noun, _ := lookUp(" line:line|thermo arrow:arrow pointer:diagonal sign:inequalit|sign cage:cage fill:cell|shad|region"+
		" circle:circle|dot square:square diamond:diamond text:clue|outside ", first.shape)
	for _, colour := range [...]string{colourName(first.colour), ""} {
		for sentence := range strings.SplitSeq(r.prose, "\n") {
			if mentions(sentence, noun) && strings.Contains(sentence, colour) {
				return sentenceText(sentence)
			}
		}
	}
	return ""
}

// likelihood scores a choice for some drawings, by their look and by the prose.
func (r *reader) likelihood(g *group, k *kind, choice string) (score int) {
	_, value, _ := strings.Cut(choice, ":")
	// A kind that is known by its name outranks one that is only a part of it, as renban is of a polyline.
	weight := 1
	if lists("polychess polyline chess slow-thermometer dutch-whisper double-arrow", k.name) {
		weight = 3
	}
	for _, text := range [...]string{r.prose, " " + r.sentenceAbout(g) + " "} {
		if mentions(text, k.cues) && (k.name != "chess" || strings.Contains(text, value)) {
			score += 2 * weight
		}
	}
	if k.name == "polychess" && score > 0 {
		score += 12
	}
	if mentions(strings.ToLower(strings.ReplaceAll(g.look, "{s}", "")), k.usual) {
		score += 3
	}
	if strings.EqualFold(k.colour, g.members[0].colour) && k.colour != black {
		score += 2
	}
	if k.ends > 0 && mentions(g.look, k.usual) {
		score += 4
	}
	return score
}

// ignoresColours reports whether the setter wrote out the rules, and none speaks of how a cell looks.
func (r *reader) ignoresColours() bool {
	return mentions(r.prose, "sudoku rules|digit") && !mentions(r.prose, "color|shad|highlight|tint|marked|indicated+region|extra|windoku|clone|fortress|"+
		"grey|black+cell|white+cell| red|orange|yellow|gold|brown|green|teal|cyan|blue|purple|violet|pink|dark|light")
}

// unseenRules are the rules that may have no drawing: the words that give one away, the options that it stands for,
// and what else in a puzzle accounts for those words.
var unseenRules = [...]struct{ cues, choices, excuses string }{
	{"knight", "anti-knight", "chess polychess polyline"},
	{" king|antiking|anti-king", "anti-king", "chess polychess polyline"},
	{"disjoint|same position+box", "disjoint-groups", "box-index"},
	{"nonconsecutive|non-consecutive|not+consecutive+adjacent|not+consecutive+neighb", "non-consecutive", "nabner renban white-dot polyline"},
	{"diagonal+repeat|main diagonal|x-sudoku|sudoku x", "positive-diagonal+negative-diagonal positive-diagonal negative-diagonal", "little-killer anti-king"},
	{"all +dots+ given|all +dots+ shown", "non-consecutive+all-black-dots non-consecutive all-black-dots", ""},
	{"all x+ given|all v+ given|all possible x|all possible v", "all-xv", ""},
	{"159|1-5-9|indexing", "", "row-index column-index box-index modular"},
	{"pencilmark|pencil mark|given candidate", "", "candidates"},
	{"taxicab|doubler|negator|yin yang|yin-yang|schrödinger|schrodinger|chaos|deconstruct|flatmate|wrogn| liar|global entropy|anti-queen", "", ""},
}

// askOfProse asks about each sentence that seems to give a rule which is not in force.
func (r *reader) askOfProse() {
	known := "row|column|box|region|repeat|once|given|1-9|1 to"
	for _, table := range [...][]kind{kinds[:], options[:]} {
		for _, k := range table {
			if r.uses(k.name) {
				known += "|" + k.cues + "|" + k.name + "|line|circle|clue|dot|arrow|square|sum"
			}
		}
	}
	if len(r.drawings) > 0 {
		known += "|line|thermo|circle|clue|dot|arrow|square|cage|sum|color|shad|grey|diamond|separated"
	}
	asked, answers := 0, ""
	for sentence := range strings.SplitSeq(r.prose, "\n") {
		choices, isRule := r.unseenRuleIn(sentence)
		if !isRule && (!mentions(sentence, "digit|number|cell") || !mentions(sentence, " must |can not|may not|never") || mentions(sentence, known)) {
			continue
		}
		asked++
		q := puzzle.Unexplained{ID: "sentence-" + strconv.Itoa(asked), Sentence: sentenceText(sentence), Choices: strings.Fields(choices)}
		q.Text = "the sentence " + spelling.Quote(q.Sentence)
		if _, isAnswered := r.request.Assign[q.ID]; r.request.StandardRules && !isAnswered {
			r.Warn("a rule in words is not applied: %s", q.Text)
		} else if answer := r.ask(q); answer != puzzle.Decoration {
			answers += "+" + answer
		}
	}
	// They are switched on last, so that an answer cannot change the numbers of later sentences.
	for _, option := range options {
		if lists(strings.ReplaceAll(answers, "+", " "), option.name) {
			r.switchOn(option.name)
		}
	}
}

// unseenRuleIn reports whether a sentence gives away one of unseenRules, and the choices for it.
func (r *reader) unseenRuleIn(sentence string) (choices string, found bool) {
	// These say that a rule does not hold, as in "not all dots are given".
	const denials = "not all|not every|not necessarily|no negative|without negative|not+apply|may repeat|can repeat|no anti"
	for _, rule := range unseenRules {
		if mentions(sentence, rule.cues) && !slices.ContainsFunc(strings.Fields(rule.choices+" "+rule.excuses), r.uses) && !mentions(sentence, denials) {
			return rule.choices, true
		}
	}
	return "", false
}
