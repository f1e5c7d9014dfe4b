package page_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
)

const timedCheck = `<!doctype html><script type="module">
	const began = performance.now();
	const solver = await (await import("/index.js")).createSolver();
	await solver.check("` + slither + `");
	window.took = performance.now() - began;
</script>`

func TestTheModuleLoadsInEitherFormAndADamagedOneIsNamed(t *testing.T) {
	dist := browser.Built(t, "dist")
	packed, err := os.ReadFile(filepath.Join(dist, "inkling.wasm"))
	require.NoError(t, err)
	host := browser.Host{Folders: map[string]string{"/": dist}, Pages: map[string]string{
		"/cut.wasm": string(packed[:len(packed)*9/10]), "/empty.wasm": "", "/page.wasm": "<!doctype html>",
		"/start": `<!doctype html><script type="module">
			import { createSolver } from "/index.js";
			const bytes = await (await fetch("/inkling.wasm")).arrayBuffer(), outcomes = [];
			for (const wasmUrl of [bytes, "/node/inkling.wasm", "/cut.wasm", "/empty.wasm", "/page.wasm"]) {
				const checked = createSolver({ wasmUrl }).then((solver) => solver.check("` + slither + `"));
				outcomes.push(await checked.then(({ verdict }) => verdict, ({ message }) => message.split(":")[0]));
			}
			window.outcomes = outcomes;
		</script>`,
	}}
	tab := browser.Open(t)
	tab.Visit(browser.Serve(t, host).URL + "/start")
	tab.Until("window.outcomes")
	const failed = "the solver's module did not load from "
	assert.Equal(t, []string{"unique", "unique", failed + "/cut.wasm", failed + "/empty.wasm", failed + "/page.wasm"}, browser.Eval[[]string](tab, "window.outcomes"))
}

// BenchmarkTheFirstVerdict times a first visit to a host that gzips, by turns with the build in INKLING_BEFORE if there is one.
func BenchmarkTheFirstVerdict(b *testing.B) {
	hosts := map[string]browser.Host{"ms-now": gzipping(b, browser.Built(b, "dist"))}
	if before := os.Getenv("INKLING_BEFORE"); before != "" {
		hosts["ms-before"] = gzipping(b, before)
	}
	for _, megabits := range []float64{10, 50, 1000} {
		b.Run(fmt.Sprint(megabits, " Mbit"), func(b *testing.B) {
			times := map[string][]float64{}
			for b.Loop() {
				for build, host := range hosts {
					times[build] = append(times[build], timeFirstVerdict(b, browser.Serve(b, host).URL, megabits))
				}
			}
			for build, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)/2], build)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func gzipping(b *testing.B, dist string) browser.Host {
	b.Helper()
	host := browser.Host{Pages: map[string]string{"/": timedCheck}, Headers: map[string]string{"Content-Encoding": "gzip"}}
	for _, name := range []string{"index.js", "worker.js", "inkling.wasm"} {
		file, err := os.ReadFile(filepath.Join(dist, name))
		require.NoError(b, err)
		host.Pages["/"+name] = string(file)
	}
	for path, page := range host.Pages {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, err := writer.Write([]byte(page))
		require.NoError(b, err)
		require.NoError(b, writer.Close())
		host.Pages[path] = packed.String()
	}
	return host
}

func timeFirstVerdict(b *testing.B, url string, megabits float64) float64 {
	b.Helper()
	const roundTripMilliseconds = 20
	tab, bytesASecond := browser.Open(b), megabits*1e6/8
	browser.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: roundTripMilliseconds, DownloadThroughput: bytesASecond, UploadThroughput: bytesASecond}},
	})
	tab.Visit(url)
	tab.Until("window.took")
	return browser.Eval[float64](tab, "window.took")
}
