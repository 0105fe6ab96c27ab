package check

import (
	"strings"
	"testing"

	"lanternfall/level"
)

func TestTextThatMayNotDrawIsNamedWhereverItIs(t *testing.T) {
	for text, warnings := range map[string]int{"Cafe\u0301 фонарь 灯笼 ランタン 등불 Việt فانوس פנס": 0, "Well done 😀": 6} {
		r := Report{Level: &level.Level{
			Title: text, Signs: []level.Sign{{Text: text}}, Portals: []level.Portal{{Text: text}},
			Speakers:  []level.Speaker{{Called: text, Pages: []level.Page{{Text: "Hello"}, {Text: text}}}},
			Cutscenes: []level.Cutscene{{Takes: []level.Take{{Text: text}}}},
		}}
		if r.checkLetters(); len(r.found) != warnings {
			t.Errorf("%q gave %v", text, r.found)
		}
		for _, warning := range r.found {
			if warning.Serious || !strings.Contains(warning.Problem, "U+1F600 '😀'") {
				t.Errorf("got %v", warning)
			}
		}
	}
}
