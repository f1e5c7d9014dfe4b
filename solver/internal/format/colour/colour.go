// Package colour reads the colours that editors store, and names them as a rule sheet would.
package colour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Black and White are as Parse returns them.
const Black, White = "000000", "ffffff"

var named = map[string]string{"white": White, "black": Black, "red": "f00", "green": "080", "blue": "00f", "none": "", "transparent": ""}

// Parse reads a colour of CSS as six hexadecimal digits, or as "" if it is absent or clear.
// One in a notation that it does not know is taken for a grey.
func Parse(css string) string {
	css = strings.ToLower(css)
	if known, isNamed := named[css]; isNamed {
		css = known
	}
	if function, list, _ := strings.Cut(strings.TrimSuffix(css, ")"), "("); function == "rgb" || function == "rgba" {
		css = ""
		for i, part := range strings.Split(list, ",") {
			level, _ := strconv.ParseFloat(strings.TrimSpace(part), 64)
			if i == 3 {
				level *= 255
			}
			css += fmt.Sprintf("%02x", int(min(max(level, 0), 255)))
		}
	}
	hex := strings.TrimPrefix(css, "#")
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

// Name names a colour that Parse returned.
func Name(hex string) string {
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
