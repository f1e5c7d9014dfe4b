package board

// watch counts the steps taken in reading answers, so that a long reading can be stopped.
type watch struct {
	poll  func() bool
	spent int
}

// Stopped is the panic that ends the reading of an answer on a watched board.
type Stopped struct{}

// Watched returns the same board for one goroutine, on which Spend now and then asks poll whether to go on.
func (b *Board) Watched(poll func() bool) *Board {
	watched := *b
	watched.watch = &watch{poll: poll}
	return &watched
}

// Spend accounts for steps of reading an answer. Once poll has said to stop, it panics with Stopped.
func (b *Board) Spend(steps int) {
	if b.watch != nil {
		b.watch.spend(steps)
	}
}

//go:noinline
func (w *watch) spend(steps int) {
	const stepsBetweenLooks = 1 << 16
	if w.spent += steps; w.spent < stepsBetweenLooks {
		return
	}
	if !w.poll() {
		panic(Stopped{})
	}
	w.spent = 0
}

// Ray is the grid's, and is accounted for.
//
//go:noinline
func (b *Board) Ray(cell int, d Direction) []int {
	ray := b.Grid.Ray(cell, d)
	b.Spend(cap(ray))
	return ray
}

// Components is the grid's, and is accounted for.
func (b *Board) Components(member func(cell int) bool, joined func(a, b int) bool) [][]int {
	b.Spend(4 * b.Size)
	return b.Grid.Components(member, joined)
}
