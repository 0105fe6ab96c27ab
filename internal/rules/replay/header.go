package replay

import (
	"encoding/json"
	"fmt"
	"strings"

	"lanternfall/internal/base/printable"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// headerMark starts a header line, which any reader that skips comments will skip.
// A name and a JSON value follow.
const headerMark = "#!"

// maxHeader is room for the name of every node in a level.
const maxHeader = 4 << 20

// footing is the header by which a script under rules 1 asks to meet steps,
// troughs and pinches as under rules 2.
const footing = 2

// levelHeader says which level a script was made in.
type levelHeader struct {
	Hash   string `json:"hash"`
	Title  string `json:"title"`
	Fights string `json:"fights,omitempty"` // left out if they are normal
}

// parseHeader passes over names that it does not know, which may be a later game's.
func (s *Script) parseHeader(line string) error {
	words := strings.TrimSpace(line)
	name, value := words, ""
	if i := strings.IndexAny(words, " \t"); i >= 0 {
		name, value = words[:i], words[i:]
	}
	decode := func(into any) error {
		if len(value) > maxHeader || json.Unmarshal([]byte(value), into) != nil {
			return fmt.Errorf("the %s header is damaged; restore the line, or delete it", name)
		}
		return nil
	}
	switch strings.ToLower(name) {
	case "rules":
		return decode(&s.Rules)
	case "footing":
		return decode(&s.footing)
	case "level":
		var made levelHeader
		err := decode(&made)
		s.LevelHash, s.Title, s.fights = strings.ToLower(made.Hash), made.Title, made.Fights
		return err
	case "moves":
		var names []string
		if err := decode(&names); err != nil {
			return err
		}
		given, err := level.ParseMoves(names)
		s.Options.Withheld = level.AllMoves() &^ given
		return err
	case "past":
		return decode(&s.Options.Past)
	case "assists":
		return decode(&s.Options.Assists)
	case "change_assists":
		change := span{assists: new(sim.Assists)}
		err := decode(change.assists)
		s.add(change)
		return err
	case "resume":
		return decode(&s.Options.Resume)
	}
	return nil
}

func (s *Script) appendHeaders(text []byte) []byte {
	if s.Rules != 0 {
		text = appendHeader(text, "rules", s.Rules)
	}
	if s.LevelHash != "" {
		text = appendHeader(text, "level", levelHeader{s.LevelHash, s.Title, s.fights})
	}
	if s.Rules == 1 && !s.Options.FirstFooting {
		text = appendHeader(text, "footing", footing)
	}
	if s.Options.Withheld != 0 {
		text = appendHeader(text, "moves", (level.AllMoves() &^ s.Options.Withheld).Names())
	}
	if s.Options.Past != nil {
		text = appendHeader(text, "past", s.Options.Past)
	}
	if s.Options.Assists != (sim.Assists{}) {
		text = appendHeader(text, "assists", s.Options.Assists)
	}
	if s.Options.Resume != nil {
		text = appendHeader(text, "resume", s.Options.Resume)
	}
	return text
}

func appendHeader[T any](text []byte, name string, value T) []byte {
	// These are our own types, and the simulation never holds a NaN for JSON to refuse.
	encoded, _ := json.Marshal(value)
	return fmt.Appendf(text, "%s %s %s\n", headerMark, name, printable.Escape(encoded))
}
