package puzzle

import (
	"errors"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
)

// MarshalJSON writes the puzzle in the current version of the format.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	out := appendInt([]byte(`{"version":`), Version)
	out = jsontree.AppendKey(out, "genre")
	if p.Definition == "" {
		out = jsontree.AppendString(out, p.Genre)
	} else {
		out = append(out, p.Definition...)
	}
	out = appendInt(jsontree.AppendKey(out, "width"), p.Width)
	out = appendInt(jsontree.AppendKey(out, "height"), p.Height)
	if p.Title != "" {
		out = jsontree.AppendString(jsontree.AppendKey(out, "title"), p.Title)
	}
	if p.Author != "" {
		out = jsontree.AppendString(jsontree.AppendKey(out, "author"), p.Author)
	}
	if len(p.Options) > 0 {
		out = jsontree.Append(jsontree.AppendKey(out, "options"), p.Options)
	}
	out = jsontree.Append(jsontree.AppendKey(out, "clues"), p.Clues)
	if len(p.Regions) > 0 {
		out = append(jsontree.AppendKey(out, "regions"), '[')
		for _, region := range p.Regions {
			out = appendCells(jsontree.AppendComma(out), region)
		}
		out = append(out, ']')
	}
	if len(p.Walls) > 0 {
		out = jsontree.Append(jsontree.AppendKey(out, "walls"), p.Walls)
	}
	if len(p.Holes) > 0 {
		out = appendCells(jsontree.AppendKey(out, "holes"), p.Holes)
	}
	return append(out, '}'), nil
}

// MarshalJSON writes the clue, leaving out a place or value that it lacks.
func (c Clue) MarshalJSON() ([]byte, error) {
	out := jsontree.AppendString(append(make([]byte, 0, 64), `{"kind":`...), c.Kind)
	if len(c.At) > 0 {
		out = appendCells(jsontree.AppendKey(out, "at"), c.At)
	}
	if !c.Value.IsZero() {
		out = c.Value.appendTo(jsontree.AppendKey(out, "value"))
	}
	return append(out, '}'), nil
}

func appendCells(out []byte, cells []Cell) []byte {
	out = append(out, '[')
	for _, cell := range cells {
		out = append(cell.appendTo(append(jsontree.AppendComma(out), '"')), '"')
	}
	return append(out, ']')
}

// UnmarshalJSON reads a puzzle. It checks the shape of the JSON, and not that the clues suit the genre.
func (p *Puzzle) UnmarshalJSON(data []byte) error { return unmarshal(data, p.decode) }

// UnmarshalJSON reads a clue.
func (c *Clue) UnmarshalJSON(data []byte) error { return unmarshal(data, c.decode) }

var (
	puzzleKeys = []string{"version", "genre", "width", "height", "title", "author", "options", "clues", "regions", "walls", "holes"}
	clueKeys   = []string{"kind", "at", "value"}
)

func (p *Puzzle) decode(node jsontree.Node) error {
	// A later version may have keys that this one lacks; the version is then the cause to name.
	if version, _ := node.Get("version").Int(); version > Version {
		return Unsupported.Errorf("the puzzle has version %d, and this release reads up to version %d; update Inkling", version, Version)
	}
	*p = Puzzle{}
	if err := decodeMembers(node, puzzleKeys, p.decodeMember); err != nil {
		return err
	}
	if p.Genre == "" && p.Definition == "" {
		return errors.New(`the puzzle has no "genre"`)
	}
	if p.Width == 0 || p.Height == 0 {
		return errors.New(`the puzzle needs a "width" and a "height", each at least 1`)
	}
	return CheckSize(p.Width, p.Height)
}

func (p *Puzzle) decodeMember(key int, node jsontree.Node) error {
	switch puzzleKeys[key] {
	case "version":
		if version, _ := node.Int(); version != Version {
			return jsontree.Mismatch("1", node)
		}
		return nil
	case "genre":
		if node.Kind == jsontree.Object {
			p.Definition = jsontree.Text(node)
			return nil
		}
		return jsontree.Decode(node, &p.Genre)
	case "width":
		return jsontree.Decode(node, &p.Width)
	case "height":
		return jsontree.Decode(node, &p.Height)
	case "title":
		return jsontree.Decode(node, &p.Title)
	case "author":
		return jsontree.Decode(node, &p.Author)
	case "options":
		return jsontree.Decode(node, &p.Options)
	case "clues":
		p.Clues = make([]Clue, len(node.Items))
		return decodeItems(node, func(i int, item jsontree.Node) error { return p.Clues[i].decode(item) })
	case "walls":
		p.Walls = make([]Place, len(node.Items))
		return decodeItems(node, func(i int, item jsontree.Node) error { return p.Walls[i].decode(item) })
	case "holes":
		return decodeCells(node, &p.Holes)
	default:
		p.Regions = make([][]Cell, len(node.Items))
		return decodeItems(node, func(i int, item jsontree.Node) error { return decodeCells(item, &p.Regions[i]) })
	}
}

func (c *Clue) decode(node jsontree.Node) error {
	*c = Clue{}
	return decodeMembers(node, clueKeys, func(key int, member jsontree.Node) error {
		switch clueKeys[key] {
		case "kind":
			return jsontree.Decode(member, &c.Kind)
		case "at":
			return decodeCells(member, &c.At)
		default:
			return c.Value.decode(member)
		}
	})
}

// decodeCells reads a list of cells, or a lone place as its one or two cells.
func decodeCells(node jsontree.Node, cells *[]Cell) error {
	if node.Kind == jsontree.String {
		node = jsontree.Node{Kind: jsontree.Array, Items: []jsontree.Node{node}}
	}
	return decodeItems(node, func(_ int, item jsontree.Node) error {
		var place Place
		if err := place.decode(item); err != nil {
			return err
		}
		if *cells = append(*cells, place.From); place.IsCell() {
			return nil
		}
		if len(node.Items) > 1 {
			return errors.New("expected one cell, found " + spelling.Quote(item.Text))
		}
		*cells = append(*cells, place.To)
		return nil
	})
}

func decodeItems(node jsontree.Node, read func(i int, item jsontree.Node) error) error {
	if node.Kind != jsontree.Array {
		return jsontree.Mismatch("a list", node)
	}
	for i, item := range node.Items {
		if err := read(i, item); err != nil {
			return jsontree.UnderItem("", i, err)
		}
	}
	return nil
}

// decodeMembers treats a member that is null as left out.
func decodeMembers(node jsontree.Node, keys []string, read func(key int, member jsontree.Node) error) error {
	return jsontree.Members(node, keys, func(key int, member jsontree.Node) error {
		if member.Kind == jsontree.Null {
			return nil
		}
		return read(key, member)
	})
}

func unmarshal(data []byte, decode func(jsontree.Node) error) error {
	node, err := jsontree.Parse(string(data))
	if errors.Is(err, jsontree.ErrTooLarge) {
		return TooLarge.Wrap(err)
	}
	if err == nil {
		err = decode(node)
	}
	return BadInput.Wrap(err)
}
