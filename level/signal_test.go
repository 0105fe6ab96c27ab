package level_test

import (
	"fmt"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/level"
)

func parseWired(t *testing.T, build func(s *scenetest.Scene)) *level.Level {
	t.Helper()
	s := scenetest.Level()
	build(s)
	lvl, err := level.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

func door(s *scenetest.Scene, when string) {
	s.Box("Gate", scenetest.V(0, 1, -5), scenetest.V(2, 2, 1), scenetest.Props{"when": when})
}

func TestMistakesInWiringAreNamed(t *testing.T) {
	for when, want := range map[string]string{
		"Lever, NOT  a, b": `waits for the signal "a", which nothing sends`,
		"levre":            `the signal "levre", which nothing sends; did you mean "Lever"?`,
		"lever and lever":  "put commas between the names",
		"lever, not lever": "to be both on and off",
		"light":            "it waits for light, and none can reach it",
		",":                `it sends the signal "Lever", which nothing hears`,
	} {
		lvl := parseWired(t, func(s *scenetest.Scene) {
			s.Empty("Switch", scenetest.V(2, 0, 0), scenetest.Props{"signal": "Lever"})
			door(s, when)
		})
		if got := fmt.Sprint(lvl.Warnings); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", when, got, want)
		}
	}
}

func TestAnyTextCanNameASignal(t *testing.T) {
	for _, name := range []string{"a, b", "not yet", "not", "light", "鍵 %d \"\\", "7", strings.Repeat("x", 5000)} {
		for _, not := range []string{"", "not "} {
			lvl := parseWired(t, func(s *scenetest.Scene) {
				s.Empty("Switch", scenetest.V(2, 0, 0), scenetest.Props{"signal": name})
				door(s, not+name)
			})
			terms := lvl.Terms(lvl.Solids[1].When)
			if len(lvl.Warnings) > 0 || len(terms) != 1 || terms[0] != (level.Term{Signal: lvl.Senders[0].Signal, Not: not != ""}) {
				t.Errorf("%.20q gives %v and %v", not+name, terms, lvl.Warnings)
			}
		}
	}
}

func TestALevelWithoutSignalsKeepsItsMeshesAndItsHash(t *testing.T) {
	named := func(names ...string) *level.Level {
		return parseWired(t, func(s *scenetest.Scene) {
			s.Box(names[0], scenetest.V(3, 0, 0), scenetest.V(1, 1, 1), nil)
			s.Box(names[1], scenetest.V(5, 0, 0), scenetest.V(1, 1, 1), nil)
			s.Empty(names[2], scenetest.V(7, 0, 0), nil)
			s.Empty("Bone", scenetest.V(7, 0, 0), nil)
		})
	}
	plain, odd := named("A", "B", "C"), named("Zone 1", "Switch", "Flame")
	if odd.Hash != plain.Hash || len(odd.Parts) != len(plain.Parts) || len(odd.Senders)+len(odd.Warnings) > 0 {
		t.Errorf("%d parts and hash %s, want %d and %s; %v", len(odd.Parts), odd.Hash, len(plain.Parts), plain.Hash, odd.Warnings)
	}
}

func TestTheHashCoversWiringButNotNamesOrDecor(t *testing.T) {
	hash := func(name, not string, seconds float64, decor bool) string {
		return parseWired(t, func(s *scenetest.Scene) {
			if decor {
				s.Box("Decor", scenetest.V(0, 3, 0), scenetest.V(1, 1, 1), scenetest.Props{"when": "zone"})
				s.Empty("Zone", scenetest.V(0, 0, 3), nil)
			}
			s.Empty("Switch", scenetest.V(2, 0, 0), scenetest.Props{"signal": name, "seconds": seconds})
			door(s, not+name)
		}).Hash
	}
	base := hash("a", "", 3, false)
	if hash("b", "", 3, true) != base {
		t.Error("a name or some decor changed the hash")
	}
	if hash("a", "not ", 3, false) == base || hash("a", "", 4, false) == base {
		t.Error("a change of wiring did not")
	}
}

func TestChildrenComeAndGoWithAnythingButAGate(t *testing.T) {
	for parent, inherits := range map[string]bool{"Wall": true, "Gate": false} {
		lvl := parseWired(t, func(s *scenetest.Scene) {
			s.Empty("Switch", scenetest.V(2, 0, 0), nil)
			s.Adopt(s.Box(parent, scenetest.V(0, 1, -5), scenetest.V(2, 2, 2), scenetest.Props{"when": "switch"}), s.Empty("Pickup", scenetest.V(0, 2, 0), nil))
		})
		if got := lvl.Pickups[0].When != 0; got != inherits {
			t.Errorf("under a %s, a pickup inherits: %v", parent, got)
		}
	}
}
