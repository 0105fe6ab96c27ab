package kit

import (
	"strings"
	"testing"

	"lanternfall/level"
)

// gorge walks a short canyon with a ledge in it, and then lets more be built.
func gorge(more func(c *Canyon, ledge Spot)) Plan {
	return plan(func(s Spot) {
		c := s.Canyon(Station{Wall: 20, Rim: 70}, Station{Along: 80, Heading: 20, Wall: 24, Rim: 70})
		ledge := c.At(40, 14, 40).Turn(-90).Ledge(7, 6, 12)
		ledge.Spawn()
		more(c, ledge)
	})
}

func town(c *Canyon, _ Spot) {
	c.MothCarving(20, -1, 24)
	c.Settle(Quarter{To: 81, Low: 7, High: 61, Homes: 0.7, Mills: "wind"})
}

func TestATownSpoilsNoRecordingOfItsCanyon(t *testing.T) {
	var levels []*level.Level
	for _, more := range []func(*Canyon, Spot){func(*Canyon, Spot) {}, town} {
		built, err := gorge(more).Build()
		if err != nil {
			t.Fatal(err)
		}
		lvl, err := level.Parse("gorge.glb", built.File)
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, lvl)
	}
	if bare, settled := levels[0], levels[1]; bare.Hash != settled.Hash || len(settled.Parts) < len(bare.Parts)+40 {
		t.Errorf("hash %s with %d parts became %s with %d", bare.Hash, len(bare.Parts), settled.Hash, len(settled.Parts))
	}
}

func TestATownKeepsOffLedgesAndOffersNowhereToLand(t *testing.T) {
	var first int
	var ledge Spot
	built, err := gorge(func(c *Canyon, at Spot) {
		first, ledge = len(at.parent.children), at
		town(c, at)
	}).walk()
	if err != nil {
		t.Fatal(err)
	}
	homes := 0
	for _, piece := range built.root.children[first:] {
		name := piece.node.Name
		if strings.HasSuffix(name, "turret") || strings.HasSuffix(name, "cottage") {
			homes++
		}
		if at := ledge.local(piece.pos); max(at.X, -at.X) < 7 && at.Z > -6 && at.Y > -6 && at.Y < 4 {
			t.Errorf("%s at %.1f is in the ledge", name, piece.pos)
		}
		for _, face := range piece.node.Model.Mesh {
			a, b, c := face.Corners[0].Pos, face.Corners[1].Pos, face.Corners[2].Pos
			if area := b.Sub(a).Cross(c.Sub(a)).Len() / 2; area > 0.3 && face.Normal().Y > 0.7 {
				t.Fatalf("%s has a top at %.1f", name, face.Center())
			}
		}
	}
	if homes < 20 {
		t.Errorf("only %d homes", homes)
	}
}
