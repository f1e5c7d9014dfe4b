package ruletest

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

type object = map[string]any

// RandomDefinition returns a valid definition such as a user might write: a random layout, this rule with random
// parameters, and up to so many other rules. It returns "" if it finds none.
func RandomDefinition(first rule.Entry, others int, random *rand.Rand) string {
	for range 2000 {
		m := newMixer(first.Needs, random)
		if !m.add(first) {
			continue
		}
		for range others {
			m.add(pick(random, rule.Vocabulary()...))
		}
		return m.text()
	}
	return ""
}

func pick[Item any](random *rand.Rand, items ...Item) Item { return items[random.IntN(len(items))] }

// mixer writes a definition, and invents the kinds of clue that its rules ask for.
type mixer struct {
	random  *rand.Rand
	layout  object
	classes []string
	kinds   []kind
	rules   []object
}

type kind struct {
	name, site, signature string
	written               object
}

// Rules that look for states or choices by name find them among these.
var (
	stateSets = [][]string{
		nil, nil, {"empty"}, {"shaded", "unshaded"}, {"shaded", "unshaded"}, {"unshaded", "shaded"}, {"shaded", "unshaded", "both"},
		{"up", "right", "down", "left"}, {"up", "left", "empty"}, {"slash", "backslash"}, {"backslash", "empty", "slash"},
		{"empty", "top-left", "top-right", "bottom-left", "bottom-right"},
	}
	choiceSets = [][]string{
		{"up", "right", "down", "left"}, {"up", "right", "down", "left", "none"}, {"up-right", "down-right", "down-left", "up-left"},
		{"single", "middle", "up", "down-left"}, {"wide", "tall", "square"}, {"I", "L", "O", "X"}, {"bishop", "king", "renban"}, {"a", "b"},
	}
	allSites      = "cell,cell,room,area,cells,path,side,corner,point,outside,none"
	allSignatures = "none,none,number,number,choice,list(number),tuple(choice number),tuple(number number),shape"
)

func newMixer(needs rule.Needs, random *rand.Rand) *mixer {
	m := &mixer{random: random, layout: object{}, classes: []string{"any"}}
	has := func(need rule.Needs) bool { return needs&need != 0 || random.IntN(5) == 0 }
	if states := pick(random, stateSets...); states != nil {
		m.layout["cells"], m.classes = states, slices.Concat(m.classes, states, states)
		if len(states) > 2 && m.oneIn(2) {
			m.layout["groups"], m.classes = object{"some": states[1:]}, append(m.classes, "some")
		}
	}
	if has(rule.Numbers) {
		m.layout["numbers"] = object{"from": pick(random, 0, 1, 1, 1, 2), "to": pick[any](random, 2, 3, 4, "size", "size+1", "room")}
		m.classes = append(m.classes, "number")
	}
	if m.oneIn(3) {
		m.addLayer()
	}
	if has(rule.Lines | rule.SideLines) {
		m.layout["lines"], m.classes = pick(random, "sides", "sides", "diagonals", "double"), append(m.classes, "line")
	}
	if has(rule.Borders) {
		m.layout["borders"] = pick(random, "inner", "all")
	}
	if m.oneIn(2) {
		m.layout["regions"] = pick(random, "rooms", "rooms", "boxes")
	}
	if m.oneIn(3) {
		m.kinds = []kind{{"wall", "cell", "none", object{"kind": "wall", "blocks": true}}}
	}
	return m
}

// addLayer adds a further layer, whose classes rules then pick more often than not.
func (m *mixer) addLayer() {
	layer, classes := object{"name": "colour", "states": []string{"a", "black"}}, []string{"a", "black"}
	if m.oneIn(3) {
		layer["numbers"], classes = object{"from": 1, "to": 2}, append(classes, "odd", "number")
	}
	m.layout["layers"], m.classes = []object{layer}, slices.Concat(m.classes, classes, classes)
}

func (m *mixer) oneIn(chances int) bool { return m.random.IntN(chances) == 0 }

func (m *mixer) text() string {
	var clues []object
	for _, k := range m.kinds {
		clues = append(clues, k.written)
	}
	m.layout["clues"], m.layout["rules"] = clues, m.rules
	text, _ := json.Marshal(m.layout)
	return string(text)
}

// add keeps the rule only if the definition is valid with it.
func (m *mixer) add(entry rule.Entry) bool {
	before, written := *m, object{"rule": entry.Name}
	fields := entry.Fields()
	for _, field := range fields {
		if !field.OmitEmpty || m.oneIn(2+len(fields)/8) {
			written[field.Key] = m.parameter(field.Type, field.Tag)
		}
	}
	m.rules = append(m.rules, written)
	if _, err := genre.Read(m.text()); err != nil {
		*m = before
		return false
	}
	return true
}

func (m *mixer) parameter(t reflect.Type, tag reflect.StructTag) any {
	switch t {
	case reflect.TypeFor[board.Class]():
		return pick(m.random, "", "", "", "not ") + pick(m.random, m.classes...)
	case reflect.TypeFor[board.Kind]():
		return m.kind(tag)
	case reflect.TypeFor[board.Amount]():
		return pick[any](m.random, -1, 0, 1, 1, 2, 2, 3, 4, "width", "size-2", "cells", 1_000_000)
	case reflect.TypeFor[[]string]():
		return pick(m.random, []string{"##"}, []string{"#.", "?#"}, []string{"X#", "a."}, []string{"renban", "whisper"}, []string{"thermometer", "modular", "parity"})
	}
	switch t.Kind() {
	case reflect.Bool:
		return true
	case reflect.Int:
		return pick(m.random, -1, 0, 1, 1, 2, 2, 3, 4, 1_000_000)
	case reflect.Slice:
		return []any{m.parameter(t.Elem(), tag)}
	case reflect.Map:
		return object{"a": m.parameter(t.Elem(), tag)}
	default:
		return pick(m.random, strings.Split(tag.Get("enum"), ",")...)
	}
}

// kind returns a kind of clue that suits a parameter: often one that another rule reads too.
func (m *mixer) kind(tag reflect.StructTag) string {
	allowed := func(key, all string) []string {
		if tag.Get(key) != "" {
			all = tag.Get(key)
		}
		return strings.Split(all, ",")
	}
	sites, signatures := allowed("at", allSites), allowed("value", allSignatures)
	for _, k := range m.kinds {
		if slices.Contains(sites, k.site) && slices.Contains(signatures, k.signature) && m.oneIn(3) {
			return k.name
		}
	}
	k := kind{name: "k" + strconv.Itoa(len(m.kinds)), site: pick(m.random, sites...), signature: pick(m.random, signatures...)}
	k.written = object{"kind": k.name, "at": k.site, "value": m.valueType(k.signature), "blocks": m.oneIn(6), "stacks": m.oneIn(4)}
	if m.oneIn(3) {
		k.written["edges"] = pick(m.random, []string{"bottom", "right"}, []string{"top", "bottom", "left", "right", "corners"})
	}
	if count := 1 + m.random.IntN(2); m.oneIn(3) {
		k.written["count"] = object{"from": count, "to": count}
	}
	m.kinds = append(m.kinds, k)
	return k.name
}

// valueType undoes board.ValueType.Signature, for types that nest one deep.
func (m *mixer) valueType(signature string) object {
	name, inner, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	t := object{"type": name, "unknown": m.oneIn(3), "optional": m.oneIn(5)}
	switch name {
	case "none":
		return nil
	case "number":
		t["min"] = pick[any](m.random, 0, 0, 1, 1, "size-3")
	case "choice":
		t["choices"] = pick(m.random, choiceSets...)
	case "list":
		t["of"] = m.valueType(inner)
	case "tuple":
		var parts []object
		for part := range strings.FieldsSeq(inner) {
			parts = append(parts, m.valueType(part))
		}
		t["parts"] = parts
	}
	return t
}
