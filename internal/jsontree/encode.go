package jsontree

import (
	"reflect"
	"slices"
	"strconv"
	"unicode/utf8"
)

type marshaler interface{ MarshalJSON() ([]byte, error) }

// Text returns a value as compact JSON; see Append.
func Text(value any) string { return string(Append(nil, value)) }

// Append writes a value as compact JSON. Structs follow their json tags, where omitempty and omitzero
// both leave out zero values and empty lists. A nil slice is an empty list, and map keys are sorted.
// A MarshalJSON method that it meets must not fail.
func Append(out []byte, value any) []byte { return appendValue(out, reflect.ValueOf(value)) }

func appendValue(out []byte, value reflect.Value) []byte {
	kind := value.Kind()
	if kind == reflect.Invalid || (kind == reflect.Pointer || kind == reflect.Interface) && value.IsNil() {
		return append(out, "null"...)
	}
	switch special := value.Interface().(type) {
	case Node:
		return appendNode(out, special)
	case marshaler:
		text, err := special.MarshalJSON()
		if err != nil {
			panic(err)
		}
		return append(out, text...)
	}
	switch kind {
	case reflect.Pointer, reflect.Interface:
		return appendValue(out, value.Elem())
	case reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case reflect.String:
		return AppendString(out, value.String())
	case reflect.Float32, reflect.Float64:
		return strconv.AppendFloat(out, value.Float(), 'f', -1, 64)
	case reflect.Struct:
		return appendStruct(out, value)
	case reflect.Map:
		return appendMap(out, value)
	case reflect.Slice, reflect.Array:
		out = append(out, '[')
		for i := range value.Len() {
			out = appendValue(AppendComma(out), value.Index(i))
		}
		return append(out, ']')
	default:
		return strconv.AppendInt(out, value.Int(), 10)
	}
}

// AppendComma writes a comma, unless a list or object has just been opened.
func AppendComma(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

// AppendKey starts the next member of an open object.
func AppendKey(out []byte, key string) []byte {
	return append(AppendString(AppendComma(out), key), ':')
}

func appendStruct(out []byte, value reflect.Value) []byte {
	out = append(out, '{')
	for _, field := range Fields(value.Type()) {
		member := value.FieldByIndex(field.Index)
		sized := member.Kind() == reflect.Slice || member.Kind() == reflect.Map
		if field.OmitEmpty && (member.IsZero() || sized && member.Len() == 0) {
			continue
		}
		out = appendValue(AppendKey(out, field.Key), member)
	}
	return append(out, '}')
}

func appendMap(out []byte, value reflect.Value) []byte {
	keys := make([]string, 0, value.Len())
	for entries := value.MapRange(); entries.Next(); {
		keys = append(keys, entries.Key().String())
	}
	slices.Sort(keys)
	out = append(out, '{')
	for _, key := range keys {
		out = appendValue(AppendKey(out, key), value.MapIndex(reflect.ValueOf(key).Convert(value.Type().Key())))
	}
	return append(out, '}')
}

func appendNode(out []byte, node Node) []byte {
	switch node.Kind {
	case Bool:
		return strconv.AppendBool(out, node.Bool)
	case Number:
		if whole := int64(node.Number); float64(whole) == node.Number {
			return strconv.AppendInt(out, whole, 10)
		}
		return strconv.AppendFloat(out, node.Number, 'g', -1, 64) // Written out, 1e300 would fill the memory.
	case String:
		return AppendString(out, node.Text)
	case Array:
		out = append(out, '[')
		for _, item := range node.Items {
			out = appendNode(AppendComma(out), item)
		}
		return append(out, ']')
	case Object:
		out = append(out, '{')
		for i, key := range node.Keys {
			out = appendNode(AppendKey(out, key), node.Items[i])
		}
		return append(out, '}')
	default:
		return append(out, "null"...)
	}
}

// AppendString writes a JSON string. Control characters are escaped, so that none reaches a terminal.
func AppendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r < ' ' || r >= 0x7f && r < 0xa0:
			out = append(out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}
