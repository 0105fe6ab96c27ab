//go:build !js

package handover

import "github.com/atotto/clipboard"

// Page returns the address of the game's page, or "" outside a browser.
func Page() string { return "" }

// Copy puts text on the clipboard. It may wait, so call it in the background.
func Copy(text string) error { return clipboard.WriteAll(text) }

// Paste returns the clipboard's text.
func Paste() (string, error) { return clipboard.ReadAll() }

// Ask opens a box in a browser, and returns nil elsewhere. One that offers its text copies it when accepted.
func Ask(Words, bool) *Box { return nil }

// Download has a browser save a file, and reports false elsewhere.
func Download(string, []byte) bool { return false }
