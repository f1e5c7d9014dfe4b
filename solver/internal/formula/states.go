package formula

func addStates() {
	builtins = append(builtins, Builtin{Heading: "states", Doc: "The named states that a cell may have, as words.", reads: statesOf})
}

// statesOf writes the list out, so that whether a word is in it is a constant.
func statesOf(c *checker, at token, _ []*Node) *Node {
	words := make([]*Node, len(c.Layout.Cells))
	for i, state := range c.Layout.Cells {
		words[i] = constant(wordType, c.Word(state))
	}
	return c.items(at, words)
}
