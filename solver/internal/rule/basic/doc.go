// Package basic holds the rules that genres of every family use.
package basic
