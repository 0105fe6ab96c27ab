package check

import (
	"context"
	"strings"
	"testing"
	"time"

	"lanternfall/internal/content/scenetest"
	"lanternfall/level"
	"lanternfall/physics"
)

type (
	props = scenetest.Props
	vec   = physics.Vec3
)

var v = scenetest.V

func check(ctx context.Context, t *testing.T, s *scenetest.Scene) *Report {
	t.Helper()
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return Level(ctx, lvl, Options{Controls: []string{"jump", "look_up"}})
}

func scaled(faces scenetest.Triangles, by float64) scenetest.Triangles {
	return scenetest.Map(faces, func(p physics.Vec3) physics.Vec3 { return p.Scale(by) })
}

func TestEachFaultIsReportedOnceByItsObject(t *testing.T) {
	for want, spoil := range map[string]func(s *scenetest.Scene){
		`error "Spawn": the spawn is inside the solid "Wall"`:            func(s *scenetest.Scene) { s.Box("Wall", v(0, 2, 0), v(4, 4, 1), nil) },
		`error "Spawn": the spawn has no ground`:                         func(s *scenetest.Scene) { s.Nodes[1].Name = "Decor floor" },
		`warning "Spawn": the spawn is in the hazard`:                    func(s *scenetest.Scene) { s.Box("Hazard", v(0, 0, 0), v(2, 1, 2), nil) },
		`error "Ferry": its "to" is "Dock"`:                              func(s *scenetest.Scene) { s.Box("Ferry", v(5, 3, 0), v(2, 1, 2), props{"to": "Dock"}) },
		`warning "Enemy": this enemy is off the navgrid, with no ground`: func(s *scenetest.Scene) { s.Empty("Enemy", v(30, 0, 0), nil) },
		`warning "Sign": its text in "th" has U+0E01`: func(s *scenetest.Scene) {
			s.Empty("Sign", v(3, 0, 0), props{"text": "Hello", "text_ja": "灯", "text_th": "ก"})
		},
		`warning "Sign": its text has U+0E01 'ก', which the game's own fonts lack`: func(s *scenetest.Scene) {
			s.Empty("Sign", v(3, 0, 0), props{"text": "灯 ก"})
		},
		`warning "Enemy": this enemy is off the navgrid, inside the solid "Crate"`: func(s *scenetest.Scene) {
			s.Box("Crate", v(5, 1, 0), v(3, 2, 3), nil)
			s.Empty("Enemy", v(5, 0, 0), nil)
		},
		`warning "Enemy": this enemy is off the navgrid, so it cannot find its way`: func(s *scenetest.Scene) {
			s.Box("Cliff", v(30, 0, 0), v(12, 1, 12), nil).Rotation = scenetest.Turn(v(1, 0, 0), 60)
			s.Empty("Enemy", v(30, 1.5, 0), nil)
		},
		`warning "Pickup": this ember is inside the solid "Crate"`: func(s *scenetest.Scene) {
			s.Box("Crate", v(5, 1, 0), v(3, 2, 3), nil)
			s.Empty("Pickup", v(5, 1, 0), nil)
		},
		`warning "Spawn": the view from here is too heavy`: func(s *scenetest.Scene) {
			s.Object("Decor lawn", v(0, 0, -9), scenetest.Plane(180), nil)
		},
		`error "Goal": no route found to this goal; the farthest place reached is`: func(s *scenetest.Scene) {
			s.Box("Island", v(0, -0.5, -42), v(4, 1, 4), nil)
			s.Empty("Goal", v(0, 0, -42), nil)
		},
		`warning "Checkpoint": no route found to this lantern`: func(s *scenetest.Scene) {
			s.Box("Island", v(0, -0.5, -42), v(4, 1, 4), nil)
			s.Empty("Checkpoint", v(0, 0, -42), nil)
		},
		`warning "Sign": its text has {jmup}, which is no control`: func(s *scenetest.Scene) { s.Empty("Sign", v(3, 0, 0), props{"text": "{jmup}!"}) },
		`warning "Scene": there is no music "cavern", so the usual theme plays; did you mean "caverns"?`: func(s *scenetest.Scene) {
			s.Scenes[0].Extras = props{"music": "cavern"}
		},
		`warning "Pickup_relic": no route found to this relic`: func(s *scenetest.Scene) { s.Empty("Pickup_relic", v(0, 20, 0), nil) },
	} {
		s := scenetest.Level()
		spoil(s)
		got := check(t.Context(), t, s).Problems
		if len(got) != 1 || !strings.HasPrefix(Severity(got[0])+" "+got[0].String(), want) || got[0].Remedy == "" {
			t.Errorf("got %v, want only %s", got, want)
		}
	}
}

func TestOrdinaryHabitsAreNotFaults(t *testing.T) {
	s := scenetest.Level()
	s.Nodes[0].Translation[1] = -0.1
	s.Box("Wall beside the spawn", v(0.85, 2, 0), v(1, 4, 4), nil)
	s.Object("Ramp", v(-6, 1, 6), scaled(scenetest.Wedge(3), 2), nil)
	s.Object("Pebble", v(6, 0, 6), scaled(scenetest.Ball(8), 0.5), nil)
	s.Object("Terrain", v(9, -4, 9), scaled(scenetest.Ball(8), 3), nil)
	s.Empty("Pickup on the floor", v(-3, 0, 0), nil)
	s.Empty("Enemy dropped from above", v(8, 4, -8), props{"sight": 1})
	s.Box("Carousel", v(30, -0.5, 0), v(6, 1, 6), props{"spin": 10})
	s.Empty("Enemy riding", v(30, 0, 0), props{"sight": 1})
	s.Empty("Checkpoint", v(-4, 0, -4), nil)
	s.Empty("Pickup_relic", v(-4, 3, 0), nil)
	s.Empty("Goal", v(-8, 0, -8), nil)
	s.Empty("Sign", v(3, 0, 0), props{"text": "{ Jump } and {look up} :-{"})
	s.Scenes[0].Extras = props{"music": "None"}
	report := check(t.Context(), t, s)
	if got := report.Summary(); !strings.HasPrefix(got, "ok; goal reached in") || !strings.HasSuffix(got, "1 of 1 lantern reached; 1 of 1 relic reached") {
		t.Errorf("got %q, with %v", got, report.Problems)
	}
}

func TestRunningOutOfTimeIsNotCalledImpossible(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Goal", v(0, 0, -8), nil)
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	if got := check(ctx, t, s).Problems; len(got) != 1 || !got[0].Serious || !strings.Contains(got[0].Remedy, "-time") {
		t.Errorf("got %v", got)
	}
}

func TestALevelWithNoSpawnStillHasItsOtherMistakesListed(t *testing.T) {
	s := scenetest.New()
	s.Empty("Enemy", v(0, 0, 0), props{"helth": 3})
	_, err := level.Parse("test", s.GLB(t))
	if report, refused := Refused(err); !refused || report.Summary() != "1 error, 1 warning" {
		t.Errorf("got %+v from %v", report, err)
	}
}

func TestTheVerdictNamesTheMovesThatAreNeeded(t *testing.T) {
	for gap, want := range map[float64]string{5: " s", 19: " s, needing long_jump or glide", 27: " s, needing long_jump and glide"} {
		s := scenetest.New()
		s.Empty("Spawn", v(0, 0, 0), nil)
		s.Box("Near", v(0, -0.5, 0), v(4, 1, 4), nil)
		s.Box("Far", v(0, -0.5, -4-gap), v(4, 1, 4), nil)
		s.Empty("Goal", v(0, 0, -5-gap), nil)
		if got := check(t.Context(), t, s).Summary(); !strings.HasPrefix(got, "ok; goal reached in") || !strings.HasSuffix(got, want) {
			t.Errorf("a gap of %v m gives %q", gap, got)
		}
	}
}
