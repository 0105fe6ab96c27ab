package atlas

import "testing"

func TestOnlyTheCutOutTilesHaveHoles(t *testing.T) {
	picture := Paint()
	holes := map[Tile]int{}
	for y := range Height {
		for x := range Width {
			if picture.ColorIndexAt(detail*x, detail*y) != hole {
				continue
			}
			tile := Fringe
			if y >= tiles[Tuft].y {
				tile = Tuft
			}
			if box := tiles[tile]; x < box.x || x >= box.x+box.width || y < box.y {
				t.Fatalf("a hole at %d, %d, in a tile that is drawn opaque", x, y)
			}
			holes[tile]++
		}
	}
	if holes[Fringe] == 0 || holes[Tuft] == 0 {
		t.Errorf("holes by tile = %v, want some in both cut-outs", holes)
	}
}

func TestFlowingTilesJoinUpWhenTheyWrap(t *testing.T) {
	for name, paint := range map[string]pattern{"water": water, "lava": tiles[Lava].pattern} {
		for x := range 64 {
			if jump := paint(float64(x), 0) - paint(float64(x), Height); jump > 1e-9 || jump < -1e-9 {
				t.Fatalf("%s jumps by %g at column %d", name, jump, x)
			}
		}
	}
}
