// Package line holds the rules of genres that draw loops, paths and networks, where a formula would be too slow
// or lacks the graph. The rest are in genres/library/lines.json.
// It may import the board, the engine, the model and the basic rules.
package line
