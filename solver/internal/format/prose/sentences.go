package prose

import (
	"strings"
	"unicode/utf8"
)

// Sentences cuts a rule sheet into sentences, without their bullets and full stops.
func Sentences(text string) (sentences []string) {
	text = strings.ReplaceAll(text, "\u00a0", " ")
	for start, i := 0, 0; i <= len(text); i++ {
		if i < len(text) && !endsSentence(text[start:i], text[i:]) {
			continue
		}
		if sentence := trimBullet(text[start:i]); sentence != "" {
			sentences = append(sentences, sentence)
		}
		start = i + 1
	}
	return sentences
}

func endsSentence(before, rest string) bool {
	next := byte('\n')
	if len(rest) > 1 {
		next = rest[1]
	}
	switch rest[0] {
	case '\n':
		// A line that starts in lower case may go on from the one above.
		return next < 'a' || next > 'z'
	case '.', '!', '?':
		isAbbreviation := strings.HasSuffix(before, ".g") || strings.HasSuffix(before, ".e")
		return next <= ' ' && !isAbbreviation
	}
	return false
}

func trimBullet(sentence string) string {
	sentence = strings.TrimRight(strings.TrimLeft(sentence, " \t\r\n-+*•–#"), " \t\r\n.!")
	switch rest := strings.TrimLeft(sentence, "0123456789"); {
	case rest == "" && len(sentence) <= 2:
		return ""
	case rest != sentence && strings.HasPrefix(rest, ") "):
		return rest[2:]
	}
	return sentence
}

// spellings make one word of what is typed in several ways.
var spellings = strings.NewReplacer("n't", " not", "n’t", " not", "'s", "", "’s", "", "×", "x", "–", "-", "—", " - ",
	"e.g.", "eg", "i.e.", "ie", ">=", " ≥ ", "≥", " ≥ ", "&", " and ")

// These words stand for the punctuation at which a clause may end, and for that which may follow a heading.
const pause, colon = ";", ":"

// splitWords lowers a sentence and cuts it into words. A range, a ratio or a size is one word: 1-9, 1:2, 3x3.
func splitWords(sentence string) (words []string) {
	text := spellings.Replace(strings.ToLower(sentence))
	for text != "" {
		length := wordLength(text)
		c, size := utf8.DecodeRuneInString(text)
		last, rest := len(words)-1, text[size:]
		followsNumber := last >= 0 && isNumeral(words[last])
		switch {
		case length > 0 && isNumeral(text[:length]) && last > 0 && isNumeral(words[last-1]) && isRangeWord(words[last]):
			words = append(words[:last-1], words[last-1]+"-"+text[:length])
		case length > 0:
			words = append(words, text[:length])
		case c == ',' && followsNumber && startsWithDigit(strings.TrimSpace(rest)):
		case strings.ContainsRune(",;)].!", c):
			words = append(words, pause)
		case strings.ContainsRune(":([\n", c), c == '-' && strings.HasPrefix(rest, " "):
			words = append(words, colon)
		case strings.ContainsRune("/<>=+^%", c):
			words = append(words, string(c))
		}
		text = text[max(length, size):]
	}
	return words
}

func isRangeWord(word string) bool { return word == "to" || word == "through" }

// wordLength returns the length of the word that starts a text, or 0.
func wordLength(text string) int {
	for i, c := range text {
		joinsNumbers := i > 0 && (c == '-' || c == ':') && startsWithDigit(text[i-1:]) && startsWithDigit(text[i+1:])
		if !isLetterOrDigit(c) && !joinsNumbers {
			return i
		}
	}
	return len(text)
}

// isLetterOrDigit takes all that lies past ASCII for a letter, but for spaces, quotation marks and smileys.
func isLetterOrDigit(c rune) bool {
	if c < utf8.RuneSelf {
		return c >= 'a' && c <= 'z' || c >= '0' && c <= '9'
	}
	return (c < '\u2000' || c > '\u206f') && (c < '😀' || c > '🙏')
}

func startsWithDigit(text string) bool { return text != "" && text[0] >= '0' && text[0] <= '9' }

func isNumeral(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
