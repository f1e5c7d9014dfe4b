package slab_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver/internal/slab"
)

func TestListsKeepTheirItemsWhenOthersGrow(t *testing.T) {
	var shared []int
	var lists [][]int
	for length := range 100 {
		lists = append(lists, slab.Carve(&shared, slices.Repeat([]int{length}, length*length/4)...))
	}
	for length := range lists {
		lists[length] = append(lists[length], length)
	}
	for length, list := range lists {
		assert.Equal(t, slices.Repeat([]int{length}, length*length/4+1), list)
	}
}
