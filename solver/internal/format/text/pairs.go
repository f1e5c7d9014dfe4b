package text

import (
	"strconv"
	"strings"
)

// numberlink is the genre whose numbers only name pairs, so that people write them as letters too.
const numberlink = "numlin"

func isLetter(entry string) bool {
	return len(entry) == 1 && entry[0]|0x20 >= 'a' && entry[0]|0x20 <= 'z'
}

// numberPairs gives each letter a number, in the order of the alphabet and past any numbers that the grid has.
// A capital and its small letter are one pair, unless there are more than two of them.
func (t table) numberPairs() {
	counts, last := map[string]int{}, 0
	for _, row := range t {
		for _, entry := range row {
			number, _ := strconv.Atoi(entry)
			last = max(last, number)
			counts[entry]++
		}
	}
	numbers := map[string]string{}
	for letter := 'A'; letter <= 'Z'; letter++ {
		capital, small := string(letter), strings.ToLower(string(letter))
		if counts[capital]+counts[small] > 0 {
			last++
			numbers[capital] = strconv.Itoa(last)
			if counts[capital] > 1 && counts[small] > 1 {
				last++
			}
			numbers[small] = strconv.Itoa(last)
		}
	}
	for _, row := range t {
		for i, entry := range row {
			if isLetter(entry) {
				row[i] = numbers[entry]
			}
		}
	}
}
