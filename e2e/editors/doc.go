// Package editors tests the scripts that put Inkling inside other editors, and the manual's guide to doing so.
// It holds only tests.
package editors
