package jsontree

import (
	"reflect"
	"strings"
	"sync"
)

// Field is a struct field that has a json tag.
type Field struct {
	reflect.StructField
	Key       string
	OmitEmpty bool
}

type structShape struct {
	fields []Field
	keys   []string
}

var (
	shapesLock sync.Mutex
	shapes     = map[reflect.Type]*structShape{}
)

// Fields lists the tagged fields of a struct type, with those of the structs that it embeds.
func Fields(structType reflect.Type) []Field { return shapeOf(structType).fields }

func shapeOf(structType reflect.Type) *structShape {
	shapesLock.Lock()
	defer shapesLock.Unlock()
	shape := shapes[structType]
	if shape == nil {
		shape = &structShape{}
		shape.add(structType, nil)
		shapes[structType] = shape
	}
	return shape
}

func (s *structShape) add(structType reflect.Type, outer []int) {
	for i := range structType.NumField() {
		field := structType.Field(i)
		field.Index = append(outer[:len(outer):len(outer)], i)
		key, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			s.add(field.Type, field.Index)
		case key != "" && key != "-":
			s.fields, s.keys = append(s.fields, Field{field, key, option != ""}), append(s.keys, key)
		}
	}
}
