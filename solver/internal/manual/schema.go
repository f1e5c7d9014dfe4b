package manual

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

type schema = map[string]any

// Schema writes docs/genre.schema.json.
func Schema() (string, error) {
	var names []string
	var cases []schema
	for _, entry := range rule.Vocabulary() {
		parameters := fieldsSchema(entry.Fields())
		for _, field := range jsontree.Fields(reflect.TypeFor[genre.Usage]()) {
			parameters["properties"].(schema)[field.Key] = true
		}
		parameters["description"] = entry.Text
		names = append(names, entry.Name)
		cases = append(cases, schema{"if": schema{"required": []string{"rule"}, "properties": schema{"rule": schema{"const": entry.Name}}}, "then": parameters})
	}
	anyRule := objectSchema(reflect.TypeFor[genre.Usage]())
	delete(anyRule, "additionalProperties")
	inPlace := fieldsSchema(slices.Concat(jsontree.Fields(reflect.TypeFor[genre.Usage]()), jsontree.Fields(reflect.TypeFor[rule.Part]())))
	inPlace["required"] = []string{"holds"}
	cases = append(cases, schema{"if": schema{"required": []string{"rule"}}, "else": inPlace})
	anyRule["properties"].(schema)["rule"].(schema)["examples"], anyRule["allOf"] = names, cases

	root := objectSchema(reflect.TypeFor[genre.Definition]())
	root["$schema"], root["title"] = "https://json-schema.org/draft/2020-12/schema", "An Inkling genre"
	root["$defs"] = schema{"rule": anyRule, "value": objectSchema(reflect.TypeFor[board.ValueType]())}
	// A rule's name is one of the vocabulary's, unless the definition has a library of its own.
	root["if"] = schema{"required": []string{"library"}}
	root["else"] = schema{"properties": schema{"rules": schema{"items": schema{"properties": schema{"rule": schema{"enum": names}}}}}}
	text, err := json.MarshalIndent(root, "", " ")
	return string(text) + "\n", err
}

func objectSchema(t reflect.Type) schema { return fieldsSchema(jsontree.Fields(t)) }

func fieldsSchema(fields []jsontree.Field) schema {
	properties, required := schema{}, []string{}
	for _, field := range fields {
		property := typeSchema(field.Type, choices(field.Tag))
		if doc := field.Tag.Get("doc"); doc != "" {
			property["description"] = doc
		}
		if properties[field.Key] = property; !field.OmitEmpty {
			required = append(required, field.Key)
		}
	}
	return schema{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func typeSchema(t reflect.Type, words []string) schema {
	switch t {
	case reflect.TypeFor[jsontree.Node]():
		return schema{}
	case reflect.TypeFor[[]jsontree.Node]():
		return schema{"type": "array", "items": schema{"$ref": "#/$defs/rule"}}
	case reflect.TypeFor[rule.Meaning]():
		return schema{"anyOf": []schema{{"type": "string"}, objectSchema(t)}}
	case reflect.TypeFor[board.ValueType]():
		return schema{"$ref": "#/$defs/value"}
	case reflect.TypeFor[board.Amount]():
		return schema{"type": []string{"integer", "string"}}
	case reflect.TypeFor[puzzle.Value]():
		return schema{"type": []string{"integer", "string", "boolean", "array"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return typeSchema(t.Elem(), words)
	case reflect.Slice:
		return schema{"type": "array", "items": typeSchema(t.Elem(), words)}
	case reflect.Map:
		return schema{"type": "object", "additionalProperties": typeSchema(t.Elem(), words)}
	case reflect.Struct:
		return objectSchema(t)
	case reflect.Bool:
		return schema{"type": "boolean"}
	case reflect.String:
		if len(words) > 0 {
			return schema{"enum": words}
		}
		return schema{"type": "string"}
	default:
		return schema{"type": "integer"}
	}
}
