package solver

import (
	"context"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// DefaultCountLimit is where Count stops when it is given no limit.
const DefaultCountLimit = 1000

var verdicts = [...]Verdict{search.Unknown: Unknown, search.None: None, search.Unique: Unique, search.Multiple: Multiple}

// Check says whether a puzzle has exactly one solution, and if it has more, where two of them differ.
func Check(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Checked, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Checked{}, err
	}
	s := c.search()
	defer s.Close()
	return check(s)
}

func check(s *search.Search) (Checked, error) {
	result := Checked{Verdict: verdicts[s.Check()], Solutions: []puzzle.Marks{}, Difference: []puzzle.Place{}}
	if err := s.Err(); err != nil {
		return Checked{}, err
	}
	for _, a := range s.Solutions[:min(2, len(s.Solutions))] {
		result.Solutions = append(result.Solutions, a.Solution())
	}
	if result.Verdict == Multiple {
		result.Difference = s.Places(s.Solutions[0].Difference(s.Solutions[1]))
	}
	return result, nil
}

// Deduce returns the marks that all of a puzzle's solutions share.
func Deduce(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Deduced, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Deduced{}, err
	}
	s := c.search()
	defer s.Close()
	return deduce(s)
}

func deduce(s *search.Search) (Deduced, error) {
	forced, complete := s.Deduce()
	if err := s.Err(); err != nil {
		return Deduced{}, err
	}
	return Deduced{Verdict: verdicts[s.Verdict()], Forced: forced.Facts(), Complete: complete}, nil
}

// Count counts a puzzle's solutions, up to a limit. A limit of 0 means DefaultCountLimit.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int, options Options) (_ Counted, err error) {
	defer catch(&err)
	if limit < 0 {
		return Counted{}, puzzle.BadInput.Errorf("the limit is %d; it must be at least 1", limit)
	}
	if limit == 0 {
		limit = DefaultCountLimit
	}
	c, err := begin(ctx, p, options)
	if err != nil {
		return Counted{}, err
	}
	s := c.search()
	defer s.Close()
	count, exact := s.Count(limit)
	if err := s.Err(); err != nil {
		return Counted{}, err
	}
	return Counted{count, exact}, nil
}

// Verify reads marks as a finished answer and says which rules they break, with no search.
// Missing lines and borders are not drawn, and a missing cell holds its given number or is unshaded.
func Verify(p *puzzle.Puzzle, marks puzzle.Marks) (Verified, error) {
	return VerifyContext(context.Background(), p, Options{Marks: marks})
}

// VerifyContext is Verify with a context and a time-out. The answer is in options.Marks.
func VerifyContext(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Verified, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Verified{}, err
	}
	reader, result := c.Watched(c.meter.Poll), Verified{Violations: []Violation{}, Complete: true}
	for _, breach := range reader.Breaches(reader.Finish(c.marks)) {
		if breach.Rule == genre.Unread {
			result.Complete = false
		} else {
			result.Violations = append(result.Violations, c.violation(breach))
		}
	}
	if err := c.meter.Err(); err != nil {
		return Verified{}, err
	}
	result.Solved = result.Complete && len(result.Violations) == 0
	return result, nil
}
