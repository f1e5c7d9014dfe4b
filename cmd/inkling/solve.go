package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

var verdictStatus = map[solver.Verdict]status{
	solver.Unique: statusYes, solver.Multiple: statusNo, solver.None: statusNo, solver.Unknown: statusUnknown,
}

// statusIf is statusYes when a thing holds.
func statusIf(holds bool, otherwise status) status {
	if holds {
		return statusYes
	}
	return otherwise
}

func checkCommand() *cobra.Command {
	return puzzleCommand("check", "Say whether a puzzle has exactly one solution", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			checked, err := solver.Check(ctx, p, options)
			return answer{result: checked, summary: sayVerdict(checked), status: verdictStatus[checked.Verdict]}, err
		})
}

func sayVerdict(checked solver.Checked) string {
	switch checked.Verdict {
	case solver.Multiple:
		return "multiple: two solutions differ at " + sayPlaces(checked.Difference)
	case solver.None:
		return "none: there is no solution"
	case solver.Unknown:
		return "unknown: time ran out"
	}
	return string(checked.Verdict)
}

func sayPlaces(places []puzzle.Place) string {
	const most = 12
	var names []string
	for _, place := range places[:min(len(places), most)] {
		names = append(names, place.String())
	}
	if len(places) > most {
		names = append(names, fmt.Sprintf("and %d more", len(places)-most))
	}
	return strings.Join(names, " ")
}

func solveCommand() *cobra.Command {
	return puzzleCommand("solve", "Show a puzzle's solution, or two if it has more", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			checked, err := solver.Check(ctx, p, options)
			if err != nil {
				return answer{}, err
			}
			var boards []string
			for _, solution := range checked.Solutions {
				boards = append(boards, picture(p, solution))
			}
			a := answer{result: checked, summary: sayVerdict(checked)}
			if boards == nil {
				// The bare board shows whether the input was read as it was meant.
				boards, a.status = []string{picture(p, options.Marks)}, verdictStatus[checked.Verdict]
			}
			a.detail = strings.Join(boards, "\n")
			return a, nil
		})
}

func deduceCommand() *cobra.Command {
	return puzzleCommand("deduce", "Show the marks that all of a puzzle's solutions share", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			deduced, err := solver.Deduce(ctx, p, options)
			if err != nil {
				return answer{}, err
			}
			return answer{
				result:  deduced,
				summary: fmt.Sprintf("%s: %s forced%s", deduced.Verdict, plural(deduced.Forced.Len(), "mark"), sayIfCutShort(deduced.Complete)),
				detail:  picture(p, deduced.Forced),
				status:  statusIf(deduced.Complete, statusUnknown).worse(statusIf(deduced.Verdict != solver.None, statusNo)),
			}, nil
		})
}

func sayIfCutShort(complete bool) string {
	if complete {
		return ""
	}
	return ", when time ran out"
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func countCommand() *cobra.Command {
	var limit int
	cmd := puzzleCommand("count", "Count a puzzle's solutions", noMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			counted, err := solver.Count(ctx, p, limit, options)
			a := answer{result: counted, summary: plural(counted.Count, "solution")}
			if !counted.Exact {
				reachedLimit := counted.Count >= cmp.Or(limit, solver.DefaultCountLimit)
				a.summary, a.status = "at least "+a.summary+sayIfCutShort(reachedLimit), statusIf(reachedLimit, statusUnknown)
			}
			return a, err
		})
	cmd.Flags().IntVar(&limit, "limit", solver.DefaultCountLimit, "stop counting here")
	return cmd
}

func verifyCommand() *cobra.Command {
	return puzzleCommand("verify", "Say which rules a finished answer breaks", inputMarks,
		func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) (answer, error) {
			verified, err := solver.VerifyContext(ctx, p, options)
			a := answer{result: verified, summary: "solved"}
			switch {
			case !verified.Complete && len(verified.Violations) == 0:
				a.summary, a.status = "unknown: time ran out", statusUnknown
			case !verified.Solved:
				a.summary = "not solved: " + plural(len(verified.Violations), "violation") + sayIfCutShort(verified.Complete)
				a.status = statusNo.worse(statusIf(verified.Complete, statusUnknown))
			}
			for _, violation := range verified.Violations {
				a.detail += strings.TrimSpace(violation.Text+" "+sayPlaces(violation.Places)) + "\n"
			}
			return a, err
		})
}
