// Package install tests each way to install Inkling, in a folder outside the checkout, by checking a real puzzle.
package install
