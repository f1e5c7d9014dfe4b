package pzprxs_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/known"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/format"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// comparison shows one genre's answers to both sides, and keeps the tally.
type comparison struct {
	t     *testing.T
	peer  *checker
	genre *genre.Genre
	known []known.Difference

	seen              map[string]bool
	compared, excused int
	verdicts          map[verdicts]int
	inForce           map[*genre.Rule]bool
	// brokenAlone counts the answers that break each rule and no other.
	brokenAlone map[string]int
	// accepted are the boards that either side accepts, without a known reason for the other to refuse.
	accepted    []answered
	differences map[string]*difference
}

type verdicts struct{ ours, theirs bool }

type answered struct {
	*genre.Bound
	answer *board.Answer
}

// difference is the smallest board on which the sides differ in one way.
type difference struct {
	answered
	count int
	texts string
}

func newComparison(t *testing.T, peer *checker, g *genre.Genre) *comparison {
	t.Helper()
	return &comparison{
		t: t, peer: peer, genre: g, known: known.Differences(t, g.ID),
		seen: map[string]bool{}, verdicts: map[verdicts]int{}, inForce: map[*genre.Rule]bool{},
		brokenAlone: map[string]int{}, differences: map[string]*difference{},
	}
}

// write returns "" if the format cannot hold the puzzle, or the answer if there is one.
func write(formatName string, b *genre.Bound, a *board.Answer) string {
	var marks puzzle.Marks
	if a != nil {
		marks = b.WriteAnswer(a)
	}
	text, _ := format.Write(formatName, b.Board, marks, "")
	return text
}

func (c *comparison) compare(b *genre.Bound, answers ...*board.Answer) {
	var files []string
	var fresh, solutions []*board.Answer
	for _, a := range answers {
		if file, err := pzpr.WriteFile(b.Puzzle, b.WriteAnswer(a)); err == nil && !c.seen[file] {
			c.seen[file] = true
			files, fresh = append(files, file), append(fresh, a)
		}
	}
	if files == nil {
		return
	}
	for _, r := range b.Rules {
		c.inForce[r] = true
	}
	for i, theirs := range c.peer.read(c.t, b.Puzzle, request{Texts: files}) {
		if c.judge(answered{b, fresh[i]}, files[i], theirs) {
			solutions = append(solutions, fresh[i])
		}
	}
	if solutions != nil {
		c.compareSearch(b, solutions)
		c.compareLink(b)
	}
}

// finding is what each side finds wrong with an answer: our rules that it breaks, and pzprxs's fault codes.
type finding struct{ broken, faults []string }

func (f finding) verdicts() verdicts { return verdicts{len(f.broken) == 0, len(f.faults) == 0} }

func (f finding) differs() bool { return f.verdicts().ours != f.verdicts().theirs }

// refusal says which side alone refuses, and why.
func (f finding) refusal() (sort string, reasons []string) {
	if len(f.broken) > 0 {
		return known.WeRefuse, f.broken
	}
	return known.TheyRefuse, f.faults
}

func (c *comparison) find(shown answered, theirs reading) (f finding) {
	for _, breach := range shown.Breaches(filled(shown.answer)) {
		f.broken = append(f.broken, breach.Rule.ID)
	}
	f.broken = slices.Compact(f.broken)
	f.faults = slices.DeleteFunc(theirs.Faults, func(fault string) bool { return isKnown(c.known, shown, known.PassOver, fault) })
	return f
}

// judge reports whether both sides accept an answer.
func (c *comparison) judge(shown answered, file string, theirs reading) bool {
	if theirs.Error != "" {
		c.differ("pzprxs cannot open the file ("+theirs.Error+")", shown, file)
		return false
	}
	f := c.find(shown, theirs)
	if f.differs() {
		// The whole writer is slower, since it reads back what it wrote.
		file = write("pzprv3", shown.Bound, shown.answer)
		if !c.holdsAnswer(shown, file, f) {
			return false
		}
		if sort, reasons := f.refusal(); isKnown(c.known, shown, sort, reasons...) {
			c.count(f)
			c.excused++
			return false
		}
		f = c.find(shown, c.peer.read(c.t, shown.Puzzle, request{Texts: []string{file}, IsFresh: true})[0])
	}
	if sort, reasons := f.refusal(); f.differs() {
		c.differ(sort+" "+strings.Join(reasons, " and "), shown, file)
	}
	c.count(f)
	said := f.verdicts()
	if said.ours || said.theirs {
		c.accepted = append(c.accepted, shown)
	}
	return said.ours && said.theirs
}

func (c *comparison) count(f finding) {
	c.compared++
	c.verdicts[f.verdicts()]++
	if len(f.broken) == 1 {
		c.brokenAlone[f.broken[0]]++
	}
}

// holdsAnswer reports whether the file showed pzprxs this very answer. It may lose a mark, or imply one, as a Fillomino's
// 1 implies its borders.
func (c *comparison) holdsAnswer(shown answered, file string, f finding) bool {
	isWhole := file != ""
	if !f.verdicts().ours {
		return isWhole && !verifies(file)
	}
	if !isWhole && !isKnown(c.known, shown, known.FileLoses, "") {
		c.differ(known.FileLoses, shown, file)
	}
	return isWhole
}

func verifies(file string) bool {
	parsed, err := solver.Parse(file, solver.ParseOptions{})
	if err != nil {
		return false
	}
	verified, err := solver.Verify(parsed.Puzzle, parsed.Marks)
	return err == nil && verified.Solved
}

// compareSearch requires the engine to allow what both checkers accept, since a false "unique" would come from there.
func (c *comparison) compareSearch(b *genre.Bound, solutions []*board.Answer) {
	m, err := b.Model(model.Options{})
	require.NoError(c.t, err)
	defer m.Engine.Release()
	for _, a := range solutions {
		if m.Engine.Solve(m.Lits(a)...) != engine.Satisfied {
			c.differ("only Inkling's search refuses", answered{b, a}, write("pzprv3", b, a))
		}
	}
}

// compareLink requires pzprxs to find the same puzzle in our link as in our file.
func (c *comparison) compareLink(b *genre.Bound) {
	link := write("pzpr", b, nil)
	if link == "" || c.seen[link] {
		return
	}
	c.seen[link] = true
	read := c.peer.read(c.t, b.Puzzle, request{Texts: []string{link, write("pzprv3", b, nil)}, WantsLinks: true})
	if read[0].Link == read[1].Link && read[0].Error == "" {
		return
	}
	if isKnown(c.known, answered{b, nil}, known.LinkDiffers, "") {
		c.excused++
		return
	}
	c.differ(known.LinkDiffers, answered{b, nil}, fmt.Sprintf("our link is %s, which pzprxs reads as %s; it reads our file as %s",
		link, cmp.Or(read[0].Error, read[0].Link), cmp.Or(read[1].Error, read[1].Link)))
}

func (c *comparison) differ(how string, shown answered, texts string) {
	weight := func(a answered) int { return a.Size + len(a.Clues) + len(a.Puzzle.Walls) + len(a.Puzzle.Options) }
	d := c.differences[how]
	if d == nil {
		d = &difference{}
		c.differences[how] = d
	}
	if d.count++; d.count == 1 || weight(shown) < weight(d.answered) {
		d.answered, d.texts = shown, texts
	}
}

// reportDifferences pictures those with the fewest faults, and only names the rest.
func (c *comparison) reportDifferences() {
	const mostPictures = 4
	sorts := slices.Sorted(maps.Keys(c.differences))
	slices.SortStableFunc(sorts, func(x, y string) int { return strings.Count(x, " and ") - strings.Count(y, " and ") })
	for i, how := range sorts {
		d := c.differences[how]
		if i < mostPictures {
			c.t.Errorf("%s (%d boards), as in\n%s%s", how, d.count, write("text", d.Bound, d.answer), strings.ReplaceAll(d.texts, "\n", "/"))
		} else {
			c.t.Errorf("%s (%d boards)", how, d.count)
		}
	}
}
