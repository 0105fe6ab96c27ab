package check

import (
	"context"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/level"
)

var block = scenetest.Block

// lane is a floor 6 m wide from the spawn to a goal 16 m on, with a post beside it that is never to blame.
func lane() *scenetest.Scene {
	s := scenetest.New()
	s.Empty("Spawn", v(0, 0, 0), nil)
	s.Box("Floor", v(0, -0.5, -8), v(6, 1, 20), nil)
	s.Box("Bystander", v(-1.6, 0.5, -6.8), v(0.4, 1, 0.4), nil)
	s.Empty("Goal", v(0, 0, -16), nil)
	return s
}

// addWall crosses the lane with a wall of one mesh, too large to get round, with a doorway.
func addWall(s *scenetest.Scene, width, height float64) {
	s.Object("Wall", v(0, 0, 0), slices.Concat(
		block(-25, -8, -8.3, 0, 0, -7.7), block(-25, 0, -8.3, 0, height, -7.7), block(-25, height, -8.3, 0, 12, -7.7),
		block(0, -8, -8.3, width, 0, -7.7), block(0, height, -8.3, width, 12, -7.7),
		block(width, -8, -8.3, 25, 0, -7.7), block(width, 0, -8.3, 25, height, -7.7), block(width, height, -8.3, 25, 12, -7.7)), nil)
}

// moveGoal puts the goal on an island of its own.
func moveGoal(s *scenetest.Scene, y, z float64) {
	s.Box("Island", v(0, y-0.5, z), v(4, 1, 4), nil)
	s.Nodes[3].Translation = [3]float64{0, y, z}
}

// addFilledTower puts the goal up a stairwell that a cutter fills, so that there is no ground on its far side to see the way by.
func addFilledTower(s *scenetest.Scene) {
	s.Object("Tower", v(0, 0, 0), slices.Concat(block(-2, 0, -42, -1, 12, -18), block(1, 0, -42, 2, 12, -18)), nil)
	s.Object("Ramp", v(0, 0, 0), scenetest.Sheet(1, func(across, up float64) vec { return v(2*across-1, 12*up, -18-24*up) }), nil)
	s.Box("Hollow", v(0, 9, -30), v(2, 18, 24), nil)
	moveGoal(s, 12, -44)
}

func TestWhatIsInTheWayIsNamed(t *testing.T) {
	for want, spoil := range map[string]func(s *scenetest.Scene){
		`the solid "Wall" is a low roof*leaving 1.60 m`: func(s *scenetest.Scene) { addWall(s, 1.5, 1.6) },
		`the solid "Wall" narrows the way to 0.60 m`:    func(s *scenetest.Scene) { addWall(s, 0.6, 2.5) },
		`the solid "Slab" is in the way*give it an opening`: func(s *scenetest.Scene) {
			s.Box("Slab", v(0, 2, -8), v(50, 20, 1), nil)
		},
		`the solid "Cube.001" is in the way*fills an opening in "Wall"*Visible Objects`: func(s *scenetest.Scene) {
			addWall(s, 1.5, 2.5)
			s.Box("Cube.001", v(0.75, 1.25, -8), v(1.5, 2.5, 2), nil)
		},
		`the solid "Hollow" is in the way*fills an opening in "Tower"`: addFilledTower,
		`the hidden solid "Blocker" is in the way`: func(s *scenetest.Scene) {
			addWall(s, 1.5, 2.5)
			s.Box("Blocker", v(0, 2, -9), v(8, 4, 1), props{"hidden": true})
		},
		`the solid "Beam" is a low roof*leaving 1.20 m`: func(s *scenetest.Scene) {
			addWall(s, 1.5, 2.5)
			s.Box("Beam", v(0.75, 1.6, -8), v(3, 0.8, 0.3), nil)
		},
		`the hazard "Hazard_fire" covers the way`: func(s *scenetest.Scene) {
			s.Box("Causeway", v(0, -0.5, -33), v(3, 1, 30), nil)
			s.Box("Hazard_fire", v(0, 0.2, -33), v(4, 0.4, 28), nil)
			s.Scenes[0].Extras = props{"moves": "none"} // wings would cross it
			moveGoal(s, 0, -50)
		},
		`the hazard "Hazard lava" covers the way`: func(s *scenetest.Scene) {
			s.Box("Hazard lava", v(0, -1, -33), v(6, 1, 30), nil)
			s.Scenes[0].Extras = props{"moves": "none"}
			moveGoal(s, 0, -50)
		},
		`the gate "Gate" stays shut while its guard "Enemy" lives, and the guard is behind it`: func(s *scenetest.Scene) {
			addWall(s, 1.5, 2.5)
			s.Box("Gate", v(0.75, 1.25, -8), v(2, 3, 0.4), props{"group": "a"})
			s.Empty("Enemy", v(0, 0, -14), props{"group": "a", "sight": 1})
		},
		`the goal stays shut while its guard "Enemy" lives, and the guard cannot be reached*"Perch"`: func(s *scenetest.Scene) {
			s.Nodes[3].Extras = props{"group": "a"}
			s.Box("Perch", v(40, -0.5, 0), v(4, 1, 4), nil)
			s.Empty("Enemy", v(40, 0, 0), props{"group": "a"})
		},
		`the solid "Scree" slopes at 63°`: func(s *scenetest.Scene) {
			s.Object("Scree", v(0, 0, 0), scenetest.Sheet(1, func(across, up float64) vec { return v(6*across-3, 12*up, -18-6*up) }), nil)
			moveGoal(s, 12, -26)
		},
		`"Island" is about 31 m away, with nothing between; bring the next foothold closer`: func(s *scenetest.Scene) { moveGoal(s, 0, -50) },
		`"Island" is*9.0 m up, with nothing between; bring the next foothold closer`:        func(s *scenetest.Scene) { moveGoal(s, 9, -21) },
		// Of two obstacles, the one that the hero meets first.
		`the solid "Wall" is a low roof`: func(s *scenetest.Scene) {
			addWall(s, 1.5, 1.6)
			moveGoal(s, 0, -50)
		},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			s := lane()
			spoil(s)
			problems := check(t.Context(), t, s).Problems
			if len(problems) != 1 || !saysInOrder(problems[0].String(), want) {
				t.Fatalf("got %v", problems)
			}
			if gap := strings.Contains(want, "Island") || strings.Contains(want, "Perch"); strings.Contains(problems[0].Remedy, "closer") != gap {
				t.Errorf("the remedy is %q", problems[0].Remedy)
			}
		})
	}
}

// saysInOrder reports whether a text has the parts of a pattern, which stars separate.
func saysInOrder(text, pattern string) (found bool) {
	for part := range strings.SplitSeq(pattern, "*") {
		if _, text, found = strings.Cut(text, part); !found {
			break
		}
	}
	return found
}

func expectProblems(t *testing.T, s *scenetest.Scene, want ...string) {
	t.Helper()
	got := check(t.Context(), t, s).Problems
	if !slices.EqualFunc(got, want, func(p Problem, pattern string) bool { return saysInOrder(p.String(), pattern) }) {
		t.Errorf("got %q", got)
	}
}

func TestACauseComesBeforeItsEffectsAndTheyAreGrouped(t *testing.T) {
	s := lane()
	addWall(s, 1.5, 2.5)
	s.Box("Cutter", v(0.75, 1.25, -8), v(1.5, 2.5, 2), nil)
	s.Empty("Pickup", v(0.75, 1, -8), nil)
	s.Empty("Pickup.001", v(0.75, 1.5, -8), nil)
	s.Empty("Checkpoint", v(2, 0, -12), nil)
	s.Empty("Pickup_relic", v(-2, 1, -13), nil)
	expectProblems(t, s,
		`"Cutter": this looks like a Boolean cutter`,
		`"Pickup" and "Pickup.001": this ember is inside the solid "Cutter"`,
		`"Goal": no route found to this goal, nor to "Checkpoint" and "Pickup_relic"*"Cutter" is in the way`)
}

func TestACutterIsBlamedInALevelWithSignals(t *testing.T) {
	t.Parallel()
	s := lane()
	addFilledTower(s)
	s.Empty("Pickup_key", v(0, 1, -3), props{"signal": "key"})
	s.Box("Gate", v(2, 1, -12), v(1, 2, 0.4), props{"when": "key"})
	s.Empty("Checkpoint", v(2, 0, -2), props{"lit_when": "key"})
	expectProblems(t, s, `the solid "Hollow" is in the way*fills an opening in "Tower"`)
}

func TestANameAloneMakesNoCutter(t *testing.T) {
	s := lane()
	addWall(s, 1.5, 2.5)
	s.Box("Woodcutter's crate", v(2.5, 0.5, -7.2), v(1, 1, 1), nil)
	expectProblems(t, s)
}

func TestObjectsOfOneNameAreToldApartByParentAndPlace(t *testing.T) {
	s := scenetest.Level()
	for i, parent := range []string{"Camp", "Camp.001"} {
		x := 8*float64(i) - 4
		s.Adopt(s.Empty(parent, v(x, 0, -5), nil), s.Box("Crate", v(0, 1, 0), v(2, 2, 2), props{"surfacr": "wood"}))
	}
	s.Empty("Pickup", v(4, 1, -5), nil)
	expectProblems(t, s,
		`"Crate" in "Camp" at -4,1,-5 (in Blender -4,5,1) and "Crate" in "Camp.001" at 4,1,-5 (in Blender 4,5,1): there is no property`,
		`inside the solid "Crate" in "Camp.001" at 4,1,-5`)
}

func TestManyRepeatsAreCountedAndAllArePinned(t *testing.T) {
	s := scenetest.Level()
	for _, name := range strings.Fields("A B C D E F G") {
		s.Box(name, v(5, 0, float64(name[0]-'D')), v(1, 1, 1), props{"surfacr": "wood"})
	}
	got := check(t.Context(), t, s).Problems
	if len(got) != 1 || !strings.HasPrefix(got[0].String(), `"A", "B", "C" and 4 more: `) || len(got[0].Places) != 7 {
		t.Errorf("got %q", got)
	}
}

func TestTheInsideOfAClosedMeshIsToldFromARoom(t *testing.T) {
	s := scenetest.Level()
	s.Object("Boulders", v(6, 0, 6), slices.Concat(block(-1, -1, -1, 1, 2, 1), block(2, -1, -1, 3, 1, 1)), nil)
	s.Empty("Pickup", v(6, 1, 6), nil)
	s.Object("Awning", v(-6, 3, 6), scenetest.Sheet(2, func(a, b float64) vec { return v(4*a-2, a*a, 4*b-2) }), nil)
	s.Empty("Pickup under the awning", v(-6, 1, 6), nil)
	s.Object("Hall", v(0, 0, 0), slices.Concat(block(-12, -2, -12, 12, 9, 12), block(13, 0, 0, 14, 1, 1)), nil)
	expectProblems(t, s, `"Pickup": this ember is inside the solid "Boulders"`)
}

func TestWhatThereWasNoTimeForIsSaid(t *testing.T) {
	s := lane()
	s.Empty("Enemy", v(30, 0, 0), nil)
	s.Empty("Checkpoint", v(2, 0, -12), nil)
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	got := Level(ctx, lvl, Options{}).Problems
	if len(got) != 2 || !strings.Contains(got[0].String(), "no time to check the enemies") || !strings.Contains(got[1].String(), `nor to "Checkpoint"`) {
		t.Errorf("got %q", got)
	}
}
