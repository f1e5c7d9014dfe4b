package formula

// CallKey names a call by the values of its arguments.
type CallKey struct {
	Function *Function
	Args     [3]int32
	// Lists tells apart the handles that lists get in different rules. It is 0 if no argument is one.
	Lists int32
}

// mostRemembered bounds the calls whose values are kept, and the items of the lists that are kept with them.
const mostRemembered = 1 << 15

// call works out a definition. One that loops is worked out once for each set of arguments, until Tidy.
func (e *Evaluator) call(n *Node) int {
	start, function := len(e.pending), n.Function
	for _, arg := range n.Args {
		value := e.Value(arg)
		e.pending = append(e.pending, value)
	}
	args := e.pending[start:]
	for i, parameter := range function.Parameters {
		e.Frame[parameter.N] = args[i]
	}
	e.pending = e.pending[:start]
	if e.Spend(1); !function.isDear || e.Cited != nil || e.Seen != nil {
		return e.Value(function.Body)
	}
	key := CallKey{Function: function}
	for i, arg := range args {
		key.Args[i] = int32(arg)
	}
	value, isKnown := e.calls[key]
	if isKnown {
		return value
	}
	value = e.Value(function.Body)
	if len(e.calls)+len(e.store) < mostRemembered {
		if e.calls[key] = value; n.Type.Sort == List {
			e.floor = e.Mark()
		}
	}
	return value
}

// isWorthRemembering reports whether a function costs more than a look-up, and a CallKey can name its calls.
func (f *Function) isWorthRemembering() bool {
	for _, parameter := range f.Parameters {
		if parameter.Type.Sort == List {
			return false
		}
	}
	return f.Body.loops && !f.Body.Guesses && len(f.Parameters) <= len(CallKey{}.Args)
}
