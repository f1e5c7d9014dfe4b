// Package line holds the rules of genres that draw loops, paths and networks.
package line
