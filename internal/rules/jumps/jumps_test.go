package jumps

import (
	"testing"

	"lanternfall/level"
)

func TestEachKindOfJumpReachesFartherThanTheLast(t *testing.T) {
	all, last := With(level.AllMoves()), 4.0
	for kind := range Kinds {
		reach, _ := all.Reach(kind, 0)
		lower, _ := all.Reach(kind, -5)
		if t.Log(kind, reach); reach < last+1 || lower <= reach || all.Easiest(reach-0.5, 0) != kind {
			t.Errorf("kind %d reaches %.1f m, and %.1f m downward, after %.1f m", kind, reach, lower, last)
		}
		last = reach
	}
	if all.Easiest(1, 3) != Double || all.Easiest(1, 8) != Kinds || With(0).Easiest(last-1, 0) != Kinds {
		t.Error("a ledge, a cliff, or a gap with no wings is misjudged")
	}
}
