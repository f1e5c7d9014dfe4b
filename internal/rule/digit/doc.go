// Package digit holds the rules of genres that fill cells with numbers or place objects.
package digit
