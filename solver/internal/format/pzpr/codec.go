package pzpr

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// codec is how one genre is stored.
type codec struct {
	Link parts `json:"link"`
	File parts `json:"file"`
	// Version is that of the file that is written, as in pzprv3.1.
	Version int `json:"version"`
	// Square says that a file gives one number for the size.
	Square bool `json:"square"`
	// Lattice says that the cells stand for the corners of pzpr's board, which is so one smaller each way.
	Lattice bool `json:"lattice"`
	// Siblings are the genres that pzpr once stored under this one's id, by a link's flags or a line of the file.
	Siblings table `json:"siblings"`
}

// surplus is how many more rows and columns a puzzle has than pzpr says.
func (c *codec) surplus() int {
	if c.Lattice {
		return 1
	}
	return 0
}

const codecFile = "pzpr.json"

var (
	// common holds the names that every codec may use.
	//
	//go:embed common.json
	common string
	//go:embed ids.json
	idsText string

	// pzprIDs holds all of pzpr's genres and aliases, to tell one that Inkling lacks from one that is mistyped.
	pzprIDs = sync.OnceValue(func() jsontree.Node { return jsontree.Find(idsText) })
)

// codecOf returns nil for a genre that has none.
func codecOf(id string) (*codec, error) {
	c, err := genres.Made(id, codecFile, parseCodec)
	if err != nil {
		return nil, puzzle.Internal.Errorf("%s/%s: %v", id, codecFile, err)
	}
	return c, nil
}

// findCodec returns the id and the codec of the genre that a link or a file names.
func findCodec(name string) (id string, c *codec, err error) {
	id = strings.ToLower(name)
	if c, err = codecOf(id); c == nil && err == nil {
		id = ID(id)
		c, err = codecOf(id)
	}
	if c != nil || err != nil {
		return id, c, err
	}
	var ids []string
	for _, known := range pzprIDs().Get("genres").Items {
		ids = append(ids, known.Text)
	}
	if slices.Contains(ids, id) {
		return id, nil, puzzle.Unsupported.Errorf("Inkling lacks pzpr's genre %q", id)
	}
	return id, nil, puzzle.Unsupported.Errorf("pzpr: %s", spelling.Unknown("genre", id, ids))
}

// sibling changes to the genre that a sign names, if any, and returns the codec to go on with.
func (c *codec) sibling(s *sheet, sign string) *codec {
	i := slices.Index(c.Siblings.texts, sign)
	if i < 0 {
		return c
	}
	id, other, err := findCodec(c.Siblings.values[i].Word())
	if err != nil {
		s.err = err
		return c
	}
	s.Puzzle.Genre = id
	return other
}

func codecToWrite(p *puzzle.Puzzle) (*codec, error) {
	if p.Genre == "" {
		return nil, puzzle.Unsupported.Errorf("pzpr cannot hold a genre that is defined in place")
	}
	c, err := codecOf(p.Genre)
	if c == nil && err == nil {
		err = puzzle.Unsupported.Errorf("pzpr has no form for the genre %q", p.Genre)
	}
	return c, err
}

// Genres lists the ids of the genres that have a codec.
func Genres() []string {
	return slices.DeleteFunc(slices.Clone(genres.IDs()), func(id string) bool {
		_, found := genres.File(id, codecFile)
		return !found
	})
}

// ID returns pzpr's id for a name that its links use.
func ID(name string) string {
	name = strings.ToLower(name)
	if id := pzprIDs().Get("aliases").Get(name).Text; id != "" {
		return id
	}
	return name
}

func parseCodec(text string) (*codec, error) {
	node, err := jsontree.Parse(text)
	if err != nil {
		return nil, err
	}
	own, node := node.Split(func(key string) bool {
		return key == "parts" || key == "meanings" || key == "forms" || key == "codes" || key == "presets"
	})
	if node, err = expand(node, own); err != nil {
		return nil, err
	}
	c := &codec{}
	return c, jsontree.Decode(node, c)
}

// groupOf tells which keys hold a list, and in which group of names a string among its items is looked up.
func groupOf(key string) (group string, isList bool) {
	switch key {
	case "link", "file", "then", "else":
		return "parts", true
	case "holds", "given", "rest":
		return "meanings", true
	case "as", "items", "each":
		return "forms", true
	case "presets":
		return "presets", true
	case "code", "wide":
		return "codes", false
	case "at", "text", "after", "through", "fields":
		return "", true
	}
	return "", false
}

// expand returns an object with what each name stands for in its place, and a list of one wherever a lone item stands for that.
func expand(object, own jsontree.Node) (jsontree.Node, error) {
	object.Items = slices.Clone(object.Items)
	for i, key := range object.Keys {
		group, isList := groupOf(key)
		if group == "" && !isList {
			continue
		}
		items, err := expandItems(object.Items[i], group, own)
		if err != nil {
			return object, jsontree.Under(key, err)
		}
		object.Items[i] = jsontree.Node{Kind: jsontree.Array, Items: items}
		if !isList && len(items) == 1 {
			object.Items[i] = items[0]
		}
	}
	return object, nil
}

func expandItems(node jsontree.Node, group string, own jsontree.Node) (items []jsontree.Node, err error) {
	switch {
	case node.Kind == jsontree.Object:
		node, err = expand(node, own)
	case node.Kind == jsontree.Array:
		for _, item := range node.Items {
			more, err := expandItems(item, group, own)
			if err != nil {
				return nil, err
			}
			items = append(items, more...)
		}
		return items, nil
	case node.Kind == jsontree.String && group != "":
		named := own.Get(group).Get(node.Text)
		if named.Kind == jsontree.Null {
			named = jsontree.Find(common, group, node.Text)
		}
		if named.Kind != jsontree.Null {
			return expandItems(named, group, own)
		}
		err = errors.New(spelling.Unknown("name", node.Text, slices.Concat(own.Get(group).Keys, jsontree.Find(common, group).Keys)))
	}
	return []jsontree.Node{node}, err
}
