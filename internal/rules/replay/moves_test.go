package replay_test

import (
	"strings"
	"testing"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/internal/rules/track"
	"lanternfall/player"
)

func TestTheHeadersSayWhichMovesTheHeroHasAndAGhostHoldsThem(t *testing.T) {
	const moves = "1 dodge\n3\n1 jump\n40\n20 jump\n60 glide\n"
	b := testlevel.Field()
	for header, want := range map[string][2]bool{
		"": {true, true}, "#! rules 2\n": {true, true}, "#! rules 1\n": {}, "#! moves []\n": {},
		"#! moves [\"glide\"]\n": {false, true}, "#! moves [\"long_jump\"]\n": {true, false},
	} {
		text := []byte(header + moves)
		for range 2 { // and again once it has been written out
			script, err := replay.Parse("script", text)
			if err != nil || len(script.Mismatches(b.Level)) > 0 {
				t.Fatalf("%q gives %v, or a warning", header, err)
			}
			run, cursor, poses := play.New(b.Level, script.Options), script.Cursor(), new(track.Track)
			for in, more := cursor.Next(run); more; in, more = cursor.Next(run) {
				run.Step(in)
				poses.Add(run.Sim.Hero())
			}
			ghost, err := track.Parse(poses.Bytes())
			if err != nil {
				t.Fatal(err)
			}
			var got [2]bool
			for tick := range ghost.Ticks() {
				got = [2]bool{got[0] || ghost.Pose(tick).LongJumped, got[1] || ghost.Pose(tick).State == player.Gliding}
			}
			if text = script.Bytes(); got != want {
				t.Errorf("with %q, long jump and glide are %v", header, got)
			}
		}
	}
	if _, err := replay.Parse("script", []byte(`#! moves ["gilde"]`)); err == nil || !strings.Contains(err.Error(), `line 1: there is no move "gilde"`) {
		t.Errorf("a misspelt move gives %v", err)
	}
}

func TestAScriptFromEarlierRulesIsWarnedOfWhereThereAreEnemies(t *testing.T) {
	b := testlevel.Field()
	b.Enemy("chaser", testlevel.At(0, 0, -9))
	script, err := replay.Parse("script", []byte("#! rules 1\n60"))
	if err != nil || len(script.Mismatches(b.Level)) != 1 {
		t.Errorf("got %v, or no warning", err)
	}
}
