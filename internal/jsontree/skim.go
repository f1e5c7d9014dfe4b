package jsontree

// Skim visits each member of an object with the text of its value, which it does not read. That is much quicker than
// Parse where few of the values will be needed. The text must be valid JSON.
func Skim(text string, visit func(key, value string)) {
	skim(text, func(key string, start, end int) { visit(key, text[start:end]) })
}

// Find skims down a path of keys, and parses only the value at its end. That is null if a key is missing.
func Find(text string, path ...string) Node {
	for _, wanted := range path {
		object := text
		text = "null"
		Skim(object, func(key, value string) {
			if key == wanted {
				text = value
			}
		})
	}
	node, _ := Parse(text)
	return node
}

// Omit skims an object, and returns it with null for one member's value.
func Omit(object, unwanted string) (rest string) {
	rest = object
	skim(object, func(key string, start, end int) {
		if key == unwanted {
			rest = object[:start] + "null" + object[end:]
		}
	})
	return rest
}

func skim(text string, visit func(key string, start, end int)) {
	p := parser{text: text}
	for more := p.take('{') && !p.take('}'); more && p.err == nil; more = p.take(',') {
		key, start := p.key(), p.at
		p.at = endOfValue(text, start)
		visit(key, start, p.at)
	}
}

func endOfValue(text string, at int) int {
	for depth := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = closingQuote(text, at+1)
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth < 0 {
				return at
			}
		case ',':
			if depth == 0 {
				return at
			}
		}
	}
	return len(text)
}

func closingQuote(text string, at int) int {
	for ; at < len(text) && text[at] != '"'; at++ {
		if text[at] == '\\' {
			at++
		}
	}
	return at
}
