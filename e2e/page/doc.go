// Package page tests the page and the embed as their users meet them: by mouse, keyboard and touch, offline, and on
// other people's hosts. It holds only tests.
package page
