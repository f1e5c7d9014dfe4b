package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func convertCommand() *cobra.Command {
	var name string
	var cmd *cobra.Command
	cmd = puzzleCommand("convert", "Write a puzzle in another format", inputMarks,
		func(_ context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			a := answer{isData: true}
			written, err := solver.Format(p, name, solver.FormatOptions{Marks: options.Marks})
			if err != nil && options.Marks.Len() > 0 && !cmd.Flags().Changed("marks") {
				// Most links hold no marks, and nobody asked for these.
				if bare, bareErr := solver.Format(p, name, solver.FormatOptions{}); bareErr == nil {
					written, a.warnings, err = bare, []string{"the marks were left out: " + err.Error()}, nil
				}
			}
			a.result, a.summary = written, strings.TrimSuffix(written, "\n")
			return a, err
		})
	cmd.Flags().StringVar(&name, "to", "json", "the format: "+strings.Join(solver.Formats(), ", "))
	return cmd
}
