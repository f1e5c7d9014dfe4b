package pzpr

import (
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// part reads or writes one stretch of a link or a file.
type part struct{ read, write func(s *sheet) }

func nothing(*sheet) {}

// seq is its parts, one after another.
func seq(parts ...part) part {
	return part{
		read: func(s *sheet) {
			for _, p := range parts {
				if s.err == nil {
					p.read(s)
				}
			}
		},
		write: func(s *sheet) {
			for _, p := range parts {
				p.write(s)
			}
		},
	}
}

// optional is a last part that is left out when it would be all blank.
func optional(p part) part {
	return part{
		read: func(s *sheet) {
			if s.body != "" || len(s.lines) > 0 {
				p.read(s)
			}
		},
		write: func(s *sheet) {
			length, tokens := len(s.out), s.tokens
			if p.write(s); s.tokens == tokens {
				s.out = s.out[:length]
			}
		},
	}
}

// since is newer in files from this version on, and older in those before it.
func since(version int, newer, older part) part {
	return part{
		read: func(s *sheet) {
			if s.version >= version {
				newer.read(s)
			} else {
				older.read(s)
			}
		},
		write: newer.write,
	}
}

// flag switches an option on: by a letter among a link's flags, or by a line of its own in a file.
// With no option, the flag changes only how pzpr draws the board.
func flag(text, option string) part {
	return part{
		read: func(s *sheet) {
			if s.takeFlag(text) && option != "" {
				s.setOption(option, puzzle.Bool(true))
			}
		},
		write: func(s *sheet) {
			switch {
			case !s.Puzzle.Options[option].Bool():
			case s.isFile:
				s.putLine(text)
			default:
				s.flags += text
			}
		},
	}
}

// flagged reads one part when a link has this flag and another when it has not. It writes the second.
func flagged(text string, with, without part) part {
	return part{write: without.write, read: func(s *sheet) {
		if s.takeFlag(text) {
			with.read(s)
		} else {
			without.read(s)
		}
	}}
}

func (s *sheet) takeFlag(text string) bool {
	if s.isFile {
		return len(s.lines) > 0 && s.lines[0] == text && s.takeLine() != ""
	}
	before, after, found := strings.Cut(s.flags, text)
	s.flags = before + after
	return found
}

// settingsLine is a file's line that names the settings that are on. The genre has only this one.
func settingsLine(setting, option string) part {
	on := flag(setting, option)
	return part{
		read: func(s *sheet) {
			on.read(s)
			if len(s.lines) > 0 && s.lines[0][0] >= 'a' && s.lines[0][0] <= 'z' {
				s.refuse("the variant setting " + spelling.Quote(s.lines[0]))
			}
		},
		write: func(s *sheet) {
			if on.write(s); !s.Puzzle.Options[option].Bool() {
				s.putLine("")
			}
		},
	}
}

// amount is an option's number: up to a slash in a link, or on a line of its own in a file.
// The fallback is the genre's default.
func amount(option string, fallback int) part {
	return part{
		read: func(s *sheet) {
			if field := s.takeField(); field == "" {
				s.endsEarly()
			} else if n, ok := natural(field); ok {
				s.setOption(option, puzzle.Number(n))
			} else {
				s.fail("expected a number for %q, found %s", option, spelling.Quote(field))
			}
		},
		write: func(s *sheet) {
			n, ok := s.Puzzle.Options[option].Number()
			if !ok {
				n = fallback
			}
			s.putField(strconv.Itoa(n))
		},
	}
}

// takeField returns a link's text up to the next slash, or a file's next line.
func (s *sheet) takeField() (field string) {
	if s.isFile {
		return s.takeLine()
	}
	field, s.body, _ = strings.Cut(s.body, "/")
	return field
}

func (s *sheet) putField(field string) {
	if s.isFile {
		s.putLine(field)
	} else {
		s.put(field + "/")
	}
}

// literal is text that always stands in a link, such as a slash between two parts.
func literal(text string) part {
	return part{
		read: func(s *sheet) {
			rest, found := strings.CutPrefix(s.body, text)
			if s.body = rest; !found && rest != "" {
				s.unexpected()
			}
		},
		write: func(s *sheet) { s.put(text) },
	}
}

// afterwards changes what has been read. It writes nothing.
func afterwards(change func(s *sheet)) part { return part{change, nothing} }

// notes passes over the rest of a file: layers in which a player jots what is no part of the answer.
func notes() part {
	return afterwards(func(s *sheet) {
		for len(s.lines) > 0 && !IsFile(s.lines[0]) {
			s.takeLine()
		}
	})
}
