package genre

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/draw" //nolint:depguard // Only the renderer knows which symbols a definition may name.
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readLayout completes a layout, and checks a user's. Tests check the built-in ones.
func (g *Genre) readLayout(own *board.Layout) error {
	for _, clues := range [...][]board.ClueKind{g.Layout.Clues, own.Clues} {
		for i := range clues {
			clues[i].At = cmp.Or(clues[i].At, board.InCell)
		}
	}
	if g.ID != "" {
		return g.readFormulas()
	}
	return checkLayout(&g.Layout, own, g.readFormulas)
}

// checkLayout checks the part of a layout that a definition wrote, against the whole with what it inherits.
// It calls define once formulas can be read, since the advice and the look may name the classes that they make.
func checkLayout(whole, own *board.Layout, define func() error) error {
	names, core := nameChecker{layout: whole}, *own
	core.Look.Skates, core.Generate = "", board.Advice{}
	if err := names.check(reflect.ValueOf(core), "", true); err != nil {
		return err
	}
	if len(whole.Cells) == 0 && whole.Numbers == nil && whole.Lines == "" && whole.Borders == "" && len(whole.Layers) == 0 {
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
	if err := define(); err != nil {
		return err
	}
	if err := names.check(reflect.ValueOf(board.Layout{Look: own.Look, Generate: own.Generate}), "", true); err != nil {
		return err
	}
	return draw.CheckSymbols(whole, own)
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

// MaxLayers is the most further layers that a definition may have.
const MaxLayers = 8

// checkStates requires each state to name one class of one layer, and each group to keep to one layer.
func checkStates(l *board.Layout) error {
	if len(l.Layers) > MaxLayers {
		return puzzle.TooLarge.Errorf("the definition has %d layers; the limit is %d", len(l.Layers), MaxLayers)
	}
	taken := []string{string(board.AnyCell), string(board.Numbered), string(board.OnLine)}
	keys := []string{"", "lines", "borders", "layers"}
	for i, layer := range l.LayerKinds() {
		err := checkLayer(layer, taken, keys, i > 0)
		if i > 0 {
			err = jsontree.UnderItem("layers", i-1, err)
		}
		if err != nil {
			return err
		}
		taken, keys = append(taken, layer.States...), append(keys, layer.Name)
	}
	members := slices.Concat(taken[3:], []string{string(board.Numbered), string(board.Odd), string(board.Even)})
	for _, group := range l.Classes() {
		for i, member := range l.Groups[group] {
			var err error
			if _, isNumber := member.Number(); !isNumber || l.NumberLayer() == board.None {
				err = oneOf("state", member.String(), members)
			}
			if err == nil && l.LayerOfValue(member) != l.LayerOfClass(board.Class(group)) {
				err = errors.New(`a group keeps to one layer; to join two, write a test of a cell under "define"`)
			}
			if err != nil {
				return jsontree.UnderItem("groups."+spelling.Quote(group), i, err)
			}
		}
	}
	return nil
}

func checkLayer(layer board.LayerKind, classes, keys []string, isFurther bool) error {
	key := "cells"
	if isFurther {
		key = "states"
	}
	switch {
	case spelling.Index(layer.Name, keys) >= 0:
		return errors.New(`it needs a "name" of its own`)
	case isFurther && len(layer.States) == 0 && layer.Numbers == nil:
		return errors.New(`it needs "states" or "numbers"`)
	}
	for i, name := range layer.States {
		if name == "" || slices.Contains(classes, name) || strings.HasPrefix(name, "not ") || spelling.Index(name, layer.States[:i]) >= 0 {
			return jsontree.UnderItem(key, i, errors.New(spelling.Quote(name)+" already names a class of cells"))
		}
	}
	if layer.Blank != "" {
		return jsontree.Under("blank", oneOf("state", layer.Blank, layer.States))
	}
	return nil
}
