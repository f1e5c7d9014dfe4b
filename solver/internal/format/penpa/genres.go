package penpa

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// genres are those whose whole puzzle a drawing can give, unlike one that has a count of stars or a fleet.
// Each has its tag in Penpa+ after an equals sign, with _ for a space, if that is not its id.
const genres = ` akichi aqre aquapelago aquarium araf ayeheya=ayeheya_(ekawayeh) balance=balanceloop canal=canal_view castle=castlewall cave
cbanana=choco_banana chainedb=chained_block chocona circlesquare cocktail compass coral country=country_road creek
dbchoco=double_choco detour dominion doppelblock doubleback=double_back fillomino fivecells fourcells geradeweg
gokigen=slant_(gokigen) hashikake=hashiwokakero_(hashi/bridges) heteromino heyawake hitori icebarn koburin kropki kurodoko kurotto
lightup=akari lits mashu=masyu midloop mines=minesweeper moonsun=moon_or_sun nanro nonogram norinori norinuri nothree
numlin=numberlink nurikabe nurimaze nurimisaki pentominous pentopia putteria ringring=ring-ring ripple=ripple_effect roma
shakashaka shikaku shimaguni=shimaguni_(islands) simpleloop=simple_loop skyscrapers slither=slitherlink snake squarejam stostone
sudoku=classic suguru sukoro tapa tapaloop=tapalikeloop tasquare tatamibari tentaisho=spiralgalaxies tents tetrochain tetrominous
yajikazu=yajikazu_(yajisan-kazusan) yajilin yajilin-regions=regional_yajilin yinyang=yin-yang`

// tagOf returns a genre's tag, or "" if it is none of genres.
func tagOf(id string) string {
	for entry := range strings.FieldsSeq(genres) {
		if own, tag, differs := strings.Cut(entry, "="); own == id && differs {
			return strings.ReplaceAll(tag, "_", " ")
		} else if own == id {
			return id
		}
	}
	return ""
}

// genreOf returns the genre that a tag stands for, or else the tag.
func genreOf(tag string) string {
	if slices.Contains([]string{"irregular", "arrow", "thermo", "evenodd", "killer"}, tag) {
		return "sudoku"
	}
	for entry := range strings.FieldsSeq(genres) {
		if id, own, _ := strings.Cut(entry, "="); spelling.Fold(own) == spelling.Fold(tag) {
			return id
		}
	}
	return tag
}

// editorTags only change how Penpa+ behaves.
var editorTags = []string{"", "noconflict", "non-alphanumeric"}

// findGenre takes the caller's genre or else the first tag's. A tag for anything else is a rule that we lack.
func (r *reader) findGenre(tags []string, request document.Request) (err error) {
	tags = slices.DeleteFunc(tags, func(tag string) bool { return slices.Contains(editorTags, tag) })
	name := request.Genre
	if name == "" && len(tags) == 0 {
		return puzzle.BadInput.Errorf("it holds a drawing, and no tag gives its genre; say which genre it is")
	}
	if name == "" {
		name = genreOf(tags[0])
	}
	if r.Puzzle.Genre, r.layout, err = request.Layout(name); err != nil {
		return err
	}
	// What was written of a genre with givens is read back with that layout, which has no id.
	if r.Puzzle.Genre == "" && slices.ContainsFunc(r.layout.Clues, func(kind board.ClueKind) bool { return strings.HasPrefix(kind.Kind, givenPrefix) }) && request.Genre == "" {
		r.Puzzle.Genre = name
		return nil
	}
	if !Draws(r.Puzzle.Genre) {
		return puzzle.Unsupported.Errorf("Inkling cannot read the genre %s from a drawing", spelling.Quote(name))
	}
	for _, tag := range tags {
		switch id, _, _ := request.Layout(genreOf(tag)); {
		case id == r.Puzzle.Genre:
		case request.StandardRules:
			r.warn("the rule of the tag %s is left out", spelling.Quote(tag))
		default:
			return puzzle.Unsupported.Errorf("its tag %s is no part of %s; ask for the standard rules to read the puzzle without it",
				spelling.Quote(tag), r.Puzzle.Genre)
		}
	}
	return nil
}

// respell turns the other ways in which a genre's clues are drawn into the way of its definition.
func respell(genre string, seen look) look {
	switch text := slices.Index([]string{"+", "-", "|"}, seen.text); {
	case genre == "tatamibari" && text >= 0:
		seen.text, seen.figure = "", [...]string{"plus", "across", "upright"}[text]
	case genre == "putteria" && seen.figure == "" && (seen.text == "?" || seen.text == "" && isDark(seen.fill)):
		return look{figure: "cross"}
	case genre == "yajilin" && seen == look{fill: "grey"}:
		seen.text = "?"
	}
	return seen
}

// isKnownByLook leaves out the clues whose look says too little: a number beside a Sudoku may be a sum of many sorts.
func isKnownByLook(genre string, kind *board.ClueKind) bool {
	return (genre != "sudoku" || kind.At != board.Outside && !strings.HasSuffix(kind.Kind, "index")) && !strings.HasPrefix(kind.Kind, givenPrefix)
}

// doubtsQuestionMark reports whether some setters use a question mark in a genre for a cell that has no number at all.
func doubtsQuestionMark(genre string) bool { return genre == "ripple" }

// pentominoes are the pieces of a Pentopia, which Penpa+ does not draw.
const pentominoes = "..#/###/.#. #/#/#/#/# .#/.#/.#/## .#/.#/##/#. .#/##/## ..#/###/..# ##/.#/## ..#/..#/### ..#/.##/##. .#./###/.#. .#/.#/##/.# ..#/###/#.."

// Draws reports whether links of this genre are read and written.
func Draws(id string) bool { return tagOf(id) != "" }
