// Package piece holds the rules of genres that divide the board into pieces.
package piece
