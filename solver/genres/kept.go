package genres

import (
	"maps"
	"sync"
)

type file struct{ id, name string }

// kept holds what has been made of the files. Each is read on first use, so that a start does not pay for all.
var kept = struct {
	sync.Mutex
	made map[file]any
	// missing is the last file that was not found. An editor asks for it by the same alias on each edit.
	missing file
}{made: map[file]any{}}

// Made returns what parse makes of one of a genre's files, and keeps that for the next call. It returns nil if there is no such file.
func Made[Thing any](id, name string, parse func(text string) (*Thing, error)) (thing *Thing, err error) {
	key := file{id, name}
	kept.Lock()
	thing, isKept := kept.made[key].(*Thing)
	isMissing := kept.missing == key
	kept.Unlock()
	if isKept || isMissing {
		return thing, nil
	}
	text, found := File(id, name)
	if found {
		if thing, err = parse(text); err != nil {
			return nil, err
		}
	}
	kept.Lock()
	defer kept.Unlock()
	if found {
		kept.made[key] = thing
	} else {
		kept.missing = key
	}
	return thing, nil
}

// Browse returns a function that forgets what has been made in the meantime. All the genres together take 17 MB,
// which every later collection would have to mark.
func Browse() (forget func()) {
	kept.Lock()
	defer kept.Unlock()
	before := maps.Clone(kept.made)
	return func() {
		kept.Lock()
		defer kept.Unlock()
		kept.made = before
	}
}
