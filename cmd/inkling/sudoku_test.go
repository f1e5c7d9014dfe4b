package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADrawingIsAssignedItsRuleAndTheRulesAreListed(t *testing.T) {
	input := `{"size":4,"grid":[` + strings.Repeat("[{},{},{},{}],", 3) + `[{},{},{},{}]],"diagonal+":true,` +
		`"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF"}]}`
	refused := inkling(t.Context(), input, "check")
	assert.EqualValues(t, 2, refused.status)
	assert.Contains(t, refused.problems, "1 grey line")
	assert.Regexp(t, `--assign line-cfcfcf=palindrome \|.* polychess \|.* decoration`, refused.problems)

	assigned := inkling(t.Context(), input, "check", "--assign", "line-cfcfcf=palindrome")
	assert.Contains(t, assigned.stdout, "none")
	assert.Equal(t, "inkling: rules in force: given, rows, columns, boxes, positive-diagonal, palindrome\n", assigned.problems)
}
