package level

import (
	"strconv"
	"strings"
)

// A Deed is something that the player did before this run. A signal called
// "finished meadow" or "relics 5" is on all through a run if the save says so.
type Deed struct {
	Finished string // a level, as a portal would name it
	Relics   int    // at least so many, in the whole campaign
}

// parseDeed reads a signal's folded name. The zero Deed means that it names none.
func parseDeed(name string) Deed {
	word, rest, _ := strings.Cut(name, " ")
	switch count, _ := strconv.Atoi(strings.TrimSpace(rest)); word {
	case "finished":
		return Deed{Finished: strings.TrimSpace(rest)}
	case "relics":
		return Deed{Relics: max(count, 0)}
	}
	return Deed{}
}
