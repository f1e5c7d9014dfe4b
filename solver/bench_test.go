package solver_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/corpus"
	"github.com/inkling-solver/inkling/internal/genre"
	"github.com/inkling-solver/inkling/internal/search"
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
