package penpa

import (
	"errors"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The lines of an unpacked link that matter here. The others hold the state of the tools and the timer, what an
// answer is checked for, the colours of the answer, and a message for the solver.
const (
	headerLine      = 0
	marginsLine     = 1
	modeLine        = 2
	problemLine     = 3
	answerLine      = 4
	cellsLine       = 5
	versionLine     = 10
	usesColoursLine = 13
	coloursLine     = 14
	tagsLine        = 17
	lineCount       = 18
)

// The fields of the header.
const (
	gridField    = 0
	widthField   = 1
	heightField  = 2
	turnField    = 4 // an angle, then a sign for each mirroring
	titleField   = 15
	authorField  = 16
	rulesField   = 18
	pictureField = 21
	fieldCount   = 22
)

// IsLink reports whether a link is from Penpa+, on any host.
func IsLink(text string) bool {
	mode, _ := link.Parameter(text, "m")
	_, hasData := link.Parameter(text, "p")
	return mode == "edit" || mode == "solve" || hasData && strings.Contains(text, "penpa")
}

// A z and one of these characters stands for the key at its position.
const (
	shortKeys = "9QAGMSLEWCNYPBRU81F2T3D05467_"
	longKeys  = "qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol special board command_redo command_undo " +
		"command_replay numberS freeline freelineE thermo arrows direction squareframe polygon deletelineE killercages nobulbthermo __a"
)

func expand(line string) string {
	keys := strings.Fields(longKeys)
	var out strings.Builder
	for out.Len() <= puzzle.MaxUnpackedBytes {
		before, after, found := strings.Cut(line, "z")
		if out.WriteString(before); !found {
			break
		}
		code := after[:min(len(after), 1)]
		switch key := strings.Index(shortKeys, code); {
		case code == "O":
			out.WriteString("null")
		case code == "Z" || code == "":
			out.WriteString("z")
		case key >= 0:
			out.WriteString(`"` + keys[key] + `"`)
		default:
			out.WriteString("z" + code)
		}
		line = after[len(code):]
	}
	return out.String()
}

// contents is an unpacked link.
type contents struct {
	lines  [lineCount]string
	header [fieldCount]string
}

func unpack(text string) (c contents, err error) {
	packed, _ := link.Parameter(text, "p")
	if text, err = link.Inflate(packed); err != nil {
		return c, err
	}
	copy(c.lines[:], strings.SplitN(text, "\n", lineCount+1))
	copy(c.header[:], strings.SplitN(expand(c.lines[headerLine]), ",", fieldCount+1))
	return c, nil
}

// json reads a line, which may be empty.
func (c *contents) json(line int) (jsontree.Node, error) {
	if c.lines[line] == "" {
		return jsontree.Node{}, nil
	}
	node, err := jsontree.Parse(expand(c.lines[line]))
	if errors.Is(err, jsontree.ErrTooLarge) {
		return node, puzzle.TooLarge.Wrap(err)
	} else if err != nil {
		return node, errDamaged
	}
	return node, nil
}

func (c *contents) field(index int, label string) string {
	return strings.ReplaceAll(strings.TrimPrefix(c.header[index], label), "%2C", ",")
}

// sheetEscapes undo Penpa+'s own escapes in its rules, and then the markup that says nothing.
var (
	sheetEscapes = strings.NewReplacer("%2D", "\n", "%2E", "&", "%2F", "=")
	sheetMarkup  = strings.NewReplacer("<br>", "\n", "<br/>", "\n", "<p>", "\n", "</p>", "\n", "<li>", "\n", "</li>", "\n", "<ul>", "", "</ul>", "",
		"<b>", "", "</b>", "", "<i>", "", "</i>", "", "<u>", "", "</u>", "", "&nbsp;", " ", "&amp;", "&")
)

// sheet returns the rules in words.
func (c *contents) sheet() string {
	return sheetMarkup.Replace(sheetEscapes.Replace(c.field(rulesField, "")))
}

// hasPicture reports whether an image lies under or over the board. Its settings are stored even when there is none.
func (c *contents) hasPicture() bool {
	if c.header[pictureField] == "" {
		return false
	}
	settings, err := inflateJSON(c.header[pictureField])
	return err != nil || settings.Get("url").Text != ""
}

func inflateJSON(packed string) (jsontree.Node, error) {
	text, err := link.Inflate(packed)
	if err != nil {
		return jsontree.Node{}, err
	}
	return jsontree.Parse(text)
}

func (c *contents) canvas() (canvas, error) {
	if grid := c.header[gridField]; grid != "square" && grid != "sudoku" && grid != "kakuro" {
		return canvas{}, puzzle.Unsupported.Errorf("Inkling lacks grids of the sort %s", spelling.Quote(grid))
	}
	if strings.Join(c.header[turnField:turnField+3], ",") != "0,1,1" {
		return canvas{}, puzzle.Unsupported.Errorf("Inkling does not read a grid that is turned or mirrored")
	}
	node, err := c.json(marginsLine)
	width, widthErr := strconv.ParseInt(c.header[widthField], 10, 32)
	height, heightErr := strconv.ParseInt(c.header[heightField], 10, 32)
	var margins []int
	if errors.Join(err, widthErr, heightErr, jsontree.Decode(node, &margins)) != nil || len(margins) != 4 ||
		min(margins[0], margins[1], margins[2], margins[3]) < 0 || max(margins[0], margins[1], margins[2], margins[3]) > puzzle.MaxCells {
		return canvas{}, errDamaged
	}
	v := canvas{top: margins[0], bottom: margins[1], left: margins[2], right: margins[3]}
	v.width, v.height = int(width)-v.left-v.right, int(height)-v.top-v.bottom
	return v, puzzle.CheckSize(v.width, v.height)
}
