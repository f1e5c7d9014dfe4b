package engine

// Lit is a boolean variable or its negation.
type Lit int32

// The two constants are the literals of variable 0.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

// Is returns the literal itself if want is true, and otherwise its opposite.
func (l Lit) Is(want bool) Lit {
	if want {
		return l
	}
	return l ^ 1
}

// Var returns the number of the literal's variable.
func (l Lit) Var() int { return int(l >> 1) }

// Negated returns a new list of the opposite literals.
func Negated(lits []Lit) []Lit {
	opposites := make([]Lit, len(lits))
	for i, lit := range lits {
		opposites[i] = lit ^ 1
	}
	return opposites
}

// The values of a literal.
const (
	no    int8 = -1
	unset int8 = 0
	yes   int8 = 1
)
