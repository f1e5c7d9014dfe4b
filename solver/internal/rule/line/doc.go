// Package line holds the rules of genres that draw loops, paths and networks.
// It may import the board, the engine, the model and the basic rules.
package line
