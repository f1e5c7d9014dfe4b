package jsontree

// Skim visits each member of an object with the text of its value, which it does not read. That is much quicker than
// Parse where few of the values will be needed. The text must be valid JSON.
func Skim(text string, visit func(key, value string)) {
	p := parser{text: text}
	for more := p.take('{') && !p.take('}'); more && p.err == nil; more = p.take(',') {
		key, start := p.key(), p.at
		for depth := 0; p.at < len(text) && (depth > 0 || text[p.at] != ',' && text[p.at] != '}'); {
			switch p.at++; text[p.at-1] {
			case '"':
				p.restOfString()
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
		}
		visit(key, text[start:p.at])
	}
}
