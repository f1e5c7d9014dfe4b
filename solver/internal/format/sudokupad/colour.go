package sudokupad

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

const black, white = "000000", "ffffff"

// colourOf reads a colour as six hexadecimal digits, or as "" if it is absent or clear.
// One in another notation is taken for a grey.
func colourOf(node jsontree.Node) string {
	if node.Kind == jsontree.Null {
		return ""
	}
	colour := strings.ToLower(text(node))
	// The first f-puzzles numbered its colours.
	const palette = " 0:#a8a8a8 1:#000 2:#ffa0a0 3:#ffdf61 4:#feffaf 5:#b0ffb0 6:#61d060 7:#d0d0ff 8:#8180f0 9:#ff08ff 10:#ffd0d0" +
		" white:#fff black:#000 red:#f00 green:#080 blue:#00f none: transparent: : "
	if known, found := lookUp(palette, colour); found {
		colour = known
	}
	hex := strings.TrimPrefix(colour, "#")
	if len(hex) == 3 || len(hex) == 4 {
		short := hex
		for hex = ""; short != ""; short = short[1:] {
			hex += short[:1] + short[:1]
		}
	}
	switch {
	case hex == "" || len(hex) == 8 && hex[6:] == "00":
		return ""
	case len(hex) < 6 || strings.Trim(hex, "0123456789abcdef") != "":
		return "808080"
	}
	return hex[:6]
}

// colourName names a colour as a rule sheet would.
func colourName(hex string) string {
	rgb, _ := strconv.ParseUint(hex, 16, 24)
	red, green, blue := int(rgb>>16), int(rgb>>8&255), int(rgb&255)
	most := max(red, green, blue)
	spread := most - min(red, green, blue)
	switch {
	case spread < 20 && most > 245:
		return "white"
	case spread < 20 && most < 64:
		return "black"
	case spread < 20:
		return "grey"
	}
	hue := 360 + 60*(green-blue)/spread
	switch most {
	case green:
		hue = 120 + 60*(blue-red)/spread
	case blue:
		hue = 240 + 60*(red-green)/spread
	}
	band, _ := slices.BinarySearch([]int{14, 44, 70, 160, 185, 255, 305, 345}, hue%360)
	return strings.Fields("red orange yellow green teal blue purple pink red")[band]
}
