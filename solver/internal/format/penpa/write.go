package penpa

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	editor     = "https://swaroopg92.github.io/penpa-edit/#m=edit&p="
	version    = "[3,1,4]"
	cellPixels = 38
)

// The styles of strokes.
const (
	blackStroke  = 2
	greenStroke  = 3
	dashedCage   = 10
	fatStroke    = 21
	doubleStroke = 30
	cross        = 98
)

// The styles of two surfaces.
const darkGrey, grey = 1, 8

// pen draws one layer. It keeps the members of each of the layer's keys as JSON.
type pen struct {
	canvas
	members   map[string][]string
	textStyle int
	custom    *custom
}

func (p *pen) put(key string, value any, points ...int) {
	names := make([]string, len(points))
	for i, point := range points {
		names[i] = strconv.Itoa(point)
	}
	p.members[key] = append(p.members[key], `"`+strings.Join(names, ",")+`":`+jsontree.Text(value))
}

// json writes the layer with every key, as Penpa+ needs.
func (p *pen) json() string {
	text := `{"command_redo":{"__a":[]},"command_undo":{"__a":[]},"command_replay":{"__a":[]}`
	for key := range strings.FieldsSeq("surface number numberS symbol freeline freelineE line lineE wall cage deletelineE") {
		text += `,"` + key + `":{` + strings.Join(p.members[key], ",") + "}"
	}
	for key := range strings.FieldsSeq("thermo arrows direction squareframe polygon killercages nobulbthermo") {
		text += `,"` + key + `":[` + strings.Join(p.members[key], ",") + "]"
	}
	return text + "}"
}

func (p *pen) draw(at puzzle.Place, l look, isList bool) {
	point := p.point(at)
	if l.figure == "sums" {
		l.colour = "black"
	}
	for i, sum := range l.sums {
		if sum != "" {
			p.put("numberS", []any{sum, whiteText}, 4*(cornerTexts*p.block()+point)+topRight+i)
		}
	}
	switch {
	case l.fill == "grey":
		p.put("surface", grey, point)
	case l.fill == "black" && p.textStyle == greenText:
		// A player shades in dark grey, through which the clues show.
		p.put("surface", darkGrey, point)
	case l.fill != "":
		p.put("surface", slices.Index(surfaces, l.fill)+1, point)
	}
	if l.text != "" {
		p.drawText(point, &l, isList)
	}
	for i, side := range sideTextOrder {
		if l.quarters[side] != "" {
			p.put("numberS", []any{l.quarters[side], p.textStyle}, 4*(sideTexts*p.block()+point)+i)
		}
	}
	if l.arrows != [4]bool{} {
		switches := make([]int, 2*len(crossArrows))
		for i, d := range crossArrows {
			if l.arrows[d] {
				switches[i] = 1
			}
		}
		p.put("symbol", []any{switches, "arrow_cross", 1}, point)
	}
	if l.figure != "" {
		p.drawShape(at, l)
	}
}

// drawText takes from the look what the text's style draws.
func (p *pen) drawText(point int, l *look, isList bool) {
	style, mode := p.textStyle, plainMode
	switch {
	case l.figure == "circle" && l.colour == "white":
		style, l.figure = whiteRing, ""
	case l.figure == "circle" && l.colour == "black":
		style, l.figure = blackRing, ""
	case l.fill == "black":
		style = whiteText
	}
	if arrow := slices.Index(textArrows, l.direction); arrow >= 0 && l.figure != "firefly" {
		l.text, mode = l.text+"_"+strconv.Itoa(arrow), arrowMode
	} else if isList {
		mode = tapaMode
	}
	p.put("number", []any{l.text, style, mode}, point)
}

func (p *pen) drawShape(at puzzle.Place, l look) {
	symbol := strings.TrimSpace(l.figure + " " + l.colour + l.direction)
	for _, shape := range shapes {
		if style := slices.Index(strings.Split(shape.styles, ","), symbol); style >= 0 {
			// What lies between cells is small, and above the grid's lines.
			name, layer := shape.name, 1
			if !at.IsCell() || l.isSmall || l.figure == "firefly" || l.figure == "sums" {
				name, layer = strings.Replace(name, "_M", "_SS", 1), 2
			}
			p.put("symbol", []any{style + 1, name, layer}, p.point(at))
			return
		}
	}
}

func (p *pen) drawEdge(side puzzle.Place, style int) {
	corner := p.block() + p.point(puzzle.At(side.From))
	if side.From.Row == side.To.Row {
		p.put("lineE", style, corner-p.columns(), corner)
	} else {
		p.put("lineE", style, corner-1, corner)
	}
}

func (p *pen) drawPath(key string, clue *board.Clue) {
	points := make([]int, len(clue.At))
	for i, cell := range clue.At {
		points[i] = p.point(puzzle.At(cell))
	}
	if p.members[key] = append(p.members[key], jsontree.Text(points)); key != "killercages" {
		return
	}
	if !clue.Value.IsZero() {
		p.put("numberS", []any{clue.Value.String(), p.textStyle}, 4*(cornerTexts*p.block()+slices.Min(points)))
	}
	for _, point := range points {
		p.outline(point, func(step int) bool { return slices.Contains(points, point+step) })
	}
}

// outline draws a cage's dashes in one cell, between the points near its corners and on to the next cells.
func (p *pen) outline(point int, inCage func(step int) bool) {
	down := p.columns()
	near := 4 * (p.block() + point)
	for _, dash := range [...]struct {
		from, to int
		drawn    bool
	}{
		{topLeft, topRight, !inCage(-down)},
		{bottomLeft, bottomRight, !inCage(down)},
		{topLeft, bottomLeft, !inCage(-1)},
		{topRight, bottomRight, !inCage(1)},
		{topRight, 4 + topLeft, inCage(1) && (!inCage(-down) || !inCage(1-down))},
		{bottomRight, 4 + bottomLeft, inCage(1) && (!inCage(down) || !inCage(1+down))},
		{bottomLeft, 4*down + topLeft, inCage(down) && (!inCage(-1) || !inCage(down-1))},
		{bottomRight, 4*down + topRight, inCage(down) && (!inCage(1) || !inCage(down+1))},
	} {
		if dash.drawn {
			p.put("cage", dashedCage, near+dash.from, near+dash.to)
		}
	}
}

func (p *pen) drawClue(b *board.Board, clue *board.Clue) {
	for _, sort := range pathFigures {
		if clue.Type == kindDrawnAs(b.Layout, sort.figure) {
			p.drawPath(sort.key, clue)
			return
		}
	}
	if len(clue.At) == 0 || len(clue.At) > 2 {
		return
	}
	first, last := clue.At[0], clue.At[len(clue.At)-1]
	if clue.Type.At == board.Outside {
		p.drawOutside(b, clue)
		return
	}
	if p.drawStroke(b, clue, puzzle.Between(first, last)) {
		return
	}
	l := clueLook(b.Layout, clue.Type, clue.Value)
	l.isSmall = clue.Type.At == board.OnPoint
	step, isPair := board.Heading(first, last)
	if isPair && l.points() {
		l.direction = step.String()
	}
	if first == last || isPair && step != board.DownLeft && step != board.UpRight {
		p.draw(puzzle.Between(first, last), l, clue.Type.Value != nil && clue.Type.Value.Type == "list")
	}
}

func (p *pen) drawOutside(b *board.Board, clue *board.Clue) {
	at := clue.At[0]
	_, inward := b.EdgeOf(at)
	rows, cols := inward.Step()
	switch side := puzzle.Between(at, b.Name(clue.Cells[0])); {
	case clue.Kind == entrance:
		p.draw(side, look{figure: "arrow", direction: inward.String()}, false)
	case clue.Kind == exit:
		p.draw(side, look{figure: "arrow", direction: inward.Opposite().String()}, false)
	case clue.Type.Draw == "sums":
		l := look{figure: "sums"}
		l.sums[max(rows, 0)] = clue.Value.String()
		p.draw(puzzle.At(at), l, false)
	case p.custom.Headings != nil:
		p.draw(puzzle.At(at), look{text: clue.Value.String()}, false)
	case !clue.Value.IsList():
		p.draw(puzzle.At(at), clueLook(b.Layout, clue.Type, clue.Value), false)
	}
	for i, item := range clue.Value.Items() {
		depth := i
		if rows+cols > 0 {
			depth = len(clue.Value.Items()) - 1 - i
		}
		p.draw(puzzle.At(puzzle.Cell{Row: at.Row - depth*rows, Col: at.Col - depth*cols}), look{text: item.String()}, false)
	}
}

func (p *pen) drawMarks(b *board.Board, marks puzzle.Marks) {
	for _, mark := range marks.Cells {
		if isBlank(b.Layout, mark.Value.Word()) && !mark.Value.IsList() && mark.Value.Word() != "" {
			p.draw(mark.Place, look{fill: "green"}, false)
		} else {
			p.draw(mark.Place, stateLook(b.Layout, mark.Value), false)
		}
	}
	for _, mark := range marks.Lines {
		if count := board.NumberOr(mark.Value, 0); count == 0 {
			p.put("line", cross, p.point(mark.Place))
		} else {
			p.put("line", [...]int{1: greenStroke, 2: doubleStroke}[count], p.point(puzzle.At(mark.Place.From)), p.point(puzzle.At(mark.Place.To)))
		}
	}
	for _, mark := range marks.Borders {
		if mark.Value.Equal(puzzle.Number(0)) {
			p.put("lineE", cross, p.point(mark.Place))
		} else {
			p.drawEdge(mark.Place, greenStroke)
		}
	}
}

// canvasFor makes the margins as deep as the outside clues, the headings and the caption need.
func canvasFor(b *board.Board, custom *custom) canvas {
	c := canvas{width: b.Width, height: b.Height}
	if custom.Headings != nil {
		c.top, c.bottom, c.left, c.right = 1, 1, 1, 1
	}
	for _, clue := range b.Clues {
		if clue.Type.At != board.Outside {
			continue
		}
		if _, inward := b.EdgeOf(clue.At[0]); inward <= board.Left {
			margin := [...]*int{&c.bottom, &c.left, &c.top, &c.right}[inward]
			*margin = max(*margin, len(clue.Value.Items()), 1)
		}
	}
	if custom.Caption.Option != "" {
		c.top++
	}
	return c
}

func (c canvas) header(p *puzzle.Puzzle) string {
	columns, rows := c.width+c.left+c.right, c.height+c.top+c.bottom
	centre := c.point(puzzle.Place{
		From: puzzle.Cell{Row: (rows+1)/2 - c.top, Col: (columns+1)/2 - c.left},
		To:   puzzle.Cell{Row: rows/2 + 1 - c.top, Col: columns/2 + 1 - c.left},
	})
	field := func(text string) string { return strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), ",", "%2C") }
	return fmt.Sprintf("square,%d,%d,%d,0,1,1,%d,%d,%d,%d,0,0,0,0,Title: %s,Author: %s,,,OFF,false", columns, rows, cellPixels,
		(columns+1)*cellPixels, (rows+1)*cellPixels, centre, centre, field(p.Title), field(p.Author))
}

// cells lists the board's points, each as the gap from the one before.
func (c canvas) cells(b *board.Board) string {
	gaps, last := make([]int, b.Size), 0
	for cell := range gaps {
		point := c.point(puzzle.At(b.Name(cell)))
		gaps[cell], last = point-last, point
	}
	return jsontree.Text(gaps)
}

// gridStyle chooses the grid's lines (solid, dashed or none), dots at its corners, and its frame.
func gridStyle(layout *board.Layout) string {
	switch {
	case layout.Borders == "all":
		return `["3","1","2"]`
	case layout.Borders != "" || layout.Lines != "":
		return `["2","2","1"]`
	}
	return `["1","2","1"]`
}

// Write draws as much of a puzzle and its marks as a link can hold.
func Write(b *board.Board, marks puzzle.Marks) (string, error) {
	custom := customOf(drawnGenre(b))
	switch {
	case custom == nil:
		return "", puzzle.Unsupported.Errorf("Inkling cannot draw this genre in Penpa+")
	case !b.IsWhole():
		return "", puzzle.Unsupported.Errorf("Inkling cannot draw holes in Penpa+; json and share hold any puzzle")
	}
	c := canvasFor(b, custom)
	problem, answer := &pen{c, map[string][]string{}, blackText, custom}, &pen{c, map[string][]string{}, greenText, custom}
	for i := range b.Clues {
		problem.drawClue(b, &b.Clues[i])
	}
	problem.drawLegends(b)
	for _, wall := range document.Walls(b) {
		problem.drawEdge(wall, blackStroke)
	}
	answer.drawMarks(b, marks)
	lines := [lineCount]string{
		headerLine:    c.header(b.Puzzle),
		marginsLine:   jsontree.Text([]int{c.top, c.bottom, c.left, c.right}),
		modeLine:      `{"grid":` + gridStyle(b.Layout) + "}",
		problemLine:   problem.json(),
		answerLine:    answer.json(),
		cellsLine:     c.cells(b),
		cellsLine + 1: "[]",
		versionLine:   version,
		tagsLine:      jsontree.Text(custom.Tags[:min(1, len(custom.Tags))]),
	}
	text := strings.ReplaceAll(strings.Join(lines[:], "\n"), "z", "zZ")
	return editor + base64.StdEncoding.EncodeToString(link.Deflate(text)), nil
}
