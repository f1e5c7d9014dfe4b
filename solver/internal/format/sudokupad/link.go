package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// packedObject is how lz-string starts any JSON object.
const packedObject = "N4"

func hostHas(text string, names ...string) bool {
	if _, rest, hasScheme := strings.Cut(text, "://"); hasScheme {
		text = rest
	}
	host, _, hasPath := strings.Cut(text, "/")
	return hasPath && mentions(strings.ToLower(host), names...)
}

// IsFPuzzlesLink reports whether a text is a link to f-puzzles, or the data of one.
func IsFPuzzlesLink(text string) bool {
	data, _ := link.Parameter(text, "load")
	return hostHas(text, "f-puzzles.") || strings.HasPrefix(cmp.Or(data, text), packedObject+"Ig")
}

// ReadFPuzzlesLink reads a link to f-puzzles.
func ReadFPuzzlesLink(text string, request document.Request) (document.Document, error) {
	data, isLong := link.Parameter(text, "load")
	if !isLong && hostHas(text, "f-puzzles.") {
		return document.Document{}, shortLink("open it in f-puzzles, press Export, and copy the link that has ?load= in it")
	}
	if !isLong {
		data = link.Unescape(text)
	}
	return readPacked("f-puzzles link", data, request)
}

func shortLink(advice string) error {
	return puzzle.Unsupported.Errorf("this is a short link: its puzzle is on a server, and Inkling uses no network; %s", advice)
}

// puzzleID returns the part of a SudokuPad link that holds or names the puzzle.
func puzzleID(text string) string {
	if id, found := link.Parameter(text, "puzzleid"); found {
		return id
	}
	if hostHas(text, sudokuPadHosts...) {
		_, text, _ = strings.Cut(text[strings.IndexByte(text, '.'):], "/")
		text = strings.TrimPrefix(text, "sudoku/")
	}
	if end := strings.IndexAny(text, "?&#"); end >= 0 {
		text = text[:end]
	}
	return link.Unescape(text)
}

var (
	sudokuPadHosts = []string{"sudokupad.", "crackingthecryptic.", "cracking-the-cryptic."}
	shorteners     = []string{"tinyurl.com", "bit.ly", "tiny.cc"}
)

// cutFormat takes the name of a format off the start of a puzzle's id.
func cutFormat(id string) (format, data string) {
	for format := range strings.FieldsSeq("fpuzzles fpuz scl ctc scf") {
		if data, found := strings.CutPrefix(id, format); found {
			return format, data
		}
	}
	return "", id
}

// IsLink reports whether a text is a link to SudokuPad or the data of one, or a link that leads there.
func IsLink(text string) bool {
	format, data := cutFormat(puzzleID(text))
	return hostHas(text, sudokuPadHosts...) || hostHas(text, shorteners...) ||
		format == "scf" && len(data) > 13 ||
		format != "" && strings.HasPrefix(data, "N")
}

// ReadLink reads a link to SudokuPad.
func ReadLink(text string, request document.Request) (document.Document, error) {
	// No puzzle packs into so few characters, so a shorter id is a name that happens to start like a format's.
	const shortestData = 14
	switch format, data := cutFormat(puzzleID(text)); {
	case hostHas(text, shorteners...):
		return document.Document{}, shortLink("open it in a browser, and copy the address that it leads to")
	case format == "" || len(data) < shortestData:
		return document.Document{}, shortLink("give the long link from the editor that the puzzle was set in, " +
			"which starts sudokupad.app/fpuz or sudokupad.app/scl, or save the text at sudokupad.app/api/puzzle/ and the short id, and give that")
	case format == "scf":
		return read("SudokuPad link", request, func(r *reader) error { return r.readCompact(data) })
	default:
		return readPacked("SudokuPad link", data, request)
	}
}

func readPacked(source, data string, request document.Request) (_ document.Document, err error) {
	if !strings.HasPrefix(data, "{") {
		if data, err = link.UnpackLZ(data); err != nil {
			return document.Document{}, fmt.Errorf("%s: %w", source, err)
		}
	}
	return readText(source, data, request)
}

func hasRows(text string, keys ...string) bool {
	if !strings.HasPrefix(text, "{") || strings.Contains(text, `"genre":`) {
		return false
	}
	return mentions(strings.Join(strings.Fields(text), ""), keys...)
}

// IsFPuzzlesJSON reports whether a text is the JSON of f-puzzles.
func IsFPuzzlesJSON(text string) bool { return hasRows(text, `"grid":[[{`) }

// IsJSON reports whether a text is SudokuPad's JSON, whole or shortened.
func IsJSON(text string) bool { return hasRows(text, `"cells":[[{`, `ce:[[`) }

// ReadJSON reads the JSON of either editor.
func ReadJSON(text string, request document.Request) (document.Document, error) {
	return readText("Sudoku JSON", text, request)
}

func readText(source, text string, request document.Request) (document.Document, error) {
	return read(source, request, func(r *reader) error {
		if key := strings.TrimLeft(text, "{ \t\n"); key != "" && key[0] != '"' {
			text = expand(text)
		}
		root, err := jsontree.Parse(text)
		switch {
		case errors.Is(err, jsontree.ErrTooLarge):
			return puzzle.TooLarge.Wrap(err)
		case err != nil:
			return err
		case root.Get("grid").Kind == jsontree.Array:
			return r.readFPuzzles(root)
		}
		return r.readDrawn(root)
	})
}
