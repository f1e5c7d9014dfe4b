package ruletest

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
)

// RandomFormulas returns a definition with random well-typed formulas over every part of an answer.
func RandomFormulas(random *rand.Rand) string {
	w := &writer{random: random, grammar: map[string][]string{}}
	for sort, forms := range everyGenre {
		w.grammar[sort] = forms
	}
	definition := object{
		"regions": "rooms",
		"clues": []object{
			{"kind": "n", "value": object{"type": "number", "max": 4, "unknown": true}},
			{"kind": "path", "at": "path", "value": object{"type": "number", "max": 9, "optional": true}},
			{"kind": "stone", "blocks": true},
		},
		"define": object{"next(state, x)": "(2 * state + x) % 3", "flip(state, x)": "state != x"},
	}
	for _, i := range random.Perm(len(answerParts))[:1+random.IntN(3)] {
		for key, value := range answerParts[i].layout {
			definition[key] = value
		}
		for sort, forms := range answerParts[i].forms {
			// Forms that read the answer come up more often than the others.
			w.grammar[sort] = append(append(append([]string{}, w.grammar[sort]...), forms...), forms...)
			w.grammar["plain "+sort] = append(append([]string{}, w.grammar["plain "+sort]...), forms[0])
		}
	}
	if definition["cells"] == nil && definition["numbers"] == nil && definition["lines"] == nil && definition["borders"] == nil && definition["layers"] == nil {
		definition["cells"] = []string{"shaded", "unshaded"}
	}
	var rules []object
	for range 1 + random.IntN(2) {
		binding := pick(random, bindings...)
		w.bound = binding.bound
		rules = append(rules, object{"for": binding.text, "holds": w.write("T", 1+random.IntN(4))})
	}
	definition["rules"] = rules
	text, _ := json.Marshal(definition)
	return string(text)
}

// In a form, $T is a truth, $N a number, $C a cell, $D a direction, $S a side, $L a list of cells and $M one of numbers.
// Just after "@C" or "@N", @ is a new variable of that sort, which the parts that follow may use.
var everyGenre = map[string][]string{
	"T": {
		"not ($T)", "($T and $T)", "($T or $T)", "($T implies $T)", "(($T) == ($T))", "(($T) != ($T))", "($T if $T else $T)",
		"$N == $N", "$N != $N", "$N < $N", "$N <= $N", "$N > $N", "$N >= $N", "$N == $N", "$N < $N <= $N", "$N == none", "known($N)", "odd($N)",
		"@Call($T for @ in $!L)", "@Cany($T for @ in $!L if $T)", "@Call($T for @ in $!L while $T)", "@Nany($T for @ in $!M)",
		"$C in $L", "$N in $M", "$N not in $M", "$C == $C", "all_different($M)", "all_different($L)", "$M == $M", "[$N, $N] in [[1, 2], [2, 1], [0, 0]]",
		"same_shape($L, $L)", "same_orientation($L, $L)", "fits_in($L, $L)", "symmetric($L)",
		"$C in group($C, $L)", "len(group(neighbours($C), $L)) <= $N", "len(group(row($C), $L)) == $N",
		"connected($L)", "is_rectangle($L)", "@Cfold([$T for @ in $!L], false, flip)", "[$T, $T][$N]", "has($C, n)",
	},
	"N": {
		"($N + $N)", "($N - $N)", "($N * $N)", "(2 * $N)", "(-$N)", "($N // $N)", "($N % 3)", "abs($N - $N)", "min($N, $N)", "($N if $T else $N)",
		"@Ccount($T for @ in $!L)", "@Ccount(@ for @ in $!L while $T)", "len($L)", "sum($M)", "sum($M)", "max($M)", "min($M)", "product($M[:2])", "$M[$N]", "$M[-1]",
		"row_number($C)", "distance($C, $C, $L)", "len(group($C, $L))", "fold($M, 0, next)", "(($T) + ($T))", "position($N, $M)", "amount(clue($C, n))",
	},
	"C": {"step($C, $D)", "$L[0]", "$L[$N]", "cell($N, $N)", "($C if $T else $C)"},
	"D": {"opposite($D)", "($D if $T else $D)", "directions[$N]"},
	"S": {"side($C, $D)", "side($C, $C)"},
	"L": {
		"neighbours($C)", "row($C)", "room($C)", "ray($C, $D)", "@C[@ for @ in $!L if $T]", "@C[@ for @ in $!L if $T]", "@C[@ for @ in $!L while $T]",
		"group($C, $L)", "group($L, $L)", "($L + $L)", "$L[$N:]", "$L[:$N]", "reversed($L)", "[$C, $C]", "($L if $T else $L)",
	},
	"M": {"@C[$N for @ in $!L]", "@C[$N for @ in $!L if $T]", "[$N, $N, $N]", "range($N % 3, $N % 5)", "unique($M)", "$M[1:]"},

	"plain T": {"true"},
	"plain N": {"0", "1", "2", "3"},
	"plain C": {"cell(1, 1)", "cell(2, 2)", "cell(1, 2)"},
	"plain D": {"up", "right", "down", "left", "down_right"},
	"plain S": {"side($C, $D)"},
	"plain L": {"cells", "rows[0]", "around($C)"},
	"plain M": {"[1, 2]", "[$N, $N]"},
}

// answerParts give the forms that read each part of an answer. The first of each sort is also a plain one.
var answerParts = []struct {
	layout object
	forms  map[string][]string
}{
	{object{"cells": []string{"shaded", "unshaded"}}, map[string][]string{
		"T": {"shaded($C)", "unshaded($C)", "connected(shaded)", "same_shape(group($C, shaded), group($C, unshaded))", "state($C) == state($C)", "not (shaded($C) and shaded($C))"},
		"N": {"count($L, shaded)", "len(group($C, shaded))"},
		"L": {"shaded", "run($L, unshaded)", "group($C, shaded)"},
	}},
	{object{"numbers": object{"from": 1, "to": 3}}, map[string][]string{
		"T": {"odd($C)", "all_different($L, digit)", "sum($L, digit) == $N", "digit($C) + digit($C) == digit($C)", "sum($L, digit) >= sum($L, digit)"},
		"N": {"digit($C)", "digit($C)", "sum($L, digit)", "(1000 * digit($C))"},
	}},
	{object{"lines": "sides"}, map[string][]string{
		"T": {"line($S)", "visited($C)", "turns($C)", "connected(line)"},
		"N": {"degree($C)", "len(arm($C, $D))", "len(strand($C))", "distance($C, $C, line)"},
		"L": {"strand($C)"},
	}},
	{object{"borders": "inner"}, map[string][]string{
		"T": {"border($S)", "inside($C)", "same_shape(piece($C), piece($C))"},
		"N": {"count(sides($C), border)", "len(piece($C))"},
		"L": {"piece($C)"},
	}},
	{object{"layers": []object{{"name": "tint", "states": []string{"red", "blue", "green"}}}}, map[string][]string{
		"T": {"red($C)", "tint($C) == tint($C)", "tint($C) != 'blue'", "all_different($L, tint)"},
	}},
	{object{"unknowns": []object{{"name": "secret", "from": 0, "to": 2}, {"name": "code(x)", "from": 1, "to": 2}}}, map[string][]string{
		"N": {"secret", "code(row_number($C))", "code($N % 2)"},
	}},
}

var bindings = []struct {
	text  string
	bound map[string][]string
}{
	{"", nil},
	{"c in cells", map[string][]string{"C": {"c"}}},
	{"r in rows", map[string][]string{"L": {"r"}}},
	{"a, b in neighbouring", map[string][]string{"C": {"a", "b"}}},
	{"k in clues(n)", map[string][]string{"C": {"cell(k)"}, "N": {"value(k)"}}},
	{"k in clues(path)", map[string][]string{"L": {"cells(k)"}, "N": {"value(k)"}}},
}

type writer struct {
	random    *rand.Rand
	grammar   map[string][]string
	bound     map[string][]string
	variables int
}

func (w *writer) write(sort string, depth int) string {
	forms := w.grammar[sort]
	if depth <= 0 || sort != "T" && w.random.IntN(3) == 0 {
		if len(w.bound[sort]) > 0 && w.random.IntN(3) > 0 {
			return pick(w.random, w.bound[sort]...)
		}
		// The later plain forms read the answer.
		plain := w.grammar["plain "+sort]
		forms = []string{pick(w.random, plain...), plain[len(plain)-1]}
		if depth < -1 {
			forms = everyGenre["plain "+sort][:1]
		}
	}
	return w.fill(pick(w.random, forms...), depth-1)
}

// fill writes each part of a form. A part marked with ! comes before the form's variable is bound.
func (w *writer) fill(form string, depth int) (text string) {
	outer, inner := w.bound, w.bound
	defer func() { w.bound = outer }()
	if form[0] == '@' {
		w.variables++
		name := "v" + strconv.Itoa(w.variables)
		inner = map[string][]string{}
		for sort, names := range outer {
			inner[sort] = names
		}
		inner[form[1:2]] = append([]string{name, name}, outer[form[1:2]]...)
		form = strings.ReplaceAll(form[2:], "@", name)
	}
	for {
		before, rest, found := strings.Cut(form, "$")
		if text += before; !found {
			return text
		}
		if w.bound = inner; rest[0] == '!' {
			w.bound, rest = outer, rest[1:]
		}
		text, form = text+w.write(rest[:1], depth), rest[1:]
	}
}
