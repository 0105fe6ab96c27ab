package player

import "testing"

func TestEveryStateHasARowThatCanRunAndEnd(t *testing.T) {
	seen := map[string]bool{}
	for state, row := range states {
		if row.name == "" || seen[row.name] || row.update == nil {
			t.Errorf("state %d, %q, needs an update and a name of its own", state, row.name)
		}
		if !row.free && row.length == nil {
			t.Errorf("%s is not free and has no length, so it would end at once", row.name)
		}
		seen[row.name] = true
	}
}

func TestOnlyAHeroWhoIsMovingAboutIsFree(t *testing.T) {
	for state, want := range map[State]bool{
		Idle: true, Walking: true, Running: true, Jumping: true, Falling: true, WallSliding: true, Gliding: true,
		Attacking: false, Dodging: false, Hurt: false, Dead: false, 200: false,
	} {
		if state.Free() != want {
			t.Errorf("%v: Free is %v", state, !want)
		}
	}
}
