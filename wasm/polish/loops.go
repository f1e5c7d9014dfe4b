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

// flowOf also lists the segments that can be reached.
func flowOf(f *function) (live []int, sources flow) {
	sources, isLive := make(flow, len(f.segments)), make([]bool, len(f.segments))
	var reach func(segment int)
	reach = func(segment int) {
		if isLive[segment] {
			return
		}
		isLive[segment], live = true, append(live, segment)
		for _, i := range f.segments[segment].code {
			if i.op == jump {
				sources[i.n] = append(sources[i.n], segment)
				reach(int(i.n))
			}
		}
	}
	for i, s := range f.segments {
		if s.isResumed {
			reach(i)
		}
	}
	slices.Sort(live)
	for _, from := range sources {
		slices.Sort(from)
	}
	return live, sources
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
