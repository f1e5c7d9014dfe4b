// Package api records all that Inkling promises: its Go API, its TypeScript declarations and its command's flags.
// A test compares the records with what is built, so that nothing changes by accident. "make snapshots" rewrites them.
package api
