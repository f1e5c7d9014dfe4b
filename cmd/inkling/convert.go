package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// conversion is the convert command's flags.
type conversion struct {
	batch
	to  string
	cmd *cobra.Command
}

func convertCommand() *cobra.Command {
	c := &conversion{}
	c.ask, c.suit = c.convert, c.chooseFormat
	c.cmd = c.command("convert", "Write a puzzle in another format", inputMarks)
	c.cmd.Flags().StringVar(&c.to, "to", "", "the format: "+strings.Join(solver.Formats(), ", ")+" (default: by the file's name, or json)")
	return c.cmd
}

func (c *conversion) chooseFormat(puzzles int) error {
	kind, err := kindOfFile(c.output, kindJSON, kindSVG, kindPzprv3)
	if err != nil {
		return err
	}
	c.to = cmp.Or(c.to, kind, kindJSON)
	written := kindOfFormat(c.to)
	if c.json {
		written = kindJSON
	}
	if isStandardOutput(c.output) {
		return nil
	}
	return checkKind(kind, written, puzzles)
}

func (c *conversion) convert(_ context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
	a := answer{isData: true}
	written, err := solver.Format(p, c.to, solver.FormatOptions{Marks: options.Marks})
	if err != nil && options.Marks.Len() > 0 && !c.cmd.Flags().Changed("marks") {
		// Most links hold no marks, and nobody asked for these.
		if bare, bareErr := solver.Format(p, c.to, solver.FormatOptions{}); bareErr == nil {
			written, a.warnings, err = bare, []string{"the marks were left out: " + err.Error()}, nil
		}
	}
	a.result, a.summary = written, strings.TrimSuffix(written, "\n")
	return a, err
}
