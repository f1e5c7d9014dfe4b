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
}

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
		c = coded.Code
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
