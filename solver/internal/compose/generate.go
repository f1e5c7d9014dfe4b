package compose

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Request says what to generate. The same request gives the same puzzle on every platform.
type Request struct {
	// Blank gives the genre, the size, the holes and the options. An option named after a kind of clue with no place
	// gives that clue's value. A size of 0 is the genre's usual.
	Blank    puzzle.Puzzle
	Seed     int64
	Level    int
	Symmetry Symmetry
	// Kinds are the kinds of clue to use, in place of the genre's usual ones.
	Kinds []string
}

// Generated is a unique puzzle with its solution. Both are nil if time ran out before there was one.
type Generated struct {
	Puzzle   *genre.Bound
	Solution *board.Answer
	// Label is empty if time ran out before the puzzle was rated.
	Score float64
	Label string
	// Complete is false if time ran out, or if the search for a clue to spare was too hard to finish.
	Complete bool
	// needsCases says that the rating stopped at a step that only a search would find.
	needsCases bool
}

// Limits of the generator.
const (
	// MaxCells is the largest board.
	MaxCells     = 2500
	usualSize    = 7
	mostAttempts = 200
	// mostDrafts is how many unique puzzles are made in search of a level of difficulty.
	mostDrafts = 8
	// fewDrafts is enough where none was asked for, since some genres have no puzzle that is easy enough.
	fewDrafts = 3
)

type generator struct {
	*editor
	Request
	random *rand.Rand
	// blank is the board with no rooms, and no clues but those that were asked for.
	blank *board.Board
	kinds []*board.ClueKind
	sites [][]site // by index of kinds
	rooms roomPlan
	plan  board.Advice
	// isCeiling says that Level was not asked for, so an easier puzzle will do, but not one that needs a search through cases.
	isCeiling bool
	// labels says that the last clue to be filled needed a label, so the next one likely does.
	labels bool
	// mirrored says that this attempt's answer has the symmetry too.
	mirrored bool
	// wary says that this attempt assumes nothing of how clues work: that a question mark asks nothing, which is
	// untrue of a liar, or that one clue can shut out a rival, which is untrue of a cipher's first letter.
	// It also makes rooms small, unless the definition says otherwise.
	wary    bool
	records [tactics]record
	// budget bounds the work on one solution, and patience the work on one attempt.
	budget, patience int64
	// latest is the newest unique draft, to be returned if time runs out.
	latest draft
	gaveUp error
}

// Generate makes a unique puzzle: it plants an answer, pins it with clues, and strips those that can go.
func Generate(request Request, meter *search.Meter) (result Generated, err error) {
	g, err := newGenerator(request, meter)
	if err != nil {
		return result, err
	}
	_, err = run(func() {
		for drafts := 0; drafts == 0 || drafts < mostDrafts && g.miss(result) > 0; drafts++ {
			made := g.tuned(g.uniqueDraft())
			if result.Puzzle == nil || g.miss(made) < g.miss(result) {
				result = made
			}
			if g.isCeiling && !result.needsCases && drafts+1 >= fewDrafts {
				break
			}
		}
	})
	if result.Puzzle != nil && g.gaveUp != nil {
		return result, nil
	}
	if err != nil {
		return Generated{}, err
	}
	if result.Puzzle == nil && g.latest.Bound != nil {
		_, err = run(func() { result = g.finished(g.latest) })
	}
	result.Complete = result.Complete && !meter.Out()
	return result, err
}

func newGenerator(request Request, meter *search.Meter) (*generator, error) {
	of, err := genre.Of(&request.Blank)
	if err != nil {
		return nil, err
	}
	g := &generator{editor: newEditor(of, meter), Request: request, random: rand.New(rand.NewPCG(uint64(request.Seed), 0))}
	if err := g.layOut(); err != nil {
		return nil, err
	}
	if err := g.chooseKinds(); err != nil {
		return nil, err
	}
	if multiple := of.Layout.Generate.Multiple; multiple > 1 && g.blank.CellCount()%multiple != 0 && !slices.ContainsFunc(g.kinds, blocks) {
		return nil, puzzle.Unsupported.Errorf("the %d×%d board has %d cells, but this genre needs a multiple of %d cells",
			g.blank.Width, g.blank.Height, g.blank.CellCount(), multiple)
	}
	g.chooseLevel()
	g.numbers = of.Layout.Generate.Numbers
	g.admits = func(b *genre.Bound) bool { return g.isWellSpread(b) && keepsRoomsWhole(b) }
	g.budget = int64(40_000 * g.blank.Size)
	g.patience = int64(8_000 * g.blank.Size * g.blank.Size)
	return g, nil
}

// layOut makes the blank board.
func (g *generator) layOut() (err error) {
	p := g.Blank
	if p.Width == 0 {
		p.Width = positiveOr(p.Height, positiveOr(g.genre.Layout.Generate.Size, usualSize))
	}
	if p.Height == 0 {
		p.Height = p.Width
	}
	p.Options = map[string]puzzle.Value{}
	uncounted := g.lenient.Layout.Draft()
	for name, value := range g.Blank.Options {
		p.Options[name] = value
	}
	for i, kind := range uncounted.Clues {
		if value, given := p.Options[kind.Kind]; given && kind.At == board.Nowhere {
			uncounted.Clues[i].Value = g.genre.Layout.Clues[i].Value
			p.Clues = append(p.Clues, puzzle.Clue{Kind: kind.Kind, Value: value})
			delete(p.Options, kind.Kind)
		}
	}
	if g.blank, err = board.New(uncounted, &p); err != nil {
		return err
	}
	if g.blank.Size > MaxCells {
		return puzzle.TooLarge.Errorf("the board is %d×%d; the generator's limit is %d cells", p.Width, p.Height, MaxCells)
	}
	if g.Symmetry == Diagonal && p.Width != p.Height {
		return puzzle.BadInput.Errorf("the board is %d×%d, but diagonal symmetry needs a square", p.Width, p.Height)
	}
	return nil
}

func (g *generator) chooseKinds() error {
	layout := &g.genre.Layout
	chosen := layout.Generate.Clues
	if len(g.Kinds) > 0 {
		chosen = nil
	}
	for _, name := range g.Kinds {
		index := spelling.Index(name, layout.Kinds())
		if index < 0 {
			return puzzle.BadInput.Errorf("clues: %s", spelling.Unknown("kind of clue", name, layout.Kinds()))
		}
		chosen = append(chosen, board.Kind(layout.Clues[index].Kind))
	}
	for i := range layout.Clues {
		if kind := &layout.Clues[i]; len(chosen) == 0 || isCounted(kind) || slices.Contains(chosen, board.Kind(kind.Kind)) {
			g.kinds = append(g.kinds, kind)
		}
	}
	g.sites = make([][]site, len(g.kinds))
	return nil
}

func blocks(kind *board.ClueKind) bool { return kind.Blocks }

// keepsRoomsWhole reports whether no black cells cut a room in two. Other editors would see two rooms there.
func keepsRoomsWhole(b *genre.Bound) bool {
	if b.Layout.Regions != "rooms" || !slices.ContainsFunc(b.Clues, func(clue board.Clue) bool { return clue.Type.Blocks && clue.Type.Draw == "" }) {
		return true
	}
	seen := make([]bool, len(b.Rooms))
	for _, part := range b.Components(func(cell int) bool { return !b.Blocked(cell) }, func(x, y int) bool { return b.RoomOf[x] == b.RoomOf[y] }) {
		if seen[b.RoomOf[part[0]]] {
			return false
		}
		seen[b.RoomOf[part[0]]] = true
	}
	return true
}

// uniqueDraft makes attempts until one succeeds, and halts when they are used up.
func (g *generator) uniqueDraft() draft {
	planted := false
	for attempt, limit := 0, g.work+12*g.patience+400_000_000; attempt < mostAttempts && g.work < limit; attempt++ {
		if g.plan = g.planFor(attempt); g.Symmetry != Asymmetric {
			g.plan, g.mirrored = g.planFor(attempt/2), attempt%2 == 1
		}
		g.rooms = planRooms(g.blank, g.wary)
		if d := g.plant(); d.Bound != nil {
			if planted, d = true, g.pin(d); d.Bound != nil {
				return g.tidied(g.thinned(d))
			}
		}
	}
	lack := "a solution"
	if planted {
		lack = "just one solution"
	}
	g.gaveUp = puzzle.Unsupported.Errorf("the generator found no %d×%d puzzle with %s; try another size, seed or options, or no symmetry",
		g.blank.Width, g.blank.Height, lack)
	panic(halt{g.gaveUp})
}

// finished puts the clues in reading order, and has the genre itself read the puzzle and its solution.
func (g *generator) finished(d draft) Generated {
	clues, kinds := make([]puzzle.Clue, len(d.Clues)), g.genre.Layout.Kinds()
	for i := range d.Clues {
		if clues[i] = d.Clues[i].Clue; d.Clues[i].Type.At == board.InRoom {
			open := slices.IndexFunc(d.Clues[i].Cells, func(cell int) bool { return !d.Blocked(cell) })
			clues[i].At = []puzzle.Cell{d.Name(d.Clues[i].Cells[max(open, 0)])}
		}
	}
	sorted := make([]puzzle.Clue, len(clues))
	for i, index := range ranked(len(clues), func(i int) int {
		if len(clues[i].At) == 0 {
			return 0
		}
		return 1 + (clues[i].At[0].Row*(d.Width+2)+clues[i].At[0].Col)*len(kinds) + slices.Index(kinds, clues[i].Kind)
	}) {
		sorted[i] = clues[index]
	}
	p := d.Puzzle.WithClues(sorted)
	if len(p.Options) == 0 {
		p.Options = nil
	}
	b, err := g.genre.Bind(p)
	if err != nil || !b.Accepts(carried(d.answer, b)) {
		panic(halt{puzzle.Internal.Errorf("the generator made a puzzle that its genre refuses (%v); please report the request", err)})
	}
	return Generated{Puzzle: b, Solution: carried(d.answer, b)}
}
