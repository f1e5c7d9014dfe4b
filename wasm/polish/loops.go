package main

import "slices"

// unit is one segment, or a loop: its head and then the rest of its body, in an order in which every jump
// goes forward or to the head of a loop that it is in.
type unit struct {
	head int
	body []unit
}

func (u unit) each(visit func(segment int)) {
	if u.body == nil {
		visit(u.head)
	}
	for _, inner := range u.body {
		inner.each(visit)
	}
}

// flow holds, for each segment, those that lead to it.
type flow [][]int

func flowOf(f *function) flow {
	sources := make(flow, len(f.segments))
	for i, s := range f.segments {
		for _, p := range s.pieces {
			if p.target >= 0 {
				sources[p.target] = append(sources[p.target], i)
			}
		}
		if s.fallsThrough && i+1 < len(sources) {
			sources[i+1] = append(sources[i+1], i)
		}
	}
	return sources
}

// arrange orders some segments, as near as it can to how they stand, and finds their loops. It ignores
// jumps to the head. It fails on a loop with two ways in, which only goto makes.
func (sources flow) arrange(segments []int, head int) (units []unit, ok bool) {
	for _, group := range sources.cycles(segments, head) {
		if len(group) == 1 && (group[0] == head || !slices.Contains(sources[group[0]], group[0])) {
			units = append(units, unit{head: group[0]})
			continue
		}
		slices.Sort(group)
		entries := slices.DeleteFunc(slices.Clone(group), func(segment int) bool {
			return segment > 0 && !slices.ContainsFunc(sources[segment], func(source int) bool {
				_, isInside := slices.BinarySearch(group, source)
				return !isInside
			})
		})
		if len(entries) != 1 {
			return nil, false
		}
		body, ok := sources.arrange(group, entries[0])
		if !ok {
			return nil, false
		}
		units = append(units, unit{entries[0], body})
	}
	return units, true
}

// cycles groups the segments that can reach each other, each group after all that lead to it (Tarjan).
func (sources flow) cycles(segments []int, head int) (groups [][]int) {
	const unseen, grouped = -1, 1 << 30
	low := make(map[int]int, len(segments))
	for _, segment := range segments {
		low[segment] = unseen
	}
	var stack []int
	var visit func(segment int) int
	visit = func(segment int) int {
		if reached, isMember := low[segment]; !isMember {
			return grouped
		} else if reached != unseen {
			return reached
		}
		at := len(stack)
		stack, low[segment] = append(stack, segment), at
		for _, source := range sources[segment] {
			if segment != head {
				reached := visit(source)
				low[segment] = min(low[segment], reached)
			}
		}
		if low[segment] == at {
			groups = append(groups, slices.Clone(stack[at:]))
			for _, member := range stack[at:] {
				low[member] = grouped
			}
			stack = stack[:at]
		}
		return low[segment]
	}
	for _, segment := range segments {
		visit(segment)
	}
	return groups
}
