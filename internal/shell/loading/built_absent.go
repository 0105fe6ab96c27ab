//go:build nobuilder

package loading

import "lanternfall/internal/rules/track"

// A build with no builder never has one of these.
type builtLevel struct {
	Title string
	Ghost *track.Track
}

func fromCode(src Source) (Source, bool) { return src, false }
