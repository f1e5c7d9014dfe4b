package genre_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/inkling-solver/inkling/internal/genre"
	"github.com/inkling-solver/inkling/internal/rule"
	"github.com/inkling-solver/inkling/internal/rule/ruletest"
)

type catcher struct{}
type failed string

func (catcher) Errorf(f string, a ...any) {
	s := fmt.Sprintf(f, a...)
	panic(failed(s[strings.Index(s, "Error:"):]))
}
func (catcher) FailNow() {}

func TestScratchMix(t *testing.T) {
	n, _ := strconv.Atoi(os.Getenv("N"))
	from, _ := strconv.Atoi(os.Getenv("FROM"))
	others, _ := strconv.Atoi(os.Getenv("OTHERS"))
	for _, e := range rule.Vocabulary() {
		if r := os.Getenv("R"); r != "" && !strings.Contains(" "+r+" ", " "+e.Name+" ") {
			continue
		}
		best, fails := "", 0
		for seed := from; seed < from+n; seed++ {
			random := rand.New(rand.NewPCG(uint64(seed), uint64(len(e.Text))))
			d := ruletest.RandomDefinition(e, others, random)
			if d == "" {
				fmt.Println("NONE", e.Name)
				break
			}
			g, _ := genre.Read(d)
			sides := []int{1, 2, 2, 3, 3, 3, 4, 4}
			b := ruletest.RandomPuzzle(g, sides[random.IntN(8)], sides[random.IntN(8)], random)
			if b == nil {
				continue
			}
			func() {
				tm := time.AfterFunc(30*time.Second, func() { fmt.Println("HANG", e.Name, d); debug.SetTraceback("all"); panic("hang") })
				defer tm.Stop()
				defer func() {
					if r := recover(); r != nil {
						fails++
						s := fmt.Sprint(r)
						if _, ok := r.(failed); !ok {
							k := 0
							for _, l := range strings.Split(string(debug.Stack()), "\n") {
								if strings.Contains(l, "wt-depend/internal") && !strings.Contains(l, "scratch") && k < 4 {
									s += " " + strings.Fields(l)[0][25:]
									k++
								}
							}
						}
						s = strings.Join(strings.Fields(s), " ") + "\n   " + d
						for _, x := range []string{`"blocks":false,`, `"stacks":false,`, `"optional":false,`, `,"unknown":false`, `,"value":null`, `"version":1,"genre":"",`, `"`} {
							s = strings.ReplaceAll(s, x, "")
						}
						if best == "" || len(s) < len(best) {
							best = s
						}
					}
				}()
				ruletest.Agree(catcher{}, b, nil, 256, random)
			}()
		}
		if fails > 0 {
			fmt.Println("##", e.Name, fails, best)
		}
	}
}
