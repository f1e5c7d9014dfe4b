// Package wording makes sentences from the templates in english.txt, and fills words into them so that they stay
// grammatical. It imports nothing of the project.
package wording

import (
	"strconv"
	"strings"
	"sync"
)

// Fill puts words in place of a name such as "{of}", and mends the article before them.
//
// Sentences are written for an adjective, as in "{of} cells". A noun, given as "a light", takes the place of
// the word "cell" too, and a phrase such as "on the loop" goes after it.
func Fill(text, name, words string) string {
	if !strings.Contains(text, name) {
		return text
	}
	if noun := Noun(words); noun != "" {
		text = article(text, name+" cell", noun)
		for _, plural := range [...]string{"all ", "are ", "both be "} {
			text = strings.ReplaceAll(text, plural+name, plural+noun+"s")
		}
		return strings.ReplaceAll(text, name, words)
	}
	if strings.HasPrefix(words, "on ") || strings.HasPrefix(words, "off ") {
		for _, cells := range [...]string{"cell(s)", "cells", "cell"} {
			text = strings.ReplaceAll(text, name+" "+cells, cells+" "+words)
		}
	}
	return article(text, name, words)
}

// FillPlaces is Fill for a list of places. One place makes "cells at" singular, and after "no" a list has "or".
func FillPlaces(text, name, places string, many bool) string {
	if !many {
		text = strings.Replace(text, "cells at "+name, "cell at "+name, 1)
	}
	if strings.HasPrefix(text, "no ") && name == "{new}" {
		places = strings.ReplaceAll(places, " and ", " or ")
	}
	return Fill(text, name, places)
}

// Plural turns "a light" into "lights", and leaves an adjective alone.
func Plural(words string) string {
	if noun := Noun(words); noun != "" {
		return noun + "s"
	}
	return words
}

// Noun returns words without their article, or "" if they have none.
func Noun(words string) string {
	if first, noun, _ := strings.Cut(words, " "); first == "a" || first == "an" {
		return noun
	}
	return ""
}

func article(text, name, words string) string {
	if startsWithVowel(words) {
		text = strings.ReplaceAll(" "+text, " a "+name, " an "+name)
		text = strings.ReplaceAll(text, " A "+name, " An "+name)[1:]
	}
	return strings.ReplaceAll(text, name, words)
}

func startsWithVowel(words string) bool {
	first, _, _ := strings.Cut(words, " ")
	if len(first) == 1 {
		return strings.Contains("8AEFHILMNORSX", first)
	}
	return first == "11" || first == "18" || first != "" && first != "one" && strings.Contains("8aeiou", first[:1])
}

var numberNames = sync.OnceValue(func() []string { return strings.Fields(templates()["numbers"].text) })

// Count says a small number as a word.
func Count(n int) string {
	if names := numberNames(); n >= 0 && n < len(names) {
		return names[n]
	}
	return strconv.Itoa(n)
}

// Agree makes each noun that ends in "(s)" singular or plural, and mends a count of none.
func Agree(text string, n int) string {
	if n == 1 {
		return strings.ReplaceAll(text, "(s)", "")
	}
	if n == 0 {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "exactly no ", "no "), "more than no ", "some ")
	}
	return strings.ReplaceAll(text, "(s)", "s")
}

// Join lists items with commas, and a word such as "and" before the last.
func Join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	front, back := strings.Join(items[:len(items)-1], ", "), items[len(items)-1]
	// Items that are lists themselves need a comma to part them.
	if last = " " + last + " "; strings.Contains(front, last) || strings.Contains(back, last) {
		return front + "," + last + back
	}
	return front + last + back
}

// And lists items.
func And(items []string) string { return Join(items, Say("and")) }

// Or is And for alternatives.
func Or(items []string) string { return Join(items, Say("or")) }

// Alternatives is Or for items that may be lists.
func Alternatives(items []string) string {
	if len(items) > 1 && strings.Contains(items[0], " "+Say("and")+" ") {
		return strings.Join(items, ", "+Say("or")+" ")
	}
	return Or(items)
}

// Semicolons lists clauses.
func Semicolons(clauses []string) string { return strings.Join(clauses, "; ") }

// Capital starts a sentence. A place keeps its small letter.
func Capital(text string) string {
	if len(text) < 2 || text[0] < 'a' || text[0] > 'z' || text[0] == 'r' && text[1] >= '0' && text[1] <= '9' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Small undoes Capital.
func Small(text string) string {
	if text == "" || text[0] < 'A' || text[0] > 'Z' {
		return text
	}
	return strings.ToLower(text[:1]) + text[1:]
}

// Clause turns one or more sentences into a part of another.
func Clause(text string) string {
	sentences := strings.Split(strings.TrimSuffix(text, "."), ". ")
	for i, sentence := range sentences {
		sentences[i] = Small(sentence)
	}
	return strings.Join(sentences, "; ")
}
