GOLANGCI_LINT ?= .tools/golangci-lint
GOLANGCI_LINT_VERSION := v2.15.0

NPM := node_modules/.package-lock.json
# The others test what is built, and build it first.
GO_PACKAGES = $$(go list ./... | grep -v -e /e2e)
comma := ,
ONLY_GENRES = $(if $(GENRES),^($(subst $(comma),|,$(GENRES)))$$)
BIN := node_modules/.bin
# Node 20 runs no TypeScript, so tests and benchmarks are bundled first. They import the built package by name.
BUNDLE := $(BIN)/esbuild --bundle --format=esm --platform=node --packages=external --external:inkling-solver \
	--sourcemap=inline --log-level=warning

.PHONY: help build dist site command run test setup test-go test-node test-e2e test-race lint docs failing snapshots fuzz sweep sweep-pzpr graded bench bench-embed bench-start corpus clean need-go need-npm

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: site command ## Build everything and serve the page on loopback (PORT=8080)
	bin/inkling serve site $(if $(PORT),--port $(PORT))

build: dist command ## Build the npm package into dist/ and the command into bin/
	npm run --silent types

site: dist ## Build the page into site/, ready for any static host
	node www/build.js

dist: $(NPM) | need-go
	npm run --silent build

command: | need-go
	go build -trimpath -o bin/inkling ./cmd/inkling

test: setup test-go test-race test-node test-e2e ## Run every test; test-go, test-race, test-node and test-e2e run a part

setup: $(NPM) | need-go ## Install what the tests need; on Debian, that takes in two browsers and a C compiler
	e2e/setup.sh

test-go: | need-go
	go test $(GO_PACKAGES)

test-node: build
	rm -rf .tools/test
	$(BUNDLE) --outbase=. --outdir=.tools/test $$(find bindings www bench -name '*.test.ts')
	node --enable-source-maps --test --test-reporter=spec $$(find .tools/test -name '*.test.js')

test-e2e: build site | setup
	INKLING_MADE=1 go test -count=1 -p 1 ./e2e/...

test-race: | setup
	go test -race -run Concurrent ./solver

lint: $(NPM) $(GOLANGCI_LINT) ## Run golangci-lint, tsc and eslint
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./wasm
	$(BIN)/tsc
	$(BIN)/eslint

docs: | need-go ## Write the manual's generated pages, after changing a genre or a rule
	INKLING_UPDATE=1 go test -count=1 -run GeneratedPages ./solver/internal/manual

failing: | need-go ## Find a failing board for each rule of a genre that has none (GENRES=a,b)
	INKLING_UPDATE=1 go test -count=1 -timeout 0 -run 'FailingBoard/$(ONLY_GENRES)' ./solver/genres

snapshots: | need-go ## Record the public API in e2e/api/, after changing it on purpose
	INKLING_UPDATE=1 go test -count=1 ./e2e/api

fuzz: | need-go ## Fuzz each reader in turn (FUZZTIME=30s); a find is kept as a test
	for package in $(GO_PACKAGES); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(or $(FUZZTIME),30s) $$package || exit 1; done; done

sweep: | need-go ## Run the long forms of the Go tests, with the puzzles in ../shared
	INKLING_SWEEP=1 go test -timeout 0 $(GO_PACKAGES)

sweep-pzpr: $(NPM) | need-go ## Compare answers with the checker of the pzprxs in PZPRXS_DIR (GENRES=a,b ANSWERS=1500 SEED=1)
	@test -n "$(PZPRXS_DIR)" || { echo 'Set PZPRXS_DIR to a built checkout of https://github.com/x-sheep/pzprjs' >&2; exit 1; }
	cd solver/internal/pzprxs && go test -timeout 0

graded: | need-go ## Compare our difficulty and generator with Simon Tatham's (needs sgt-puzzles)
	INKLING_SWEEP=1 go test -v -timeout 0 -run Tatham -bench Tatham -benchtime 20x -cpu 1 ./solver/internal/explain

bench: .tools/bench.js ## Time the module, beside its peers if CSPUZ_WASM or ISS_DIR is set (ARGS=--help for choices)
	node .tools/bench.js $(ARGS)

bench-embed: dist command | setup ## Time an embed's arrival on a slow phone: 1.6 Mbit/s, and the processor slowed 4 times
	INKLING_MADE=1 go test -run '^$$' -bench SlowPhone -benchtime 3x ./e2e/page

bench-start: dist | setup ## Time the first verdict in Chromium, beside the build in INKLING_BEFORE if that is set
	INKLING_MADE=1 go test -run '^$$' -bench FirstVerdict -benchtime 15x ./e2e/page

corpus: .tools/bench.js ## Sweep ../shared/corpus through the module, genre by genre
	node .tools/bench.js corpus $(ARGS)

clean: ## Remove all that was built
	rm -rf bin dist site .tools

.tools/bench.js: dist
	$(BUNDLE) --outfile=$@ bench/main.ts

.tools/golangci-lint: | need-go
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

$(NPM): package-lock.json | need-npm
	npm ci --ignore-scripts --no-audit --no-fund

need-go:
	@command -v go >/dev/null || { echo 'Inkling needs Go 1.26 or later: https://go.dev/dl/' >&2; exit 1; }

need-npm:
	@command -v npm >/dev/null || { echo 'Inkling needs Node.js 20 or later, with npm: https://nodejs.org/' >&2; exit 1; }
