package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// host serves every genre, where puzz.link lacks the newer ones.
const host = "https://pzprxs.vercel.app/p?"

// query returns the parameter of a link that holds the puzzle: a name with no value, then a slash.
func query(text string) string {
	for parameter := range link.Parameters(text) {
		if !strings.Contains(parameter, "/") {
			parameter = link.Unescape(parameter)
		}
		name, rest, _ := strings.Cut(parameter, "/")
		plain := len(name) > 2 && !isDecimal(name[:1]) && holdsSize(rest) && strings.Trim(strings.ToLower(name), base36+"_-") == ""
		if plain || IsFile(name) || isVariant(name) {
			// Some sites rewrite a query as keys and values, and so end it with an equals sign.
			return strings.TrimRight(parameter, "=/")
		}
	}
	return ""
}

// holdsSize tells a link's fields from a grid's cells, such as "right/1" after a "?" that ends the row above.
func holdsSize(rest string) bool {
	fields := strings.SplitN(rest, "/", 6)
	return slices.ContainsFunc(fields[:len(fields)-1], isDecimal)
}

func isVariant(field string) bool {
	return strings.HasPrefix(field, "v:") || strings.HasPrefix(strings.ToLower(field), "v%3a")
}

// IsLink reports whether a text is one of pzpr's links, on any host or none.
func IsLink(text string) bool {
	address, _, _ := strings.Cut(text, "?")
	return query(text) != "" || strings.Contains(address, "puzz.link/") || strings.Contains(address, "pzv.jp/") ||
		strings.Contains(address, "pzprxs.")
}

// IsPlainLink reports whether a text is a link just as pzpr's own sites write it, and so can be no other format's.
func IsPlainLink(text string) bool {
	return (strings.HasPrefix(text, host) || strings.HasPrefix(text, "https://puzz.link/p?")) &&
		!strings.Contains(text, "=") && !strings.Contains(text, "#")
}

// ReadLink reads a link, which may hold a whole file.
func ReadLink(text string, request document.Request) (document.Document, error) {
	fields := strings.Split(query(text), "/")
	if IsFile(fields[0]) || isVariant(fields[0]) {
		return ReadFile(link.Unescape(strings.Join(fields, "\n")), request)
	}
	if len(fields) < 3 {
		return document.Document{}, puzzle.BadInput.Errorf("pzpr link: it is cut short before the size of the board; a whole one ends as in ?slither/5/5/ and the clues")
	}
	id := ID(strings.TrimSuffix(strings.TrimSuffix(fields[0], "_edit"), "_play"))
	r, err := findRow(id)
	if err != nil {
		return document.Document{}, err
	}
	// Old links use the percent sign for a clue, so one may start no escape.
	read, err := readFields(id, r, strings.Split(link.Unescape(strings.Join(fields[1:], "/")), "/"), request)
	if (err != nil || len(read.Warnings) > 0) && strings.Contains(text, "%") {
		if raw, rawErr := readFields(id, r, fields[1:], request); rawErr == nil && (err != nil || len(raw.Warnings) < len(read.Warnings)) {
			return raw, nil
		}
	}
	return read, err
}

// readFields reads [v:…/][flags/]columns/rows/body.
func readFields(id string, r row, fields []string, request document.Request) (document.Document, error) {
	s := newReader(id, 0, 0)
	s.body = strings.Join(fields, "/")
	field := s.takeField()
	if isVariant(field) {
		s.variant(field, request)
		field = s.takeField()
	}
	if !isDecimal(field) {
		s.flags, field = field, s.takeField()
	}
	if s.setSize(field, s.takeField()); s.err != nil {
		return document.Document{}, s.err
	}
	s.body = strings.ReplaceAll(s.body, " ", "+")
	r.link.read(s)
	if s.flags != "" {
		// An unknown flag may change the syntax, so it is the cause of any other fault.
		s.err = nil
		s.refuse("the flag " + spelling.Quote(s.flags) + ", which may change the rules")
	}
	s.checkEnd()
	return s.Document, s.err
}

// checkEnd refuses what follows the last clue, but for punctuation from the sentence round the link.
func (s *sheet) checkEnd() {
	switch rest := strings.TrimLeft(s.body, "/"); {
	case strings.Trim(rest, punctuation) == "":
	case len(rest) <= 2 && strings.Contains(punctuation, rest[:1]):
		s.Warn("%s: %s after the last clue is passed over", s.name(), spelling.Quote(rest))
	default:
		s.fail("the board is %d×%d, but the clues run on with %s; check that two links were not pasted together",
			s.width, s.height, spelling.Quote(rest))
	}
}

const punctuation = `.,;:!)]>"'`

func (s *sheet) variant(field string, request document.Request) {
	mark := spelling.Quote(link.Unescape(field))
	if request.StandardRules {
		s.Warn("%s: the setter's variant rules (%s) are left out", s.name(), mark)
	} else {
		s.stop(puzzle.Unsupported, "the setter marked it as a variant ("+mark+"), whose rules are given only in words; ask for the standard rules to read it without them")
	}
}

func isDecimal(field string) bool { return field != "" && strings.Trim(field, base36[:10]) == "" }

func (s *sheet) setSize(widthText, heightText string) {
	if !isDecimal(widthText) || !isDecimal(heightText) {
		s.fail("expected the size of the board, found %s by %s; it may be cut short", spelling.Quote(widthText), spelling.Quote(heightText))
		return
	}
	// A number that is out of range comes back as the greatest, which is too large in its turn.
	width, _ := strconv.ParseInt(widthText, 10, 32)
	height, _ := strconv.ParseInt(heightText, 10, 32)
	s.width, s.height = int(width), int(height)
	s.Puzzle.Width, s.Puzzle.Height = s.width, s.height
	if err := puzzle.CheckSize(s.width, s.height); err != nil {
		s.stop(puzzle.CodeOf(err), err.Error())
	}
}

func rowToWrite(p *puzzle.Puzzle) (row, error) {
	r, found := rowOf(p.Genre)
	if p.Genre == "" {
		return r, puzzle.Unsupported.Errorf("pzpr cannot hold a genre that is defined in place")
	}
	if !found {
		return r, puzzle.Unsupported.Errorf("pzpr has no form for the genre %q", p.Genre)
	}
	return r, nil
}

// WriteLink writes as much of a valid puzzle as a link can hold. With marks, the link holds a whole file.
func WriteLink(p *puzzle.Puzzle, marks puzzle.Marks) (string, error) {
	if marks.Len() > 0 {
		file, err := WriteFile(p, marks)
		return host + strings.ReplaceAll(link.Escape(strings.TrimSuffix(file, "\n")), "%0A", "/"), err
	}
	r, err := rowToWrite(p)
	if err != nil {
		return "", err
	}
	s := newWriter(p, marks)
	r.link.write(s)
	text := host + p.Genre + "/"
	if s.flags != "" {
		text += s.flags + "/"
	}
	text += strconv.Itoa(p.Width) + "/" + strconv.Itoa(p.Height) + "/" + string(s.out)
	// Sites that shorten links drop punctuation from the end.
	if last := text[len(text)-1]; digit(last) < 0 && last != '/' {
		text += "/"
	}
	return text, s.err
}
