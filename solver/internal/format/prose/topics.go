package prose

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed sudoku.txt
	sudokuFile string
	//go:embed genres.txt
	genresFile string

	sudokuTopics = sync.OnceValue(func() []*topic { return readTopics(sudokuFile) })
	genreTopics  = sync.OnceValue(func() []*topic { return readTopics(genresFile) })
)

// topic is the ways to say one rule. The head of sudoku.txt explains its parts.
type topic struct {
	id string
	// when lists what must hold, each as some facts of which one will do.
	when [][]string
	// subject are the concepts that name it, and with those that any of its clauses may have.
	subject, with []string
	statements    []statement
	// like, if it is set, must fit one of the genre's own sentences.
	like *statement
	// quotes are whole sentences that say it.
	quotes []string
}

// statement is a form of clause.
type statement struct {
	// terms must all be there, each as one of its concepts.
	terms     [][]string
	isOrdered bool
	// isName says that it only names its topic, as a heading does.
	isName   bool
	optional []string
}

// subjectTerm stands for a topic's subject, which the clause before may supply.
const subjectTerm = "@"

func readTopics(file string) (topics []*topic) {
	var t *topic
	var clauseWords, nameWords []string
	for key, rest := range entries(file) {
		switch key {
		case "topic":
			t = &topic{id: rest}
			topics = append(topics, t)
		case "when":
			t.when = append(t.when, alternatives(rest)...)
		case "subject":
			t.subject = strings.Fields(rest)
		case "with":
			t.with = append(t.with, strings.Fields(rest)...)
		case "clauses":
			clauseWords = strings.Fields(rest)
		case "names":
			nameWords = strings.Fields(rest)
		case "like":
			terms, optional, _ := strings.Cut(rest, ";")
			t.like = &statement{terms: alternatives(terms), optional: append(strings.Fields(optional), clauseWords...)}
		case "quote":
			t.quotes = append(t.quotes, Sentences(rest)...)
		case "name", "says", "holds":
			terms, optional, _ := strings.Cut(rest, ";")
			s := statement{alternatives(terms), key == "says", key == "name", strings.Fields(optional)}
			if s.isName {
				s.optional = append(s.optional, nameWords...)
			} else {
				s.optional = append(s.optional, clauseWords...)
			}
			t.statements = append(t.statements, s)
		default:
			panic("prose: unknown key " + key)
		}
	}
	return topics
}

func alternatives(terms string) (list [][]string) {
	for term := range strings.FieldsSeq(terms) {
		list = append(list, strings.Split(term, "|"))
	}
	return list
}

// fits reports whether a clause has all of a statement's terms, and nothing that the statement does not allow.
// A term uses up one concept, so a second "not" or a second number is one too many.
func (f facts) fits(t *topic, s *statement, clause []string, isTopicKnown bool) bool {
	var used uint64
	from, borrowsSubject := 0, false
	for _, term := range s.terms {
		takesSubject := slices.Contains(term, subjectTerm)
		matches := func(concept string) bool {
			return f.lists(term, concept) || takesSubject && slices.Contains(t.subject, concept)
		}
		at := from
		for at < len(clause) && (used>>at&1 == 1 || !matches(clause[at])) {
			at++
		}
		switch {
		case at < len(clause):
			used |= 1 << at
			if s.isOrdered {
				from = at
			}
		case !takesSubject || !isTopicKnown || slices.ContainsFunc(clause, matches):
			return false
		default:
			borrowsSubject = true
		}
	}
	for i, concept := range clause {
		isAllowed := f.lists(s.optional, concept) || f.lists(t.with, concept) || slices.Contains(t.subject, concept)
		// "All adjacent digits are consecutive" speaks of more than the dots of the sentence before.
		if used>>i&1 == 0 && (!isAllowed || borrowsSubject && (concept == all || concept == adjacent)) {
			return false
		}
	}
	return true
}

func isBoundary(concept string) bool {
	return concept == boundary || concept == heading || concept == but
}

// clauseOf drops the words that say nothing. A "but" inside a clause stays, so that what follows it must stand alone.
func clauseOf(concepts []string) (clause []string) {
	for len(concepts) > 0 {
		end := slices.IndexFunc(concepts, isBoundary)
		if end < 0 {
			end = len(concepts)
		}
		clause = append(clause, phraseOf(concepts[:end])...)
		if end < len(concepts)-1 && concepts[end] == but && clause != nil {
			clause = append(clause, but)
		}
		concepts = concepts[min(end+1, len(concepts)):]
	}
	return clause
}

// phraseOf makes one concept of "no digit may repeat" and "not the same". A negation reaches no further than a boundary.
func phraseOf(concepts []string) []string {
	isNegative := slices.Contains(concepts, not)
	phrase := slices.DeleteFunc(slices.Clone(concepts), func(concept string) bool {
		return concept == filler || concept == ruleFiller || isNegative && concept == may
	})
	repeats := slices.Index(phrase, repeat)
	if !isNegative || repeats < 0 && !slices.Contains(phrase, same) {
		return phrase
	}
	phrase[slices.Index(phrase, not)] = distinct
	if repeats >= 0 {
		phrase[repeats] = same
	}
	return slices.DeleteFunc(phrase, func(concept string) bool { return concept == same })
}
