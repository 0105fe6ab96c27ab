// Package handover passes text and files between the game and the player's other programs:
// by the clipboard on a desktop, and by the page's own boxes and downloads in a browser.
package handover

// A Box is a question that the page is asking, in a field that has the system's own keyboard and clipboard.
type Box struct {
	answer chan string // closed with nothing in it if the player gives up
	close  func()
}

// Words are what a Box says.
type Words struct{ Title, Text, Accept, Cancel string }

// Answer reports whether the box has closed, and the text if that was accepted.
func (b *Box) Answer() (text string, accepted, closed bool) {
	select {
	case text, accepted = <-b.answer:
		return text, accepted, true
	default:
		return "", false, false
	}
}

// Close takes the box away.
func (b *Box) Close() { b.close() }
