package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The forms of output that only generate has.
const (
	asLinks   = "link"
	asResults = "jsonl"
	asBooklet = "booklet"
)

// generation is the generate command's flags.
type generation struct {
	pack
	genre, size, difficulty string
	marks                   string
	// start reads the draft, and holds the flags that say how.
	start             batch
	draft             string
	options, holes    []string
	timeout           duration
	to, output, title string
	json              bool
}

func generateCommand() *cobra.Command {
	g := &generation{}
	cmd := &cobra.Command{
		Use:   "generate [genre or definition file]",
		Short: "Make a puzzle with one solution, finish a draft, or make a pack of levels",
		Example: "  inkling generate slitherlink --size 7 --seed 3 --symmetry rotational\n" +
			"  inkling generate --start heart.txt --add-clues -o heart.png\n" +
			"  inkling generate sudoku --technique X-wing --forbid what-if\n" +
			"  inkling generate islands --count 50 --size 5..12 -o levels.jsonl\n" +
			"  inkling generate sudoku --count 12 --difficulty easy..hard -o booklet.html",
		Args: cobra.MaximumNArgs(1), RunE: g.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&g.genre, "genre", "g", "", "the genre, if it is not the argument")
	flags.StringVar(&g.draft, "start", "", "a draft to finish, as a puzzle or a file; its clues and rooms stay, and each ? gets a value")
	flags.BoolVar(&g.base.AddClues, "add-clues", false, "let the draft gain clues where its own cannot make it unique")
	flags.StringToStringVar(&g.start.parse.Assign, "assign", nil, "say what an unexplained drawing in the draft's link is, as `id=choice`")
	flags.BoolVar(&g.start.parse.StandardRules, "standard-rules", false, "read the draft without the rules that it gives in words")
	flags.StringVarP(&g.marks, "marks", "m", noMarks, `what the solution must hold, as JSON or a file; "input" for the marks that the draft carries`)
	flags.StringVar(&g.base.Technique, "technique", "", "a technique that the solve must use, such as X-wing")
	flags.StringSliceVar(&g.base.Forbid, "forbid", nil, "techniques that it must not use, such as what-if")
	flags.StringVarP(&g.size, "size", "s", "", "the board, as 7 or 10x6 (width first), or a range for a pack, as 5..12")
	flags.IntVar(&g.base.Width, "width", 0, "the board's width, in place of --size")
	flags.IntVar(&g.base.Height, "height", 0, "the board's height, in place of --size")
	flags.StringSliceVar(&g.holes, "holes", nil, "the cells that the board lacks, as r1c1,r1c7")
	flags.Int64Var(&g.base.Seed, "seed", 0, "the same seed and flags give the same puzzles")
	flags.StringVarP(&g.difficulty, "difficulty", "d", "", "easy, medium, hard or expert, or a range (default: the genre's limit, or else no clue to spare; easy..hard for a pack)")
	flags.StringVar(&g.base.Symmetry, "symmetry", "", "pair off the clues: rotational, mirror, flip, diagonal or antidiagonal")
	flags.StringArrayVar(&g.options, "option", nil, "a puzzle's option, as full=true or islands=[4,3,3]; may be repeated")
	flags.StringSliceVar(&g.base.Clues, "clues", nil, "the kinds of clue to use, in place of the genre's usual ones")
	flags.IntVarP(&g.count, "count", "n", 1, "how many levels to make")
	flags.IntVarP(&g.jobs, "jobs", "j", 0, "levels to work on at once (default: one for each core)")
	flags.VarP(&g.timeout, "timeout", "t", "time for each level, as 2s or in milliseconds (default none)")
	flags.StringVar(&g.to, "to", "", "the output: "+strings.Join(outputNames(), ", ")+" (default: by the file's name, or link)")
	flags.BoolVar(&g.json, "json", false, "print each result as one line of JSON, as --to jsonl does")
	flags.StringVarP(&g.output, "output", "o", "", "write to this file, whole or not at all")
	flags.StringVar(&g.title, "title", "", "a booklet's title (default: the genre's name)")
	return cmd
}

func outputNames() []string {
	return append([]string{asLinks, asResults, asBooklet}, formatNames()...)
}

func (g *generation) run(cmd *cobra.Command, args []string) error {
	if err := errors.Join(g.readGenre(args), g.readRanges(), g.readOptions(), g.readHoles(), g.readOutput()); err != nil {
		return err
	}
	if err := g.readStart(cmd); err != nil {
		return err
	}
	g.base.Timeout = time.Duration(g.timeout)
	var levels []level
	var shortfall error
	err := writeOutput(cmd, g.output, func(out io.Writer) error {
		if levels, shortfall = g.make(cmd.Context(), cmd.ErrOrStderr()); len(levels) == 0 {
			return shortfall // Leave an older file as it was.
		}
		return g.write(out, levels)
	})
	if err != nil && len(levels) > 1 && !errors.Is(err, syscall.EPIPE) {
		return g.rescue(levels, err)
	}
	if err == nil && shortfall != nil {
		cmd.PrintErrf("inkling: %d of %d levels were made\n", len(levels), g.count)
		err = shortfall
	}
	if errors.Is(err, errOutOfTime) || errors.Is(err, errNoTechniques) {
		cmd.PrintErrln("inkling:", err)
		return statusUnknown
	}
	return err
}

// rescue keeps a pack that could not be written as it was asked for, since it may have taken hours.
func (g *generation) rescue(levels []level, cause error) error {
	file, err := os.CreateTemp("", "inkling-levels-*.jsonl")
	if err != nil {
		return cause
	}
	if g.to = asResults; errors.Join(g.write(file, levels), file.Close()) != nil {
		return cause
	}
	return fmt.Errorf("%w; the %d levels are kept in %s", cause, len(levels), file.Name())
}

// readGenre takes a genre's name, or a definition as JSON or in a file.
func (g *generation) readGenre(args []string) (err error) {
	name := g.genre
	if len(args) > 0 {
		name = args[0]
	}
	switch {
	case name == "" && g.draft != "":
	case name == "" || len(args) > 0 && g.genre != "":
		return errors.New("name one genre, as in: inkling generate nurikabe")
	case isDefinition(name):
		g.base.Definition, err = readJSON(name)
		err = cmp.Or(err, refuseToReplace(g.output, name))
	default:
		g.base.Genre = name
	}
	return err
}

// readStart reads the draft and the marks.
func (g *generation) readStart(cmd *cobra.Command) (err error) {
	if g.base.Marks, err = readMarks(g.marks); err != nil {
		return fmt.Errorf("--marks: %w", err)
	}
	if g.draft == "" {
		if g.base.AddClues || g.marks == inputMarks {
			return errors.New("--add-clues and --marks input are about a draft; give one with --start")
		}
		return refuseToReplace(g.output, g.marks)
	}
	g.start.output, g.start.marks = g.output, g.marks
	g.start.parse.Genre, g.start.parse.Draft = g.base.Genre+g.base.Definition, true
	drafts, err := g.start.parseAll(cmd, []string{g.draft})
	if err != nil {
		return err
	}
	if len(drafts) != 1 {
		return fmt.Errorf("--start: expected one draft, but there are %d", len(drafts))
	}
	if g.base.Start = drafts[0].Puzzle; g.marks == inputMarks {
		g.base.Marks = drafts[0].Marks
	}
	return nil
}

func (g *generation) readOptions() error {
	for _, option := range g.options {
		name, text, hasValue := strings.Cut(option, "=")
		value := puzzle.Bool(true)
		if hasValue {
			if err := value.UnmarshalJSON([]byte(text)); err != nil {
				return fmt.Errorf("--option %s: expected true, false, a number or a list such as [4,3,3]", spelling.Quote(option))
			}
		}
		if g.base.Options == nil {
			g.base.Options = map[string]puzzle.Value{}
		}
		g.base.Options[name] = value
	}
	return nil
}

func (g *generation) readHoles() error {
	for _, name := range g.holes {
		place, err := puzzle.ParsePlace(name)
		if err != nil || !place.IsCell() {
			return fmt.Errorf("--holes %s: expected a cell such as r2c3", spelling.Quote(name))
		}
		g.base.Holes = append(g.base.Holes, place.From)
	}
	return nil
}

func (g *generation) readOutput() error {
	kind, err := kindOfFile(g.output, kindJSON, kindHTML, kindSVG, kindPNG, kindPzprv3)
	if err != nil {
		return err
	}
	if g.json {
		g.to = asResults
	}
	name := cmp.Or(g.to, map[string]string{kindJSON: asResults, kindHTML: asBooklet}[kind], kind, asLinks)
	index := spelling.Index(name, outputNames())
	if index < 0 {
		return errors.New("--to: " + spelling.Unknown("output", name, outputNames()))
	}
	g.to = outputNames()[index]
	return checkKind(kind, kindOfFormat(g.to), g.count)
}

func (g *generation) write(out io.Writer, levels []level) error {
	if g.to == asBooklet {
		return g.writeBooklet(out, levels)
	}
	for _, l := range levels {
		text, err := g.spell(l)
		if err != nil {
			return err
		}
		if g.to == kindPNG {
			return writePNG(out, text)
		}
		if _, err := fmt.Fprintln(out, text); err != nil {
			return err
		}
	}
	return nil
}

func (g *generation) writeBooklet(out io.Writer, levels []level) error {
	plates := make([]solver.Plate, len(levels))
	for i, l := range levels {
		plates[i] = solver.Plate{Puzzle: l.Puzzle, Solution: l.Solution, Difficulty: l.Difficulty.Label}
	}
	// The levels that are done are written even after Ctrl-C.
	page, err := solver.Booklet(context.Background(), plates, solver.BookletOptions{Title: g.title})
	_, writeErr := io.WriteString(out, page)
	return cmp.Or(err, writeErr)
}

func (g *generation) spell(l level) (string, error) {
	switch g.to {
	case asResults:
		return jsontree.Text(l), nil
	case asLinks:
		return linkTo(l.Puzzle)
	}
	return formatted(l.Puzzle, g.to, puzzle.Marks{})
}

// linkTo prefers the editors' links, which are known more widely. Inkling's own holds any puzzle.
func linkTo(p *puzzle.Puzzle) (string, error) {
	for _, name := range []string{"pzpr", "sudokupad"} {
		if link, err := solver.Format(p, name, solver.FormatOptions{}); err == nil {
			return link, nil
		}
	}
	return solver.Format(p, "share", solver.FormatOptions{})
}
