//go:build js && wasm

package main

import (
	"runtime"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// settings are the options of all calls together, so that an editor can pass one object to each.
type settings struct {
	solver.ParseOptions
	solver.FormatOptions
	Limit      *int              `json:"limit"`
	Format     string            `json:"format"`
	Rule       string            `json:"rule"`
	Script     string            `json:"script"`
	Attributes map[string]string `json:"attributes"`
	// Solutions are for suggest; Pinned, Symmetry and Seed for strip.
	Solutions []puzzle.Marks `json:"solutions"`
	Pinned    []int          `json:"pinned"`
	Symmetry  string         `json:"symmetry"`
	Seed      int64          `json:"seed"`
	// Inputs, Title and NoSolutions are for booklet.
	Inputs      []string `json:"inputs"`
	Title       string   `json:"title"`
	NoSolutions bool     `json:"noSolutions"`
	// Start is the draft for generate, as text.
	Start   string `json:"start"`
	Session int    `json:"session"`
}

// sessions holds the open results of live(), by the number that the client gave each.
var sessions = map[int]*solver.Live{}

// dispatch is the table of calls. Each has a line in bindings/solver.ts.
func (c *call) dispatch() (any, error) {
	switch c.Call {
	case "genres":
		return c.genres()
	case "vocabulary":
		return solver.Vocabulary(), nil
	case "generate":
		return c.generate()
	case "booklet":
		return c.booklet()
	case "endLive":
		delete(sessions, c.settings.Session)
		return nil, nil
	}
	parsed, err := solver.Parse(c.Input, c.settings.ParseOptions)
	if err != nil {
		return nil, err
	}
	if c.Call == "parse" {
		return parsed, nil
	}
	c.warnings = jsontree.Text(parsed.Warnings)
	switch p := parsed.Puzzle; c.Call {
	case "describe":
		return solver.Describe(p)
	case "names":
		return solver.Names(p)
	case "techniques":
		return solver.Techniques(p)
	case "counterexample":
		return solver.Counterexample(c.ctx, p, c.settings.Rule, c.options())
	case "format":
		return solver.Format(p, c.settings.Format, c.settings.FormatOptions)
	case "embed":
		return solver.Embed(p, solver.EmbedOptions{Script: c.settings.Script, Attributes: c.settings.Attributes, Marks: c.settings.Marks})
	case "verify":
		return solver.VerifyContext(c.ctx, p, c.options())
	case "check":
		return solver.Check(c.ctx, p, c.options())
	case "deduce":
		return solver.Deduce(c.ctx, p, c.options())
	case "count":
		return c.count(p)
	case "hint":
		return solver.Hint(c.ctx, p, c.options())
	case "walkthrough":
		return solver.Walkthrough(c.ctx, p, c.options())
	case "conflict":
		return solver.Conflict(c.ctx, p, c.options())
	case "unfinished":
		return solver.Unfinished(c.ctx, p, c.options())
	case "redundant":
		return solver.Redundant(c.ctx, p, c.options())
	case "strip":
		return solver.Strip(c.ctx, p, solver.StripOptions{Options: c.options(), Pinned: c.settings.Pinned, Symmetry: c.settings.Symmetry, Seed: c.settings.Seed})
	case "suggest":
		options := c.options()
		options.Solutions, options.OnRepair = c.settings.Solutions, func(r solver.Repair) { c.pause(repairReply, jsontree.Text(r)) }
		return solver.Suggest(c.ctx, p, options)
	case "live":
		return c.live(p)
	default:
		return nil, puzzle.Unsupported.Errorf("this module has no call %q; serve the module and the scripts of one release", c.Call)
	}
}

// genres pauses after each genre, since reading them all takes long enough to hold up an edit.
func (c *call) genres() (solver.JSON, error) {
	var all []string
	for _, id := range solver.GenreIDs() {
		described, err := solver.GenreNamed(id)
		if err != nil || c.ctx.Err() != nil {
			return "", err
		}
		all = append(all, jsontree.Text(described))
		c.pause(progressReply, "{}")
	}
	return solver.JSON("[" + strings.Join(all, ",") + "]"), nil
}

func (c *call) count(p *puzzle.Puzzle) (solver.Counted, error) {
	limit := solver.DefaultCountLimit
	if c.settings.Limit != nil {
		if limit = *c.settings.Limit; limit < 1 {
			return solver.Counted{}, puzzle.BadInput.Errorf("options.limit: expected a number from 1 up")
		}
	}
	return solver.Count(c.ctx, p, limit, c.options())
}

func (c *call) generate() (solver.Generated, error) {
	options := c.options()
	wanted := solver.GenerateOptions{Timeout: options.Timeout, OnProgress: options.OnProgress}
	if err := decode(c.Input, &wanted); err != nil {
		return solver.Generated{}, puzzle.BadInput.Wrap(err)
	}
	// A draft is read here, as the input of every other call is, so that the reader's options and warnings apply.
	if c.warnings = "[]"; c.settings.Start != "" {
		reading := c.settings.ParseOptions
		reading.Genre, reading.Draft = wanted.Genre+wanted.Definition, true
		parsed, err := solver.Parse(c.settings.Start, reading)
		if err != nil {
			return solver.Generated{}, err
		}
		wanted.Start, c.warnings = parsed.Puzzle, jsontree.Text(parsed.Warnings)
	}
	return solver.Generate(c.ctx, wanted)
}

func (c *call) booklet() (string, error) {
	plates := make([]solver.Plate, len(c.settings.Inputs))
	for i, input := range c.settings.Inputs {
		parsed, err := solver.Parse(input, c.settings.ParseOptions)
		if err != nil {
			return "", puzzle.CodeOf(err).Errorf("puzzle %d: %v", i+1, err)
		}
		plates[i].Puzzle = parsed.Puzzle
	}
	return solver.Booklet(c.ctx, plates, solver.BookletOptions{
		Title: c.settings.Title, NoSolutions: c.settings.NoSolutions, Timeout: c.options().Timeout, OnProgress: c.pauseWhenDue,
	})
}

func (c *call) live(p *puzzle.Puzzle) (solver.Deduced, error) {
	session := sessions[c.settings.Session]
	if session == nil {
		session = &solver.Live{}
		sessions[c.settings.Session] = session
	}
	defer c.collectEarly()
	return session.Update(c.ctx, p, c.options(), func(checked solver.Checked) {
		// The next edit's verdict matters more than this edit's forced marks, so look for it at every chance.
		c.slice = 0
		c.pause(verdictReply, c.withWarnings(checked))
	})
}

// collectEarly runs a collection that is nearly due while no edit is waiting, so that it does not fall before the next verdict.
func (c *call) collectEarly() {
	if c.ctx.Err() != nil {
		return
	}
	var memory runtime.MemStats
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > memory.NextGC/4*3 {
		runtime.GC()
	}
}
