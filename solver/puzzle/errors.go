package puzzle

import (
	"errors"
	"fmt"
)

// Code is the sort of an Error.
type Code string

// The sorts of error.
const (
	BadInput    Code = "bad-input"   // not a puzzle, cut short, or at odds with itself
	Unsupported Code = "unsupported" // a genre, variant rule or option that Inkling lacks
	TooLarge    Code = "too-large"   // past a stated limit
	Internal    Code = "internal"    // a bug
)

// Error is a refusal, with a message that names the cause and the place.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Path is where a mistake in a genre's definition is, as in genre.rules[0].holds.
	Path string `json:"path,omitempty"`
	// Column counts from 1 to a mistake in the formula at Path, and Length is how many characters are at fault.
	Column int `json:"column,omitempty"`
	Length int `json:"length,omitempty"`
	// Unexplained lists what an input draws or says without naming a rule, if that is why it was refused.
	Unexplained []Unexplained `json:"unexplained,omitempty"`
}

// Unexplained is a set of like drawings, or a sentence, that may stand for a rule.
// The input can be read once the caller has assigned one of the choices to each.
type Unexplained struct {
	// ID is its key among the assignments. It is the same each time that the input is read.
	ID string `json:"id"`
	// Text describes it, as in "3 grey lines".
	Text string `json:"text"`
	// Sentence is the whole of a sentence, which Text may cut short.
	Sentence string `json:"sentence,omitempty"`
	// Places are the cells that the drawings touch.
	Places []Place `json:"places"`
	// Choices are the kinds of clue or the options that it may stand for, the likeliest first, and last Decoration.
	Choices []string `json:"choices"`
}

// Decoration is the choice that says that something is no rule.
const Decoration = "decoration"

func (e *Error) Error() string { return e.Message }

// Errorf returns an *Error with this code.
func (c Code) Errorf(format string, args ...any) error {
	return &Error{Code: c, Message: fmt.Sprintf(format, args...)}
}

// Wrap returns err as an *Error with its whole message. A code that err already carries is kept.
// It passes nil through.
func (c Code) Wrap(err error) error {
	if err == nil {
		return nil
	}
	var coded *Error
	if errors.As(err, &coded) {
		wrapped := *coded
		wrapped.Message = err.Error()
		return &wrapped
	}
	return &Error{Code: c, Message: err.Error()}
}

// CodeOf returns the code that err carries, or Internal when it has none.
func CodeOf(err error) Code {
	var coded *Error
	if errors.As(err, &coded) {
		return coded.Code
	}
	return Internal
}
