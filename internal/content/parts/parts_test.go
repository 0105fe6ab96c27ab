package parts

import (
	"testing"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

func TestEveryKindCanBeMadeAtItsLeastAndItsMost(t *testing.T) {
	press := NewPress(&kit.FoundryPalette)
	for _, kind := range All() {
		for _, steps := range []int{-1000, 1000} {
			v := Variant{Kind: kind}.Stretched(0, steps).Stretched(1, steps).Stretched(2, steps)
			stamp, err := press.Stamp(v)
			if err == nil {
				_, err = glb.Scene{Nodes: stamp.nodes()}.Encode()
			}
			if err != nil || !v.Valid() || stamp.Nodes == 0 || kind.Is(Sends|Opens|Worded) && stamp.Main == nil {
				t.Errorf("%s at %v: %v", kind.Name, v.Steps, err)
			}
		}
	}
}

func boundsOf(each func(func(shape.Triangle))) (bounds physics.Bounds, found bool) {
	each(func(t shape.Triangle) {
		bounds, found = bounds.Union(physics.BoundsOf(t.Corners[0].Pos, t.Corners[1].Pos, t.Corners[2].Pos)), true
	})
	return bounds, found
}

// The kit may be redrawn, but not so far that the hero would stand on air.
func TestEveryBodyLiesWithinItsLooks(t *testing.T) {
	press := NewPress(&kit.MeadowPalette)
	for _, kind := range All() {
		stamp, err := press.Stamp(Variant{Kind: kind})
		if err != nil {
			t.Fatal(err)
		}
		solid, is := boundsOf(stamp.Solid)
		seen, _ := boundsOf(stamp.Seen)
		top := solid.Max.Y - seen.Max.Y
		if sides := max(solid.Max.X-seen.Max.X, solid.Max.Z-seen.Max.Z, seen.Min.X-solid.Min.X, seen.Min.Z-solid.Min.Z); is && (sides > 0.35 || top > 0.35) {
			t.Errorf("%s is solid over %v, but seen over %v", kind.Name, solid, seen)
		}
	}
}
