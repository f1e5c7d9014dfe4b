package jsontree

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
)

// PathError is a fault at one place in a JSON value.
type PathError struct {
	Path string // such as rules[2].of
	Err  error
}

func (e *PathError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *PathError) Unwrap() error { return e.Err }

// Under puts an error under an object's key. It passes nil through.
func Under(key string, err error) error {
	if err == nil {
		return nil
	}
	var inner *PathError
	if !errors.As(err, &inner) {
		return &PathError{key, err}
	}
	if !strings.HasPrefix(inner.Path, "[") {
		key += "."
	}
	return &PathError{key + inner.Path, inner.Err}
}

// UnderItem puts an error under an item of the list at key. It passes nil through.
func UnderItem(key string, index int, err error) error {
	if err == nil {
		return nil
	}
	return Under(key+"["+strconv.Itoa(index)+"]", err)
}

// Mismatch is the error for a node that is not what was expected.
func Mismatch(expected string, found Node) error {
	switch found.Kind {
	case Number:
		return fmt.Errorf("expected %s, found %s", expected, Text(found))
	case String:
		return fmt.Errorf("expected %s, found the text %s", expected, spelling.Quote(found.Text))
	default:
		return fmt.Errorf("expected %s, found %s", expected, found.Kind)
	}
}

// Decoder is a type that reads itself from a node.
type Decoder interface{ DecodeJSON(Node) error }

// unmarshaler lets public types be read without naming Node in their API.
type unmarshaler interface{ UnmarshalJSON([]byte) error }

// Decode fills the value that target points to. Struct fields are named by their json tags, in any
// letter case. An unknown key is an error, and null leaves a value as it is.
func Decode(node Node, target any) error { return decode(node, reflect.ValueOf(target).Elem()) }

func decode(node Node, into reflect.Value) error {
	if node.Kind == Null {
		return nil
	}
	switch target := into.Addr().Interface().(type) {
	case *Node:
		*target = node
		return nil
	case Decoder:
		return target.DecodeJSON(node)
	case unmarshaler:
		return target.UnmarshalJSON(Append(nil, node))
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return decode(node, into.Elem())
	case reflect.Slice:
		return decodeSlice(node, into)
	case reflect.Struct:
		return decodeStruct(node, into)
	case reflect.Map:
		return decodeMap(node, into)
	default:
		return decodeScalar(node, into)
	}
}

func decodeScalar(node Node, into reflect.Value) error {
	switch {
	case into.Kind() == reflect.Int64:
		if node.Kind != Number || math.Abs(node.Number) > 1<<53 || node.Number != math.Trunc(node.Number) {
			return Mismatch("a whole number", node)
		}
		into.SetInt(int64(node.Number))
	case into.CanInt():
		whole, ok := node.Int()
		if !ok {
			return Mismatch("a whole number", node)
		}
		into.SetInt(int64(whole))
	case into.CanFloat():
		if node.Kind != Number {
			return Mismatch(Number.String(), node)
		}
		into.SetFloat(node.Number)
	case into.Kind() == reflect.Bool:
		if node.Kind != Bool {
			return Mismatch(Bool.String(), node)
		}
		into.SetBool(node.Bool)
	default:
		if node.Kind != String {
			return Mismatch(String.String(), node)
		}
		into.SetString(node.Text)
	}
	return nil
}

func decodeSlice(node Node, into reflect.Value) error {
	if node.Kind != Array {
		return Mismatch(Array.String(), node)
	}
	into.Set(reflect.MakeSlice(into.Type(), len(node.Items), len(node.Items)))
	for i, item := range node.Items {
		if err := decode(item, into.Index(i)); err != nil {
			return UnderItem("", i, err)
		}
	}
	return nil
}

func decodeMap(node Node, into reflect.Value) error {
	if node.Kind != Object {
		return Mismatch(Object.String(), node)
	}
	into.Set(reflect.MakeMap(into.Type()))
	for i, key := range node.Keys {
		value := reflect.New(into.Type().Elem()).Elem()
		if err := decode(node.Items[i], value); err != nil {
			return Under(spelling.Quote(key), err)
		}
		into.SetMapIndex(reflect.ValueOf(key).Convert(into.Type().Key()), value)
	}
	return nil
}

func decodeStruct(node Node, into reflect.Value) error {
	if node.Kind != Object {
		return Mismatch(Object.String(), node)
	}
	shape := shapeOf(into.Type())
	return Members(node, shape.keys, func(field int, member Node) error {
		return decode(member, into.FieldByIndex(shape.fields[field].Index))
	})
}

// Members calls read with each member of an object and its key's position in keys.
// A key that is unknown or repeated is an error.
func Members(node Node, keys []string, read func(key int, member Node) error) error {
	if node.Kind != Object {
		return Mismatch(Object.String(), node)
	}
	var seen uint64
	for i, key := range node.Keys {
		index := spelling.Index(key, keys)
		if index < 0 {
			return errors.New(spelling.Unknown("key", key, keys))
		}
		if seen&(1<<index) != 0 {
			return fmt.Errorf("the key %q is given twice", keys[index])
		}
		seen |= 1 << index
		if err := read(index, node.Items[i]); err != nil {
			return Under(keys[index], err)
		}
	}
	return nil
}
