package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/colour"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/prose"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// interpret turns the drawings and the sentences into rules as the caller assigned them, and refuses what is left.
func (r *reader) interpret() {
	r.plainSheet = plainWords(r.sheet[:min(len(r.sheet), prose.LongestSheet)])
	r.dropTwins()
	r.labelMarks()
	for _, g := range r.groups() {
		g.members = slices.DeleteFunc(g.members, func(d *drawing) bool { return d.isExplained })
		if len(g.members) > 0 && r.err == nil && len(r.Questions) < document.MostQuestions {
			r.askOfGroup(g)
		}
	}
	if r.err == nil {
		r.fail(prose.Review(&r.Document, r.request, r.sheet, r.Solution))
	}
	r.refuseLackingRules()
	r.fail(r.Unanswered())
}

// refuseLackingRules refuses what only the whole puzzle shows.
func (r *reader) refuseLackingRules() {
	for _, clue := range r.Puzzle.Clues {
		switch {
		case clue.Kind == "black-dot" && r.Puzzle.Options["all-black-dots"].Bool() && board.NumberOr(clue.Value, 2) != 2:
			r.refuse("the negative constraint for other ratios than 1:2, such as the 1:%v at %v", clue.Value, clue.At)
		case clue.Kind == "white-dot" && r.givesAllDifferences && board.NumberOr(clue.Value, 1) != 1:
			r.refuse("the negative constraint for other differences than 1, such as the %v at %v", clue.Value, clue.At)
		}
	}
	if r.waivesLines && len(r.cagedLines) < r.grid.Width+r.grid.Height {
		r.refuse(`Sudoku in which digits may repeat in a row or column, as "norowcol" allows`)
	}
}

// ask returns the caller's answer to a question, or else the likeliest.
func (r *reader) ask(q puzzle.Unexplained) string {
	answer, err := r.Ask(r.request, q)
	r.fail(err)
	return answer
}

// askOfKey asks about a key that may hold a rule that Inkling lacks.
func (r *reader) askOfKey(key string, value jsontree.Node) {
	id := strings.Map(func(c rune) rune {
		if c == '.' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' {
			return c
		}
		return '-'
	}, strings.ToLower(key[:min(len(key), 40)]))
	if isSet(value) {
		r.ask(puzzle.Unexplained{ID: "key-" + id, Text: "the key " + spelling.Quote(key)})
	}
}

// askOfMembers asks about each key of an item that is not known in its sort of object.
func (r *reader) askOfMembers(key string, item jsontree.Node, sort string) {
	for i, member := range item.Keys {
		if !slices.Contains(vocabulary().Known[sort], member) {
			r.askOfKey(key+"."+member, item.Items[i])
		}
	}
}

// labelMarks gives a circle or a square the texts that are drawn over it.
func (r *reader) labelMarks() {
	for _, mark := range r.drawings {
		if !mark.isMark() || mark.shape == "text" || mark.text != "" || mark.isExplained {
			continue
		}
		for _, d := range r.drawings {
			if d.shape == "text" && !d.isExplained && d.points[0].distance(mark.points[0]) < mark.width/2.5 {
				mark.text, mark.angle, d.isExplained = strings.TrimSpace(mark.text+" "+d.text), d.angle, true
			}
		}
	}
}

// group is the drawings that look alike.
type group struct {
	id string
	// look describes them, with {s} where a plural has its s.
	look    string
	members []*drawing
	// sentence is the one of the rules that seems to speak of them, if any.
	sentence string
}

// groups sorts the drawings by their look, with the lines first, since a line may explain the marks at its ends.
func (r *reader) groups() (groups []*group) {
	var keys, stems []string
	for _, strokes := range [...]bool{true, false} {
		for _, d := range r.drawings {
			if d.isExplained || lists("line arrow pointer", d.shape) != strokes {
				continue
			}
			look := r.look(d)
			key := look + d.colour
			if d.shape == "line" {
				key += strconv.Itoa(round(100 * d.width))
			}
			at := slices.Index(keys, key)
			if at < 0 {
				stem := d.shape + "-" + d.colour
				g := &group{id: stem, look: look}
				for n := 2; slices.Contains(stems, g.id); n++ {
					g.id = stem + "-" + strconv.Itoa(n)
				}
				at, keys, stems, groups = len(keys), append(keys, key), append(stems, g.id), append(groups, g)
			}
			groups[at].members = append(groups[at].members, d)
			if !r.hasRoomFor(at / 8) {
				return nil
			}
		}
	}
	return groups
}

func (r *reader) look(d *drawing) string {
	look := colour.Name(d.colour) + " " + d.shape + "{s}"
	isNumeric := strings.Trim(strings.Join(strings.Fields(d.text), ""), "0123456789,") == ""
	switch {
	case d.shape == "fill":
		return colour.Name(d.colour) + " cell{s}"
	case d.shape == "pointer":
		return "arrow{s} outside the board"
	case d.shape == "sign" || d.greaterFirst() != nil:
		look = "inequality sign{s}"
	case d.shape == "text" && isNumeric:
		look = "number{s}"
	case d.shape == "text":
		look = "text{s} " + spelling.Quote(d.text)
	case !isNumeric:
		look += " with " + spelling.Quote(d.text)
	case r.diagonal(d) != "":
		look += " along a diagonal"
	case d.shape == "line" && d.path != nil:
		look += [...]string{"", " with a bulb", " with marked ends"}[len(r.markedEnds(d))]
	}
	return look + siteWords[r.site(d)]
}

var siteWords = map[board.Site]string{board.OnSide: " between cells", board.OnCorner: " on corners", board.Outside: " outside the board"}

func (r *reader) askOfGroup(g *group) {
	g.sentence = r.sentenceAbout(g)
	q := puzzle.Unexplained{ID: g.id, Sentence: g.sentence, Choices: r.choices(g)}
	count := 0
	for _, d := range g.members {
		if count++; d.shape == "fill" {
			count += len(d.points) - 1
		}
		q.Places = append(q.Places, places(slices.DeleteFunc(slices.Clone(d.cells()), func(c puzzle.Cell) bool { return min(c.Row, c.Col) < 0 }))...)
	}
	q.Text = strconv.Itoa(count) + " " + strings.Replace(g.look, "{s}", "s"[:min(count-1, 1)], 1)
	if _, isAnswered := r.request.Assign[g.id]; !isAnswered && g.members[0].shape == "fill" && r.ignoresColours() {
		r.Warn("passed over as decoration, since the rules speak of no colour: %s", q.Text)
	} else if answer := r.ask(q); answer != puzzle.Decoration {
		if r.assign(g, answer); errors.Is(r.err, errUnfit) {
			r.err = fmt.Errorf("%s cannot be %s", g.id, spelling.Quote(answer))
		}
	}
}

// choices lists what a group could stand for, the likeliest first.
func (r *reader) choices(g *group) (choices []string) {
	first := g.members[0]
	if r.diagonal(first) != "" {
		return append(choices, "diagonal")
	}
	var scores []int
	for i := range vocabulary().Kinds {
		k := &vocabulary().Kinds[i]
		if !slices.Contains(k.Shapes, first.shape) {
			continue
		}
		for _, choice := range r.spellings(k) {
			if r.fits(g, choice) {
				score := r.likelihood(g, k, choice)
				at, _ := slices.BinarySearch(scores, 1-score)
				scores, choices = slices.Insert(scores, at, -score), slices.Insert(choices, at, choice)
			}
		}
	}
	return choices
}

// spellings lists the choices that name a kind: one for each chess piece, and a polyline of the types in the prose.
func (r *reader) spellings(k *kind) (choices []string) {
	switch value := k.in(r.layout).Value; k.Name {
	case "chess":
		for _, piece := range value.Choices {
			choices = append(choices, "chess:"+piece)
		}
		return choices
	case "polyline":
		types := slices.DeleteFunc(slices.Clone(value.Of.Choices), func(name string) bool {
			return name == "difference" || !strings.Contains(r.plainSheet, " "+strings.ReplaceAll(name, "-", " "))
		})
		return []string{"polyline:" + cmp.Or(strings.Join(types, "+"), "renban+whisper+entropic")}
	}
	return []string{k.Name}
}
