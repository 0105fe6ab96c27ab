package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lanternfall/internal/base/spelling"
)

// Moves is a set of the moves that a level or a campaign can withhold from the hero.
type Moves uint8

// The moves.
const (
	LongJump Moves = 1 << iota
	Glide
)

// moveNames is in the order of the bits.
var moveNames = []string{"long_jump", "glide"}

// AllMoves returns the set of every move.
func AllMoves() Moves { return 1<<len(moveNames) - 1 }

// Names lists the moves as levels and scripts spell them. The list is never nil.
func (m Moves) Names() []string {
	names := []string{}
	for bit, name := range moveNames {
		if m&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// ParseMoves returns the moves that are named. "none" names nothing.
// The error is about the first word that is no move; the rest are still read.
func ParseMoves(names []string) (moves Moves, err error) {
	for _, name := range names {
		name = fold(name)
		if bit := slices.Index(moveNames, name); bit >= 0 {
			moves |= 1 << bit
		} else if name != "none" && err == nil {
			err = fmt.Errorf("there is no move %.40q; %s", name, spelling.Remedy(name, append(slices.Clip(moveNames), "none")))
		}
	}
	return moves, err
}

// withheldMoves reads the scene's list of the moves that it allows, as text or as a JSON list.
func (p *properties) withheldMoves(key string) Moves {
	value, found := p.get(key)
	if !found {
		return 0
	}
	text := strings.NewReplacer("long jump", "long_jump", "long-jump", "long_jump").Replace(fold(asText(value)))
	allowed, err := ParseMoves(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]", r) }))
	if err != nil {
		problem, remedy, _ := strings.Cut(err.Error(), "; ")
		p.fail(remedy, "%s", problem)
	}
	return AllMoves() &^ allowed
}
