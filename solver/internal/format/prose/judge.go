package prose

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"
)

// A longer sentence is not recognised, which bounds the work on each.
const (
	mostConcepts   = 64
	mostBoundaries = 16
)

// judge recognises the sentences of one rule sheet, in order.
type judge struct {
	vocabulary
	facts
	topics []*topic
	// quoted gives the topic of each sentence that passes word for word, by its concepts. The genre's own have none.
	quoted map[string]*topic
	// last is the topic of the sentence before, if it had one.
	last *topic
}

// newJudge takes the names of a genre and the sentences of its rules in force.
func newJudge(f facts, names, own []string) *judge {
	j := &judge{vocabulary: newVocabulary(names), facts: f, quoted: map[string]*topic{}}
	if f["sudoku"] {
		j.topics, j.quoted = slices.Clone(sudokuTopics()), maps.Clone(sudokuQuotes(j.vocabulary, strings.Join(names, "\n")))
	}
	var clauses [][]string
	for _, sentence := range Sentences(strings.Join(own, "\n")) {
		concepts := j.concepts(sentence)
		j.quoted[key(concepts)] = &topic{}
		if len(concepts) <= mostConcepts {
			clauses = append(clauses, clauseOf(concepts))
		}
	}
	for _, t := range genreTopics() {
		isStated := func(clause []string) bool { return f.fits(t, t.like, clause, false) }
		if t.like == nil || !f["sudoku"] && slices.ContainsFunc(clauses, isStated) {
			j.topics = append(j.topics, t)
		}
	}
	return j
}

// quotes are the sentences of the Sudoku topics, as they read beside some names of the genre.
type quotes struct {
	names  string
	topics map[string]*topic
}

// lastQuotes saves reading them again on each edit, which would take longer than solving.
var lastQuotes atomic.Pointer[quotes]

func sudokuQuotes(v vocabulary, names string) map[string]*topic {
	if last := lastQuotes.Load(); last != nil && last.names == names {
		return last.topics
	}
	read := &quotes{names, map[string]*topic{}}
	for _, t := range sudokuTopics() {
		for _, quote := range t.quotes {
			read.topics[key(v.concepts(quote))] = t
		}
	}
	lastQuotes.Store(read)
	return read.topics
}

func key(concepts []string) string { return strings.Join(clauseOf(concepts), " ") }

// passes reports whether the next sentence adds no rule.
func (j *judge) passes(concepts []string) bool {
	path, last, isRestated := j.restated(concepts)
	for _, t := range path {
		// A kind of clue that is explained belongs to the puzzle, even if the board has none.
		j.facts["explained-"+t.id] = true
	}
	j.last = last
	return isRestated || isChat(concepts)
}

// restated returns the topics that a sentence restates, if that is all that it does, and the one that it leaves in mind.
func (j *judge) restated(concepts []string) (path []*topic, last *topic, found bool) {
	if t := j.quoted[key(concepts)]; t != nil && j.satisfy(t.when) {
		return []*topic{t}, t, true
	}
	// What is said of every line is true of one kind only if the board has no other.
	if at := slices.Index(concepts, everyLine); at >= 0 && !j.facts["mixed-lines"] {
		concepts[at] = "LINE"
	}
	cut := &cutter{judge: j, concepts: concepts, failed: map[progress]bool{}}
	for _, t := range j.topics {
		if j.satisfy(t.when) {
			cut.inForce = append(cut.inForce, t)
		}
	}
	for i, concept := range concepts {
		if isBoundary(concept) {
			cut.ends = append(cut.ends, i+1)
		}
	}
	if len(concepts) > mostConcepts || len(cut.ends) > mostBoundaries {
		return nil, nil, false
	}
	cut.ends = append(cut.ends, len(concepts))
	found = cut.from(progress{topic: j.last})
	return cut.path, cut.ending, found
}

// cutter looks for a way to cut a sentence into clauses that are all recognised.
type cutter struct {
	*judge
	concepts []string
	inForce  []*topic
	// ends are where a clause may end.
	ends   []int
	failed map[progress]bool
	// path holds the topic of each clause that was found, and ending the one that the next sentence may go on with.
	path   []*topic
	ending *topic
}

// progress is how far a sentence has been read.
type progress struct {
	at    int
	topic *topic
	// names counts the different topics that have been named, with nothing said of them yet.
	names int
	// hasRules says that a clause such as "killer rules apply" came before, and hasStatement that any other did.
	hasRules, hasStatement bool
}

func (c *cutter) from(p progress) bool {
	if len(clauseOf(c.concepts[p.at:])) == 0 {
		if p.names > 0 && p.hasRules {
			return false
		}
		c.ending = p.underHeading().topic
		return true
	}
	if c.failed[p] {
		return false
	}
	for _, end := range c.ends {
		if end > p.at && c.across(p, end) {
			return true
		}
	}
	c.failed[p] = true
	return false
}

// across tries the concepts up to end as the next clause.
func (c *cutter) across(p progress, end int) bool {
	clause := clauseOf(c.concepts[p.at:end])
	if p.at = end; p.names == 0 && (c.isExample(p.topic, clause) || c.isOwn(clause)) && c.from(p) {
		return true
	}
	for _, t := range c.inForce {
		isTopicKnown := p.topic != nil && p.topic.id == t.id
		for i := range t.statements {
			s := &t.statements[i]
			if !c.fits(t, s, clause, isTopicKnown && !s.isName) {
				continue
			}
			next, follows := p.after(t, s, clause)
			if next.names > 0 && c.concepts[end-1] == heading {
				next = next.underHeading()
			}
			if follows && c.from(next) {
				c.path = append(c.path, t)
				return true
			}
		}
	}
	return false
}

// after takes in a clause. A bare name must not borrow what is said of another topic, as the arrows would in
// "arrows and cages hold no repeats" or "no repeats in cages and arrows".
func (p progress) after(t *topic, s *statement, clause []string) (_ progress, follows bool) {
	isSameTopic := p.topic != nil && p.topic.id == t.id
	switch {
	case !s.isName:
		follows = p.names == 0 || p.names == 1 && isSameTopic
		p.names, p.hasStatement = 0, true
	case slices.Contains(clause, rules):
		follows = p.names == 0 || !p.hasStatement
		p.names, p.hasRules = 0, true
	case p.hasStatement:
		follows = isSameTopic
	default:
		follows = true
		if p.names == 0 || !isSameTopic {
			p.names++
		}
	}
	p.topic = t
	return p, follows
}

// underHeading ends some names. What follows may be of any topic, but leaves out its subject only if there was just one.
func (p progress) underHeading() progress {
	if p.names > 1 {
		p.topic = nil
	}
	p.names = 0
	return p
}

func (j *judge) isOwn(clause []string) bool {
	t := j.quoted[strings.Join(clause, " ")]
	return t != nil && t.id == ""
}

// exampleWords may stand in an example beside numbers, the names of cells, and the words of its topic.
var exampleWords = []string{may, "IF", "DIGIT", "CELL", "MUST", "INDICATE", "VALID", "LENGTH", "OR", "ROW", "COLUMN"}

// isExample reports whether a clause only illustrates the topic before it, with some numbers.
func (j *judge) isExample(t *topic, clause []string) bool {
	isFigure := func(concept string) bool { return strings.Trim(concept, "0123456789rc-") == "" }
	return t != nil && t.subject != nil && len(clause) > 0 && clause[0] == example && slices.ContainsFunc(clause, isFigure) &&
		!slices.ContainsFunc(clause[1:], func(concept string) bool {
			return !isFigure(concept) && !slices.Contains(slices.Concat(exampleWords, t.with, t.subject), concept)
		})
}

// chatWords are the concepts that small talk shares with rules.
var chatWords = []string{filler, boundary, heading, but, chat, person, not, may, all, "COMMON", "FROM", "OR", "IF", "FIRST", "ALSO", "SOME", "NORMAL"}

// mostStrangeWords leaves room in small talk for a few names.
const mostStrangeWords = 4

// isChat reports whether a sentence is a greeting, a credit or the like: it is English, has a word of small talk,
// and has none that rules are made of.
func isChat(concepts []string) bool {
	unknown, hasCue, namesGenre := 0, false, false
	for _, concept := range concepts {
		switch {
		case concept == genre || concept == "SUDOKU":
			namesGenre = true
		case slices.Contains(chatWords, concept):
			hasCue = hasCue || concept == chat || concept == person
		case isYear(concept):
		case !isUnknown(concept) || strings.ContainsAny(concept, "0123456789<>=+") || concept[0] > 'z':
			return false
		default:
			unknown++
		}
	}
	// A strange word beside the genre's name may be the name of a variant.
	return hasCue && unknown <= min(mostStrangeWords, len(concepts)/2) && (unknown == 0 || !namesGenre)
}

func isYear(word string) bool {
	return len(word) == 4 && isNumeral(word) && word > "1980" && word < "2100"
}
