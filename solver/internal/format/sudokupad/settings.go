package sudokupad

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

// readSetting reads what is not a clue or a drawing, wherever an editor keeps it. It reports whether it knows the key.
func (r *reader) readSetting(key string, value jsontree.Node) bool {
	switch option := withKey(vocabulary().Options, key); {
	case option != nil && !isTrue(value):
	case option != nil:
		r.givesAllDifferences = r.givesAllDifferences || strings.HasSuffix(key, "difference")
		r.SwitchOn(option.Name)
	case key == "norowcol":
		r.waivesLines = isTrue(value)
	case key == "title":
		r.Puzzle.Title = text(value)
	case key == "author":
		r.Puzzle.Author = text(value)
	case key == "rules" || key == "ruleset" || key == "description":
		r.sheet += "\n\n" + value.Text
		for _, paragraph := range value.Items {
			r.sheet += "\n" + paragraph.Text
		}
	case key == "solution":
		r.readSolution(value)
	case key == "metadata":
		for i, name := range value.Keys {
			r.readNote(name, value.Items[i])
		}
	case lists("fogofwar foglight foglink triggereffect -foglight", key):
		r.Warn("the fog is lifted: the puzzle is read with every clue in sight")
	default:
		return slices.Contains(vocabulary().Known["puzzle"], key)
	}
	return true
}

// readNote reads an item of SudokuPad's metadata, where setters may keep anything.
func (r *reader) readNote(key string, value jsontree.Node) {
	key = strings.ToLower(key)
	if !r.readSetting(key, value) && !slices.Contains(vocabulary().Known["metadata"], key) && isTrue(value) {
		r.askOfKey(key, value)
	}
}

// readCagedNote reads metadata that is kept as a cage's label, as "title: Spring". It reports whether the label is that.
func (r *reader) readCagedNote(cage *drawing) bool {
	key, value, isNote := strings.Cut(cage.text, ":")
	isKnown := lists("title author rules solution msgcorrect msgincorrect customstyle antiking antiknight norowcol foglight bgimage", strings.ToLower(key))
	if isNote = isNote && (isKnown || len(cage.points) == 0); isNote {
		r.readNote(key, jsontree.Node{Kind: jsontree.String, Text: strings.TrimSpace(value)})
	}
	return isNote || lists("FOW FOGLIGHT", cage.text) && r.readSetting("foglight", jsontree.Node{})
}

var flagOn = jsontree.Node{Kind: jsontree.Bool, Bool: true}

// readFlags reads a list of the names of options.
func (r *reader) readFlags(key, prefix string, names jsontree.Node) {
	for _, item := range names.Items {
		if name := strings.ToLower(text(item)); !r.readSetting(prefix+name, flagOn) {
			r.askOfKey(key+"."+name, flagOn)
		}
	}
}
