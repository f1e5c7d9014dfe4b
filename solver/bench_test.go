package solver_test

import (
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// benchmarkRows is for profiling natively. Beside the time for all of a genre's rows, it reports the
// geometric mean of the engine's work, which does not depend on the machine or its load.
func benchmarkRows(b *testing.B, file string, ask func(*search.Search)) {
	byID := map[string][]string{}
	for _, row := range corpus.Rows[linkRow](b, file) {
		byID[row.Genre] = append(byID[row.Genre], row.URL)
	}
	for _, id := range genre.IDs() {
		if len(byID[id]) == 0 {
			continue
		}
		b.Run(id, func(b *testing.B) {
			var logWork, unknown float64
			for b.Loop() {
				logWork, unknown = 0, 0
				for _, url := range byID[id] {
					bound, err := genre.Bind(parse(b, url))
					require.NoError(b, err)
					meter := search.NewMeter(b.Context(), 3*time.Second, nil)
					s := search.New(bound, nil, meter)
					ask(s)
					require.NoError(b, s.Err())
					if s.Close(); meter.Out() {
						unknown++
					}
					logWork += math.Log(float64(1 + meter.Work))
				}
			}
			b.ReportMetric(math.Exp(logWork/float64(len(byID[id]))), "work/puzzle")
			b.ReportMetric(unknown, "timeouts")
		})
	}
}

func BenchmarkPublished(b *testing.B) {
	benchmarkRows(b, "bench/published.jsonl", func(s *search.Search) { s.Check() })
}

func BenchmarkHard(b *testing.B) {
	benchmarkRows(b, "bench/hard.jsonl", func(s *search.Search) { s.Check() })
}

func BenchmarkSetting(b *testing.B) {
	benchmarkRows(b, "bench/setting.jsonl", func(s *search.Search) { s.Deduce() })
}

// BenchmarkHints follows hints through the published boards up to 10×10, and reports their cost in checks.
func BenchmarkHints(b *testing.B) {
	byID := map[string][]*puzzle.Puzzle{}
	for _, row := range corpus.Rows[linkRow](b, "bench/published.jsonl") {
		if _, err := genre.Named(row.Genre); err == nil && row.Width*row.Height <= 100 {
			byID[row.Genre] = append(byID[row.Genre], parse(b, row.URL))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		b.Run(id, func(b *testing.B) {
			var ratios []float64
			for b.Loop() {
				for _, p := range byID[id] {
					ratios = append(ratios, hintCosts(b, p)...)
				}
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "checks/median")
			b.ReportMetric(ratios[len(ratios)*99/100], "checks/p99")
		})
	}
}

func hintCosts(b *testing.B, p *puzzle.Puzzle) (ratios []float64) {
	began := time.Now()
	_, err := solver.Check(b.Context(), p, solver.Options{})
	require.NoError(b, err)
	check := time.Since(began)
	for marks := (puzzle.Marks{}); ; {
		began = time.Now()
		hint, err := solver.Hint(b.Context(), p, solver.Options{Marks: marks})
		require.NoError(b, err)
		if hint.Kind != solver.HintStep {
			return ratios
		}
		ratios, marks = append(ratios, float64(time.Since(began))/float64(check)), marks.With(hint.Marks)
	}
}
