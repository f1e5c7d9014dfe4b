package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func redundantCommand() *cobra.Command {
	return puzzleCommand("redundant", "List the clues that a unique puzzle can spare", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			found, err := solver.Redundant(ctx, p, options)
			return answer{
				result:  found,
				summary: fmt.Sprintf("%s: %s to spare%s", found.Verdict, plural(len(found.Clues), "clue"), sayIfCutShort(found.Complete)),
				detail:  sayClues(p, found.Clues),
				status:  verdictStatus[found.Verdict].worse(statusIf(found.Complete, statusUnknown)),
			}, err
		})
}

func suggestCommand() *cobra.Command {
	return puzzleCommand("suggest", "List the clues that would make an ambiguous puzzle unique", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			found, err := solver.Suggest(ctx, p, options)
			var repairs strings.Builder
			for _, suggestion := range found.Suggestions {
				for _, clue := range suggestion.Add {
					fmt.Fprintf(&repairs, "add %s\n", clue.Describe())
				}
			}
			for _, change := range found.Changes {
				fmt.Fprintf(&repairs, "change %s to %s\n", p.Clues[change.Clue].Describe(), change.Value)
			}
			a := answer{result: found, summary: found.Text, detail: repairs.String()}
			if a.detail == "" {
				a.status = verdictStatus[found.Verdict].worse(statusIf(found.Complete, statusUnknown))
			}
			return a, err
		})
}
