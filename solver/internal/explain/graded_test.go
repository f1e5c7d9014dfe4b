//go:build unix

package explain_test

import (
	"math"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// graded is one of Simon Tatham's generators, with its parameters for each grade from the easiest.
type graded struct {
	genre, program string
	side           int
	grades         []string
	clue           func(symbol byte) puzzle.Clue
}

func numberClue(kind string, symbol byte) puzzle.Clue {
	if symbol < '0' || symbol > '9' {
		return puzzle.Clue{Kind: kind}
	}
	return puzzle.Clue{Kind: kind, Value: puzzle.Number(int(symbol - '0'))}
}

var collection = []graded{
	{"sudoku", "sgt-solo", 9, []string{"3x3dt", "3x3db", "3x3di", "3x3da", "3x3de", "3x3du"},
		func(symbol byte) puzzle.Clue { return numberClue("number", symbol) }},
	{"slither", "sgt-loopy", 10, []string{"10x10t0de", "10x10t0dn", "10x10t0dt", "10x10t0dh"},
		func(symbol byte) puzzle.Clue { return numberClue("number", symbol) }},
	{"mashu", "sgt-pearl", 10, []string{"10x10de", "10x10dt"},
		func(symbol byte) puzzle.Clue {
			return puzzle.Clue{Kind: map[byte]string{'B': "black", 'W': "white"}[symbol]}
		}},
	{"lightup", "sgt-lightup", 10, []string{"10x10b20s2d0", "10x10b20s2d1", "10x10b20s2d2"},
		func(symbol byte) puzzle.Clue { return numberClue("wall", symbol) }},
}

// read decodes a game id, in which a small letter skips cells and anything else but "_" is a clue.
func (g graded) read(id string) *puzzle.Puzzle {
	_, body, _ := strings.Cut(id, ":")
	p, cell := &puzzle.Puzzle{Genre: g.genre, Width: g.side, Height: g.side}, 0
	for _, symbol := range []byte(body) {
		if symbol >= 'a' && symbol <= 'z' {
			cell += int(symbol-'a') + 1
		} else if symbol != '_' {
			clue := g.clue(symbol)
			clue.At = []puzzle.Cell{{Row: cell/g.side + 1, Col: cell%g.side + 1}}
			p.Clues, cell = append(p.Clues, clue), cell+1
		}
	}
	return p
}

// generate runs Tatham's generator, and returns its game ids and the processor time that it took.
// The score's weights were chosen on the puzzles of seed 1, so these come from another.
func (g graded) generate(t testing.TB, parameters string, count int) ([]string, time.Duration) {
	program, err := exec.LookPath(g.program)
	if err != nil {
		if program, err = exec.LookPath("/usr/games/" + g.program); err != nil {
			t.Skip("install sgt-puzzles")
		}
	}
	command := exec.CommandContext(t.Context(), program, "--generate", strconv.Itoa(count), parameters+"#2")
	ids, err := command.Output()
	require.NoError(t, err)
	return strings.Fields(string(ids)), command.ProcessState.UserTime()
}

func processorTime(t testing.TB) time.Duration {
	var usage syscall.Rusage
	require.NoError(t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano())
}

// BenchmarkGenerateBesideTatham times our easy puzzles beside his easiest grade, and those with no clue to
// spare beside his hardest. Ours includes the rating.
func BenchmarkGenerateBesideTatham(b *testing.B) {
	for _, g := range collection {
		for i, difficulty := range []string{"easy", ""} {
			parameters := g.grades[i*(len(g.grades)-1)]
			b.Run(g.genre+"/"+parameters, func(b *testing.B) {
				began := processorTime(b)
				for seed := int64(0); b.Loop(); seed++ {
					_, err := solver.Generate(b.Context(), solver.GenerateOptions{Genre: g.genre, Width: g.side, Seed: seed, Difficulty: difficulty})
					require.NoError(b, err)
				}
				ours := processorTime(b) - began
				_, theirs := g.generate(b, parameters, b.N)
				b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
				b.ReportMetric(float64(theirs)/float64(b.N), "tatham-ns/op")
				b.ReportMetric(float64(ours)/float64(theirs), "ours/tatham")
			})
		}
	}
}

func TestDifficultyFollowsTathamsGrades(t *testing.T) {
	if !corpus.Sweeping() {
		t.Skip("only in a sweep")
	}
	const perGrade = 20
	for _, g := range collection {
		t.Run(g.genre, func(t *testing.T) {
			var grades, scores []float64
			for grade, parameters := range g.grades {
				ids, _ := g.generate(t, parameters, perGrade)
				labels, sum := map[string]int{}, 0.0
				for _, id := range ids {
					b, err := genre.Bind(g.read(id))
					require.NoError(t, err)
					path, err := explain.Walk(b, nil, nil)
					require.NoError(t, err)
					require.Equal(t, explain.Solved, path.End.Kind, id)
					grades, scores, sum = append(grades, float64(grade)), append(scores, path.Score), sum+path.Score
					labels[path.Label]++
				}
				t.Logf("%s: mean score %.1f, %v", parameters, sum/perGrade, labels)
			}
			rho := rankCorrelation(grades, scores)
			t.Logf("Spearman's rho: %.2f", rho)
			assert.GreaterOrEqual(t, rho, 0.7)
		})
	}
}

// Tatham's solver finishes these by pointing and subsets.
func TestTathamsSudokusNeedNoSupposition(t *testing.T) {
	if !corpus.Sweeping() {
		t.Skip("only in a sweep")
	}
	const perGrade = 100
	solo := collection[0]
	for _, parameters := range []string{"3x3di", "3x3da"} {
		ids, _ := solo.generate(t, parameters, perGrade)
		plain := 0
		for _, id := range ids {
			b, err := genre.Bind(solo.read(id))
			require.NoError(t, err)
			path, err := explain.Walk(b, nil, nil)
			require.NoError(t, err)
			require.Equal(t, explain.Solved, path.End.Kind, id)
			if !slices.Contains(path.Techniques, explain.WhatIf) && !slices.Contains(path.Techniques, "either way") {
				plain++
			}
		}
		t.Logf("%s: %d of %d with no supposition", parameters, plain, perGrade)
		assert.GreaterOrEqual(t, 100*plain, 95*perGrade)
	}
}

// rankCorrelation is Spearman's, with tied values sharing their mean rank.
func rankCorrelation(xs, ys []float64) float64 {
	centredRank := func(values []float64, of float64) (rank float64) {
		for _, value := range values {
			if value < of {
				rank++
			} else if value > of {
				rank--
			}
		}
		return rank
	}
	var xy, xx, yy float64
	for i := range xs {
		x, y := centredRank(xs, xs[i]), centredRank(ys, ys[i])
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}
