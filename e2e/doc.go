// Package e2e tests what users get: the built package, page and command, in real browsers and outside the checkout.
// It holds only tests, and its harness is the package browser.
package e2e
