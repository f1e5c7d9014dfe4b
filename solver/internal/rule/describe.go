package rule

import (
	"reflect"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Parameter describes one parameter of a rule.
type Parameter struct {
	Name, Doc string
	// Type is class, clue, amount, word, number, switch or object, perhaps after "list of ".
	Type     string
	Required bool
	Choices  []string
	// Default is JSON, or "" where the default is nothing.
	Default string
}

// Parameters lists what a definition may say to the rule.
func (e Entry) Parameters() []Parameter {
	_, defaults, _ := e.New()
	var parameters []Parameter
	for i, field := range e.Fields() {
		p := Parameter{Name: field.Key, Doc: field.Tag.Get("doc"), Type: typeName(field.Type), Required: !field.OmitEmpty}
		if words := field.Tag.Get("enum"); words != "" {
			p.Choices = strings.Split(words, ",")
		}
		if value := defaults[i]; !value.IsZero() {
			p.Default = jsontree.Text(value.Interface())
		}
		parameters = append(parameters, p)
	}
	return parameters
}

func typeName(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[board.Class]():
		return "class"
	case reflect.TypeFor[board.Kind]():
		return "clue"
	case reflect.TypeFor[board.Amount]():
		return "amount"
	}
	switch t.Kind() {
	case reflect.String:
		return "word"
	case reflect.Int:
		return "number"
	case reflect.Bool:
		return "switch"
	case reflect.Slice:
		return "list of " + typeName(t.Elem())
	case reflect.Pointer:
		return typeName(t.Elem())
	default:
		return "object"
	}
}

// Keys lists the keys of a definition that the needs stand for.
func (n Needs) Keys() (keys []string) {
	if n&Numbers != 0 {
		keys = append(keys, "numbers")
	}
	if n&(Lines|SideLines) != 0 {
		keys = append(keys, "lines")
	}
	if n&(Borders|InnerBorders|AllBorders) != 0 {
		keys = append(keys, "borders")
	}
	return keys
}
