package explain

import "slices"

// include adds an item to a list that lacks it.
func include[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// union writes to neither list.
func union(list, others []int) []int {
	list = slices.Clip(list)
	for i, item := range others {
		if !slices.Contains(list, item) {
			list = append(slices.Grow(list, len(others)-i), item)
		}
	}
	return list
}

// apart returns the items that are not among some others.
func apart[T comparable](items, others []T) []T {
	return except(items, func(item T) bool { return slices.Contains(others, item) })
}

// among returns the items that are among some others.
func among[T comparable](items, others []T) []T {
	return except(items, func(item T) bool { return !slices.Contains(others, item) })
}

// except returns, in a new list, the items that are not left out.
func except[T any](items []T, isLeftOut func(T) bool) (kept []T) {
	for i, item := range items {
		if isLeftOut(item) {
			continue
		}
		if kept == nil {
			kept = make([]T, 0, len(items)-i)
		}
		kept = append(kept, item)
	}
	return kept
}

func without[T any](list []T, index int) []T { return slices.Concat(list[:index], list[index+1:]) }

func countIf[T any](items []T, counts func(T) bool) (count int) {
	for _, item := range items {
		if counts(item) {
			count++
		}
	}
	return count
}

func countShared[T comparable](some, others []T) int {
	return countIf(some, func(item T) bool { return slices.Contains(others, item) })
}
