package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Request says what to generate. The same request gives the same puzzle on every platform.
type Request struct {
	// Blank gives the genre, the size, the holes and the options, and any clues and rooms that must stay. An option named
	// after a kind of clue with no place gives that clue's value. A size of 0 is the genre's usual.
	Blank puzzle.Puzzle
	// AddsNothing says that the generator may only choose values for the question marks of Blank.
	AddsNothing bool
	// Marks are what the solution must hold.
	Marks puzzle.Marks
	// Persists says that the call has a time limit, and tries for the Level until then.
	Persists bool
	Seed     int64
	Level    int
	Symmetry Symmetry
	// Kinds are the kinds of clue to use, in place of the genre's usual ones.
	Kinds []string
	// Needs is a technique that the walk must use, if not empty, and Forbids are those that it must not.
	Needs   string
	Forbids []string
}

// Generated is a unique puzzle with its solution. Both are nil if time ran out before there was one.
type Generated struct {
	Puzzle   *genre.Bound
	Solution *board.Answer
	// Label is empty if time ran out before the puzzle was rated.
	Score      float64
	Label      string
	Techniques []string
	// Complete is false if time ran out, the techniques are not as asked, or the search for a clue to spare was too hard to finish.
	Complete bool
	// isBarred says that the walk took a forbidden step, or under a ceiling, one that only a search would find.
	isBarred bool
}

// Limits of the generator.
const (
	// MaxCells is the largest board.
	MaxCells     = 2500
	usualSize    = 7
	mostAttempts = 200
	// mostBlank is how many of them may be turned down for an answer with no mark.
	mostBlank = 6
	// mostDrafts is how many unique puzzles are made in search of a level of difficulty.
	mostDrafts = 8
	// manyDrafts is as many for a technique, which is rarer.
	manyDrafts = 100
	// fewDrafts is enough where none was asked for, since some genres have no puzzle that is easy enough.
	fewDrafts = 3
)

// Generate makes a unique puzzle: it plants an answer, pins it with clues, and strips those that can go.
func Generate(request Request, meter *search.Meter) (result Generated, err error) {
	g, err := prepare(request, meter)
	if err != nil {
		return result, err
	}
	_, err = run(func() {
		for drafts := 0; drafts == 0 || g.miss(result) > 0 && g.wantsDraft(drafts, result); drafts++ {
			made := g.tuned(g.uniqueDraft())
			if result.Puzzle == nil || g.miss(made) < g.miss(result) {
				result = made
			}
		}
	})
	result.Complete = result.Complete && g.hasTechniques(result)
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

func prepare(request Request, meter *search.Meter) (*generator, error) {
	of, err := genre.Of(&request.Blank)
	if err != nil {
		return nil, err
	}
	start, err := layOut(of, request)
	if err != nil {
		return nil, err
	}
	g := newGenerator(newEditor(of, meter), start, request)
	if g.marks, err = start.ReadMarks(request.Marks); err != nil {
		return nil, err
	}
	if err := g.chooseKinds(); err != nil {
		return nil, err
	}
	if multiple := of.Layout.Generate.Multiple; multiple > 1 && !g.isFinishing() && start.CellCount()%multiple != 0 && !slices.ContainsFunc(g.kinds, blocks) {
		return nil, puzzle.Unsupported.Errorf("the %d×%d board has %d cells, but this genre needs a multiple of %d cells",
			start.Width, start.Height, start.CellCount(), multiple)
	}
	g.numbers, g.symmetries = of.Layout.Generate.Numbers, []Symmetry{g.Symmetry}
	g.drawsRooms = of.Layout.Regions == "rooms" && !g.AddsNothing && len(start.Puzzle.Regions)+len(start.Puzzle.Walls) == 0 &&
		!slices.ContainsFunc(start.Clues, func(clue board.Clue) bool { return clue.Type.At == board.InRoom })
	g.admits = func(b *genre.Bound) bool {
		return (g.isFinishing() || g.isWellSpread(b) && g.isInStyle(b, g.style...) && (!g.drawsRooms || keepsRoomsWhole(b))) &&
			!slices.ContainsFunc(g.marks, func(mark board.Mark) bool { return b.Choices(mark.Slot) == 0 })
	}
	g.keepStart()
	if err := g.chooseTechniques(); err != nil {
		return nil, err
	}
	g.chooseLevel()
	if g.AddsNothing && !g.isBalanced(&genre.Bound{Board: start}) {
		return nil, puzzle.BadInput.Errorf("symmetry: the draft's clues lack it; let the generator add clues, or ask for none")
	}
	return g, nil
}

// layOut makes the board to start from.
func layOut(of *genre.Genre, request Request) (*board.Board, error) {
	p := request.Blank
	if p.Width == 0 {
		p.Width = positiveOr(p.Height, positiveOr(of.Layout.Generate.Size, usualSize))
	}
	if p.Height == 0 {
		p.Height = p.Width
	}
	p.Options = map[string]puzzle.Value{}
	for name, value := range request.Blank.Options {
		p.Options[name] = value
	}
	layout := of.Layout.Draft()
	for i, kind := range of.Layout.Clues {
		if value, given := p.Options[kind.Kind]; given && kind.At == board.Nowhere {
			p.Clues = append(slices.Clip(p.Clues), puzzle.Clue{Kind: kind.Kind, Value: value})
			delete(p.Options, kind.Kind)
		}
		if request.AddsNothing {
			layout.Clues[i].Count = kind.Count
		}
	}
	start, err := board.New(layout, &p)
	switch {
	case err != nil:
		return nil, err
	case start.Size > MaxCells:
		return nil, puzzle.TooLarge.Errorf("the board is %d×%d; the generator's limit is %d cells", p.Width, p.Height, MaxCells)
	case request.Symmetry == Quarter:
		return nil, puzzle.Unsupported.Errorf("symmetry: only strip keeps a quarter turn; ask for rotational")
	}
	return start, request.Symmetry.check(start)
}

func (g *generator) chooseKinds() error {
	var chosen []string
	names := g.genre.Layout.Kinds()
	for _, name := range g.Kinds {
		index := spelling.Index(name, names)
		if index < 0 {
			return puzzle.BadInput.Errorf("clues: %s", spelling.Unknown("kind of clue", name, names))
		}
		chosen = append(chosen, names[index])
	}
	g.use(func(kind *board.ClueKind) bool {
		return !g.AddsNothing && (isCounted(kind) || slices.Contains(chosen, kind.Kind) || chosen == nil && g.isUsual(kind))
	})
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
	planted, attempts := false, mostAttempts
	if g.hasNoChoice() {
		attempts, g.budget = 1, engine.Unlimited/64 // There is only a verdict to find.
	}
	g.holdStyle(&genre.Bound{Board: g.start, Genre: g.genre})
	for attempt, limit := 0, g.work+12*g.patience+400_000_000; attempt < attempts && g.work < limit; attempt++ {
		if g.plan = g.planFor(attempt); g.Symmetry != Asymmetric && !g.isFinishing() {
			g.plan, g.mirrored = g.planFor(attempt/2), attempt%2 == 1
		}
		g.rooms = planRooms(g.start, g.wary)
		if d := g.plant(); d.Bound != nil {
			mayBeBlank := g.isFinishing() || attempt >= min(mostBlank, attempts-1)
			if planted, d = true, g.pinned(d, attempt); d.Bound != nil && (mayBeBlank || fullness(d.answer) > 0) {
				return g.tidied(g.thinned(d))
			}
		}
	}
	lack, advice := "a solution", "try another size, seed or options, or no symmetry"
	if planted {
		lack = "just one solution"
	}
	if g.AddsNothing {
		advice = "change the draft, or let the generator add clues"
	} else if len(g.marks) > 0 || g.isFinishing() {
		advice = "try another seed, or ask for fewer marks or clues"
	}
	g.gaveUp = puzzle.Unsupported.Errorf("the generator found no %d×%d puzzle with %s; %s", g.start.Width, g.start.Height, lack, advice)
	panic(halt{g.gaveUp})
}

// finished puts the new clues in reading order, and has the genre itself read the puzzle and its solution.
func (g *generator) finished(d draft) Generated {
	clues, kinds := make([]puzzle.Clue, len(d.Clues)), g.genre.Layout.Kinds()
	for i := range d.Clues {
		if clues[i] = d.Clues[i].Clue; d.Clues[i].Type.At == board.InRoom && !g.isKept(i) {
			open := slices.IndexFunc(d.Clues[i].Cells, func(cell int) bool { return !d.Blocked(cell) })
			clues[i].At = []puzzle.Cell{d.Name(d.Clues[i].Cells[max(open, 0)])}
		}
	}
	sorted := make([]puzzle.Clue, len(clues))
	for i, index := range ranked(len(clues), func(i int) int {
		if len(clues[i].At) == 0 || g.isKept(i) {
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
