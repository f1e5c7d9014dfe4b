package formula

import (
	"slices"
	"strconv"
)

// form is a sort of syntax. Operators are calls whose name is a sign.
type form uint8

const (
	leaf form = iota // a number, a word or a name
	call
	listing       // [a, b]
	comprehension // parts[0] for ...
)

// syntax is a formula as it was written.
type syntax struct {
	form form
	token
	parts   []*syntax
	clauses []clauseSyntax
}

// clauseSyntax is "for names in of while limit", "if of" or "let name = of".
type clauseSyntax struct {
	form      ClauseForm
	names     []token
	of, limit *syntax
}

type parser struct {
	tokens []token
	depth  int
}

func parse(text string) *syntax {
	p := parser{tokens: scan(text)}
	whole := p.expression()
	p.finish()
	return whole
}

// parseClauses reads a rule's "for", which leaves out that first word.
func parseClauses(text string) []clauseSyntax {
	p := parser{tokens: scan(text)}
	var clauses []clauseSyntax
	if !p.sees("for", "let") {
		clauses = append(clauses, p.forClause())
	}
	clauses = append(clauses, p.clauses()...)
	p.finish()
	return clauses
}

// parseHeading reads a definition's key, such as "turns(c)".
func parseHeading(text string) (name token, parameters []token) {
	p := parser{tokens: scan(text)}
	if name = p.name(); p.take("(") {
		parameters = p.names()
		p.expect(")")
	}
	p.finish()
	return name, parameters
}

func (p *parser) next() token {
	t := p.tokens[0]
	if t.sort != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) sees(signs ...string) bool {
	return p.tokens[0].sort == signToken && slices.Contains(signs, p.tokens[0].text)
}

func (p *parser) take(sign string) bool {
	seen := p.sees(sign)
	if seen {
		p.next()
	}
	return seen
}

func (p *parser) expect(sign string) {
	if !p.take(sign) {
		p.unexpected(strconv.Quote(sign))
	}
}

func (p *parser) unexpected(expected string) {
	if p.sees("=") || p.tokens[0].text == "is" {
		p.tokens[0].fail(`write "==" to compare`)
	}
	p.tokens[0].fail("expected " + expected + ", found " + p.tokens[0].String())
}

func (p *parser) finish() {
	if p.tokens[0].sort != endToken {
		p.unexpected("an operator or the end")
	}
}

func (p *parser) name() token {
	if p.tokens[0].sort != nameToken {
		p.unexpected("a name")
	}
	return p.next()
}

func (p *parser) names() []token {
	names := []token{p.name()}
	for p.take(",") {
		names = append(names, p.name())
	}
	return names
}

func operation(sign token, parts ...*syntax) *syntax { return &syntax{call, sign, parts, nil} }

func renamed(t token, text string) token { return token{signToken, text, t.column} }

func (p *parser) expression() *syntax {
	if p.depth++; p.depth > MaxDepth {
		refuse("the formula nests deeper than the limit of %d", MaxDepth)
	}
	whole := p.operators(0)
	if p.sees("if") {
		sign, condition := p.next(), p.operators(0)
		p.expect("else")
		whole = operation(sign, condition, whole, p.expression())
	}
	p.depth--
	return whole
}

// levels lists the operators, from the one that binds least.
var levels = [...][]string{{"implies"}, {"or"}, {"and"}, {"not"}, {"==", "!=", "<", "<=", ">", ">=", "in", "not"}, {"+", "-"}, {"*", "//", "%"}, {"-"}}

const (
	impliesLevel = 0
	notLevel     = 3
	compareLevel = 4
	minusLevel   = 7
)

func (p *parser) operators(level int) *syntax {
	switch {
	case level == len(levels):
		return p.indexed()
	case level == compareLevel:
		return p.comparison()
	case (level == notLevel || level == minusLevel) && p.sees(levels[level]...):
		return operation(p.next(), p.operators(level))
	case level == notLevel || level == minusLevel:
		return p.operators(level + 1)
	}
	left := p.operators(level + 1)
	for p.sees(levels[level]...) {
		if sign := p.next(); level == impliesLevel {
			left = operation(renamed(sign, "or"), operation(renamed(sign, "not"), left), p.operators(level))
		} else {
			left = operation(sign, left, p.operators(level+1))
		}
	}
	return left
}

// comparison reads a < b < c as a < b and b < c.
func (p *parser) comparison() (whole *syntax) {
	left := p.operators(compareLevel + 1)
	for p.sees(levels[compareLevel]...) {
		sign := p.next()
		if sign.text == "not" {
			p.expect("in")
		}
		right := p.operators(compareLevel + 1)
		link := operation(sign, left, right)
		if sign.text == "not" {
			link = operation(sign, operation(renamed(sign, "in"), left, right))
		}
		if whole != nil {
			link = operation(renamed(sign, "and"), whole, link)
		}
		whole, left = link, right
	}
	if whole == nil {
		return left
	}
	return whole
}

func (p *parser) indexed() *syntax {
	whole := p.primary()
	for p.sees("[") {
		sign := p.next()
		absent := &syntax{token: token{nameToken, "none", sign.column}}
		from, to := absent, absent
		if !p.sees(":") {
			from = p.expression()
		}
		if !p.take(":") {
			whole = operation(sign, whole, from)
		} else {
			if !p.sees("]") {
				to = p.expression()
			}
			whole = operation(renamed(sign, ":"), whole, from, to)
		}
		p.expect("]")
	}
	return whole
}

func (p *parser) primary() *syntax {
	switch t := p.tokens[0]; {
	case p.take("("):
		inner := p.item()
		if p.take(",") {
			return &syntax{listing, t, append([]*syntax{inner}, p.items(")")...), nil}
		}
		p.expect(")")
		return inner
	case p.take("["):
		items := p.items("]")
		if len(items) == 1 && items[0].form == comprehension && items[0].sort == endToken {
			items[0].token = t
			return items[0]
		}
		return &syntax{listing, t, items, nil}
	case t.sort == signToken || t.sort == endToken:
		p.unexpected("a value")
	}
	t := p.next()
	if t.sort == nameToken && p.take("(") {
		return operation(t, p.items(")")...)
	}
	return &syntax{token: t}
}

func (p *parser) items(closer string) (items []*syntax) {
	for !p.sees(closer) {
		if items = append(items, p.item()); !p.take(",") {
			break
		}
	}
	p.expect(closer)
	return items
}

// item is an expression, or a comprehension that has no brackets of its own.
func (p *parser) item() *syntax {
	start, body := p.tokens[0], p.expression()
	if !p.sees("for") {
		return body
	}
	return &syntax{comprehension, token{endToken, start.text, start.column}, []*syntax{body}, p.clauses()}
}

func (p *parser) clauses() (clauses []clauseSyntax) {
	for {
		switch {
		case p.take("for"):
			clauses = append(clauses, p.forClause())
		case p.take("if"):
			clauses = append(clauses, clauseSyntax{form: IfClause, of: p.operators(0)})
		case p.take("let"):
			name := p.name()
			p.expect("=")
			clauses = append(clauses, clauseSyntax{form: LetClause, names: []token{name}, of: p.operators(0)})
		default:
			return clauses
		}
	}
}

func (p *parser) forClause() clauseSyntax {
	isBracketed := p.take("(")
	clause := clauseSyntax{form: ForClause, names: p.names()}
	if isBracketed {
		p.expect(")")
	}
	p.expect("in")
	if clause.of = p.operators(0); p.take("while") {
		clause.limit = p.operators(0)
	}
	return clause
}
