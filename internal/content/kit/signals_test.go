package kit

import (
	"testing"

	"lanternfall/internal/rules/check"
	"lanternfall/level"
)

// puzzles walks through the parts that send signals and wait for them.
func puzzles(s Spot) {
	floor := func(length float64) Spot {
		start := s
		s = s.Pad(Stone, 12, length)
		return start
	}
	at := floor(14)
	at.Ahead(2).Spawn()
	at.At(-4, 0, 8).Key("brass")
	at.At(4, 0, 6).Flame("flame", 9)
	s = s.LightBridge(3, 18)
	floor(8).At(3, 0, 4).ColdBrazier("warm", "flame")
	floor(4).Ahead(2).Door("brass, warm", 12, 5)
	at = floor(20)
	at.Ahead(1).Ambush("guards", 12, 5).At(0, 0, 12).Enemy("chaser", "guards")
	at.Ahead(19).Door("guards", 12, 5)
	at = floor(20)
	at.At(-3, 0, 3).Pickup("fire")
	at.Ahead(7).Brambles("thorns", 12, 5)
	floor(8).Ahead(4).Goal("")
}

func TestThePuzzlePartsMakeALevelThatCanBeWon(t *testing.T) {
	walk := plan(puzzles)
	walk.Moves = "none"
	built, err := walk.Build()
	if err != nil {
		t.Fatal(err)
	}
	lvl, err := level.Parse("puzzles.glb", built.File)
	if err != nil {
		t.Fatal(err)
	}
	if report := check.Level(t.Context(), lvl, check.Options{}); len(report.Problems) > 0 {
		t.Error(report.Problems)
	}
}
