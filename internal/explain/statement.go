package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/genre"
)

// statement says one instance of a rule, with no capital or full stop.
func (t *tagged) statement(index int) string {
	tag := &t.Tags[index]
	r := t.x.Rules[tag.Rule]
	if tag.Text == "" {
		return ruleStatement(r)
	}
	text := tag.Text
	fill := func(name string, words func() string) {
		if strings.Contains(text, name) {
			text = strings.ReplaceAll(text, name, words())
		}
	}
	if len(tag.Clues) > 0 {
		first, last := &t.Clues[tag.Clues[0]], &t.Clues[tag.Clues[min(1, len(tag.Clues)-1)]]
		fill("{clue}", func() string { return t.x.clueName(first) })
		fill("{other}", func() string { return t.x.clueName(last) })
		fill("{value}", func() string { return valueWords(first.Value) })
	}
	if len(tag.Slots) > 0 {
		fill("{at}", t.Place(tag.Slots[0]).String)
		fill("{places}", func() string { return t.x.placeList(tag.Slots) })
		fill("{unit}", func() string {
			if unit := t.x.unitName(tag.Slots); unit != "" {
				return unit
			}
			return "the group " + t.x.placeList(tag.Slots)
		})
	}
	fill("{n}", func() string { return strconv.Itoa(tag.Number) })
	return agree(r.Fill(text))
}

// agree mends what filling in a number can break: "1 shaded cells", "exactly 0" and "a 8".
func agree(text string) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		switch {
		case i > 0 && words[i-1] == "a" && (strings.HasPrefix(word, "8") || word == "11" || word == "18"):
			words[i-1] = "an"
		case i > 0 && word == "1" && slices.Contains([]string{"exactly", "least", "most", "has", "have", "sees", "holds"}, words[i-1]):
			for j := i + 1; j < min(i+4, len(words)) && words[j] != "of"; j++ {
				if noun := strings.TrimRight(words[j], ",;"); slices.Contains([]string{"cells", "sides", "lines", "times", "borders", "turns"}, noun) {
					words[j] = noun[:len(noun)-1] + words[j][len(noun):]
					break
				}
			}
		}
	}
	return strings.Join(words, " ")
}

func ruleStatement(r *genre.Rule) string {
	text := strings.TrimSuffix(r.Text, ".")
	if text == "" || text[0] < 'A' || text[0] > 'Z' {
		return text
	}
	return strings.ToLower(text[:1]) + text[1:]
}

// statements says several instances. Where a rule has many with no clue, its own sentence stands for them.
func (t *tagged) statements(tags []int) (said []string) {
	const mostAlike, mostSaid = 2, 6
	var clueless, all = make([]int, len(t.x.Rules)), make([]int, len(t.x.Rules))
	for _, tag := range tags {
		if all[t.Tags[tag].Rule]++; len(t.Tags[tag].Clues) == 0 {
			clueless[t.Tags[tag].Rule]++
		}
	}
	for _, tag := range tags {
		rule, hasClue := t.Tags[tag].Rule, len(t.Tags[tag].Clues) > 0
		if all[rule] > mostSaid || !hasClue && (clueless[rule] > mostAlike || len(tags) > mostSaid) {
			said = include(said, ruleStatement(t.x.Rules[rule]))
		} else {
			said = include(said, t.statement(tag))
		}
	}
	return said
}

// unitName names the row, column or room that some slots make up, or returns "".
func (x *Explainer) unitName(slots []int) string {
	if len(slots) < 2 || slots[0] >= x.Size {
		return ""
	}
	cells := slices.Clone(slots)
	slices.Sort(cells)
	row, col := x.RowCol(cells[0])
	switch room := x.RoomOf[cells[0]]; {
	case len(cells) == x.Size:
		return "the board"
	case slices.Equal(cells, x.Rows[row]):
		return "row " + strconv.Itoa(row+1)
	case slices.Equal(cells, x.Columns[col]):
		return "column " + strconv.Itoa(col+1)
	case room == board.None || !slices.Equal(cells, x.Rooms[room]):
		return ""
	case x.Layout.Regions == "boxes":
		return "box " + strconv.Itoa(room+1)
	}
	return "the room at " + x.Name(cells[0]).String()
}
