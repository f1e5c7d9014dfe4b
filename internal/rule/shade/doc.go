// Package shade holds the rules of genres that shade cells.
package shade
