package genre

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/draw" //nolint:depguard // Only the renderer knows which symbols a definition may name.
)

// checkLayout checks the part of a layout that a definition wrote, against the whole with what it inherits.
func checkLayout(whole, own *board.Layout) error {
	for _, clues := range [...][]board.ClueKind{whole.Clues, own.Clues} {
		for i := range clues {
			if clues[i].At == "" {
				clues[i].At = board.InCell
			}
		}
	}
	if err := (&nameChecker{layout: whole}).check(reflect.ValueOf(own), "", true); err != nil {
		return err
	}
	if len(whole.Cells) == 0 && whole.Numbers == nil && whole.Lines == "" && whole.Borders == "" {
		return errors.New(`an answer needs at least one of "cells", "numbers", "lines" and "borders"`)
	}
	for _, list := range [...]struct {
		key   string
		names []string
	}{{"cells", whole.Cells}, {"clues", own.Kinds()}, {"options", own.OptionIDs()}} {
		for i, name := range list.names {
			if name == "" || spelling.Index(name, list.names[:i]) >= 0 {
				return jsontree.UnderItem(list.key, i, errors.New("it needs a name of its own"))
			}
		}
	}
	for i, option := range own.Options {
		if _, isNumber := option.Default.Number(); !isNumber && !option.Default.IsBool() {
			return jsontree.UnderItem("options", i, errors.New(`"default" must be true, false or a number`))
		}
	}
	for i, kind := range own.Clues {
		if err := checkValueType(kind.Value); err != nil {
			return jsontree.UnderItem("clues", i, jsontree.Under("value", err))
		}
	}
	if err := checkStates(whole); err != nil {
		return err
	}
	return draw.CheckSymbols(whole, own)
}

func checkStates(l *board.Layout) error {
	reserved := []string{string(board.AnyCell), string(board.Numbered), string(board.OnLine)}
	for i, name := range l.Cells {
		if slices.Contains(reserved, name) || strings.HasPrefix(name, "not ") {
			return jsontree.UnderItem("cells", i, errors.New(spelling.Quote(name)+" already names a class of cells"))
		}
	}
	if l.Blank != "" {
		if err := oneOf("state", l.Blank, l.Cells); err != nil {
			return jsontree.Under("blank", err)
		}
	}
	for _, group := range l.Classes() {
		for i, name := range l.Groups[group] {
			if err := oneOf("state", name, append(slices.Clip(l.Cells), string(board.Numbered))); err != nil {
				return jsontree.UnderItem("groups."+spelling.Quote(group), i, err)
			}
		}
	}
	return nil
}

func checkValueType(t *board.ValueType) error {
	switch {
	case t == nil:
		return nil
	case t.Min.Name == "" && t.Min.Offset < 0:
		return errors.New(`"min" may not be negative`)
	case t.Type == "choice" && len(t.Choices) == 0:
		return errors.New(`a choice needs "choices"`)
	case t.Type == "list" && t.Of == nil:
		return errors.New(`a list needs "of"`)
	case t.Type == "list" && t.Of.Optional:
		return errors.New(`the items of a list cannot be "optional"; a shorter list leaves them out`)
	case t.Type == "tuple" && len(t.Parts) == 0:
		return errors.New(`a tuple needs "parts"`)
	}
	for i := range t.Parts {
		if err := checkValueType(&t.Parts[i]); err != nil {
			return jsontree.UnderItem("parts", i, err)
		}
	}
	return jsontree.Under("of", checkValueType(t.Of))
}
