package level

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/combat"
	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

type props = scenetest.Props

var (
	v      = scenetest.V
	origin physics.Vec3
	metre  = v(1, 1, 1)
)

func parse(t testing.TB, s *scenetest.Scene) *Level {
	t.Helper()
	lvl, err := Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

func parseClean(t testing.TB, s *scenetest.Scene) *Level {
	t.Helper()
	lvl := parse(t, s)
	if len(lvl.Warnings) > 0 {
		t.Errorf("unexpected warnings: %v", lvl.Warnings)
	}
	return lvl
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestTheCourtyardAndItsTwinsLoadAsBlenderMadeThem(t *testing.T) {
	for name, want := range map[string]struct {
		title, hash string
		motions     int
	}{
		"courtyard.glb":            {"Courtyard", "3935d4d128fa95f3", 2},
		"courtyard.gltf":           {"Courtyard", "3935d4d128fa95f3", 2},
		"courtyard-names-only.glb": {"courtyard-names-only", "7dbadd7a0378335e", 1},
	} {
		lvl, err := LoadFS(os.DirFS("."), "testdata/"+name)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "title", lvl.Title, want.title)
		equal(t, "hash, which is the same on every processor", lvl.Hash, want.hash)
		equal(t, "solids, parts, checkpoints, enemies, pickups, motions and warnings",
			[]int{len(lvl.Solids), len(lvl.Parts), len(lvl.Checkpoints), len(lvl.Enemies), len(lvl.Pickups), len(lvl.Motions), len(lvl.Warnings)},
			[]int{16, 16, 2, 2, 1, want.motions, 0})
		equal(t, "spawn", lvl.Spawn, Spawn{Marker{Name: "Spawn", Pos: v(0, 0, 2)}, physics.Vec2{Z: -1}})
		equal(t, "goal, under its parent", lvl.Goal.Pos, v(7, 6.1, -61.5).Snap())
		world := lvl.World()
		for _, want := range []physics.Vec3{v(13.9, 0, 5.9), v(2, 1, -19), v(-3, 3, -11), v(8, 0.5, -5)} {
			if hit, found := world.Ray(want.Up(9), want.Up(-9)); !found || hit.Point.Dist(want) > 1e-4 {
				t.Errorf("%s: the ground at %v is at %v", name, want, hit.Point)
			}
		}
	}
}

func TestNamesAndPropertiesGiveKinds(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Checkpoint.001", origin, nil)
	s.Empty(" CHECKPOINT two", origin, nil)
	s.Empty("Lamp", origin, props{" Kind ": " CheckPoint "})
	s.Empty("enemy_leaper2", origin, nil)
	s.Empty("Enemy Brute", origin, props{"type": "Spitter"})
	s.Empty("Enemy.big", origin, nil)
	s.Box("Stand-in", origin, metre, props{"kind": "enemy"})
	s.Box("Pickup-Relic", origin, metre, nil)
	s.Empty("Goal", origin, props{"kind": "pickup"})
	s.Box("Spawn Platform", origin, metre, nil)
	s.Box("Gateway", origin, metre, nil)
	s.Box("Hazard_fire", origin, metre, nil)
	s.Box("spring", origin, metre, nil)
	s.Empty("Enemies", origin, nil)
	s.Cameras = []*gltf.Camera{{Type: "perspective", Perspective: &gltf.Perspective{Yfov: 1, Znear: 1}}}
	s.Empty("Spawn camera", v(0, 5000, 0), nil).Camera = gltf.Index(0)

	lvl := parseClean(t, s)
	var enemies, pickups, parts []string
	for _, enemy := range lvl.Enemies {
		enemies = append(enemies, enemy.Type)
	}
	for _, pickup := range lvl.Pickups {
		pickups = append(pickups, pickup.Type)
	}
	for _, part := range lvl.Parts {
		parts = append(parts, part.Name+" "+string(part.Kind))
	}
	equal(t, "checkpoints", len(lvl.Checkpoints), 3)
	equal(t, "enemies", enemies, []string{"leaper", "spitter", "chaser", "chaser"})
	equal(t, "pickups", pickups, []string{Relic, Ember})
	equal(t, "parts", parts, []string{"Floor solid", "Spawn Platform solid", "Gateway solid", "Hazard_fire hazard", "spring spring"})
	equal(t, "goal", lvl.Goal, nil)
	equal(t, "hazard", lvl.Hazards[0].Element, combat.Fire)
	equal(t, "spring", lvl.Solids[3].Spring, 6)
}

func TestValuesMeanTheSameHoweverTheyAreTyped(t *testing.T) {
	enemy := func(p props) Enemy {
		s := scenetest.Level()
		s.Empty("Enemy", origin, p).Rotation = scenetest.Turn(v(0, 1, 0), 90)
		return parseClean(t, s).Enemies[0]
	}
	want := Enemy{Marker{Name: "Enemy"}, physics.Vec2{X: -1}, "brute", 80, 2.5, true, combat.Frost, "1"}
	equal(t, "plain", enemy(props{"type": "brute", "health": 80, "sight": 2.5, "alert": true, "element": "frost", "group": 1}), want)
	equal(t, "comma", enemy(props{"TYPE ": " Brute", "Health": "80", " sight": "2,5", "alert": 1, "element": "FROST", "group": "1"}), want)
	equal(t, "point", enemy(props{"type": "brute", "health": 80.0, "sight": " 2.5 ", "alert": " True", "element": "frost", "Group": " 1 "}), want)
	equal(t, "a practice target's sight", enemy(props{"sight": 0, "alert": "0"}).Sight, 0)
	equal(t, "the usual sight", enemy(nil).Sight, 12)
}

func TestChildrenInheritDecorAndMotion(t *testing.T) {
	s := scenetest.Level()
	ferry := s.Box("Ferry", v(1, 0, 0), v(2, 2, 2), props{"to": " dock", "seconds": "1,5"})
	wheel := s.Box("Wheel", v(0, 1, 0), v(2, 2, 2), props{"spin": -30})
	garden := s.Empty("Decor garden", origin, nil)
	s.Adopt(garden, s.Box("Bush", origin, metre, nil), s.Box("Bench", origin, metre, props{"kind": "solid"}), s.Empty("Pickup", origin, nil))
	s.Adopt(ferry, wheel, garden)
	s.Empty("Dock", v(1, 2, -9), nil)
	s.Box("Lift", v(1, 0, -9), metre, props{"to": props{"name": "Dock", "type": "Object"}})

	lvl := parseClean(t, s)
	equal(t, "motions", lvl.Motions, []physics.Motion{
		{},
		{Pivot: v(1, 0, 0), Travel: v(0, 2, -9), Ticks: 90},
		{Parent: 1, Pivot: v(1, 1, 0), Spin: -30},
		{Pivot: v(1, 0, -9), Travel: v(0, 2, 0), Ticks: 180},
	})
	var solids []string
	var motions []int
	for _, solid := range lvl.Solids {
		solids, motions = append(solids, solid.Name), append(motions, solid.Motion)
	}
	equal(t, "solids", solids, []string{"Floor", "Ferry", "Wheel", "Bench", "Lift"})
	equal(t, "their motions", motions, []int{0, 1, 2, 1, 3})
	equal(t, "the pickup's motion", lvl.Pickups[0].Motion, 1)
}

func TestLooksAreReadButLeaveTheHashAlone(t *testing.T) {
	build := func(looks bool, sight float64) *Level {
		s := scenetest.Level()
		s.Empty("Enemy", origin, props{"sight": sight})
		s.Box("Collider", origin, metre, props{"hidden": looks})
		if looks {
			s.Scenes[0].Extras = props{"Title": " Dawn\x1b ", "par": "90,5", "sky_horizon": "#FF8000", "sun_color": []float64{1, 0.2140411, 0, 1}}
			sails := s.Empty("Sails", v(3000, 5, 0), props{"backdrop": true, "roll": 20})
			s.Adopt(sails, s.Box("Sail", v(0, 1, 0), metre, props{"sway": 0.25, "glow": 4}))
		}
		return parseClean(t, s)
	}
	lvl := build(true, 5)
	equal(t, "title", lvl.Title, "Dawn")
	equal(t, "par", lvl.Par, 90.5)
	equal(t, "fog, which follows the sky", lvl.Look.Fog, Color{1, 128.0 / 255, 0})
	equal(t, "sun", lvl.Look.Sun, Color{1, 0.5, 0})
	equal(t, "parts", len(lvl.Parts), 2)
	if sail := lvl.Parts[1]; !sail.Backdrop || sail.Sway != 0.25 || sail.Glow != 4 || sail.Roll != (Roll{20, v(3000, 5, 0), v(0, 0, 1)}) {
		t.Errorf("the sail is %+v", sail)
	}
	if lvl.Hash != build(false, 5).Hash || lvl.Hash == build(true, 6).Hash {
		t.Error("the hash should change with the rules of a level, and only with them")
	}
}

func TestAMistakeIsReportedByObjectWithItsRemedy(t *testing.T) {
	for _, c := range []struct {
		name    string
		mesh    bool
		props   props
		want    string
		serious bool
	}{
		{"Lamp", false, props{"kind": "chekpoint"}, `did you mean "checkpoint"?`, false},
		{"Chekpoint.001", false, nil, `did you mean "checkpoint"?`, false},
		{"EnemyBrute", false, nil, `did you mean "enemy"?`, false},
		{"Terain", true, nil, `did you mean "terrain"?`, false},
		{"Enemy_Leeper", false, nil, `did you mean "leaper"?`, false},
		{"Enemy", false, props{"helth": 5}, `did you mean "health"?`, false},
		{"Enemy", false, props{"type": "dragon"}, "use one of chaser, leaper", true},
		{"Enemy", false, props{"alert": "maybe"}, "true or false", true},
		{"Enemy", false, props{"sight": "NaN"}, "give a number", true},
		{"Enemy", false, props{"health": "1,000"}, "is read as 1", false},
		{"Enemy", false, props{"health": 5, "Health": 6}, "two properties", true},
		{"Ferry", true, props{"to": "Flor"}, `did you mean "Floor"?`, true},
		{"Ferry", true, props{"to": "Floor", "seconds": 0}, "from 0.01", true},
		{"Ferry", true, props{"to": "Ferry"}, "where it already is", false},
		{"Ferry", true, props{"seconds": 2}, `without a "to"`, false},
		{"Pad", true, props{"height": 9}, "does nothing on this solid", false},
		{"Pad", true, props{"title": "Mine"}, "scene's custom properties", false},
		{"Rink", true, props{"surface": "ise"}, `did you mean "ice"?`, false},
		{"Gate", true, props{"group": "arena"}, "open from the start", false},
		{"Gate", false, props{"group": "arena"}, "has no mesh", false},
		{"Sign", false, nil, "Custom Properties", false},
	} {
		s := scenetest.Level()
		if c.mesh {
			s.Box(c.name, v(5, 0, 0), metre, c.props)
		} else {
			s.Empty(c.name, v(5, 0, 0), c.props)
		}
		got := parse(t, s).Warnings
		if len(got) != 1 || got[0].Object != c.name || *got[0].Pos != v(5, 0, 0) || got[0].Serious != c.serious || !strings.Contains(got[0].String(), c.want) {
			t.Errorf("%s %v: got %v, want one warning with %q", c.name, c.props, got, c.want)
		}
	}
}

func TestALevelThatCannotBePlayedIsRefusedWithItsCause(t *testing.T) {
	for want, spoil := range map[string]func(s *scenetest.Scene){
		"no spawn; add an empty": func(s *scenetest.Scene) { s.Nodes[0].Name = "Start" },
		`did you mean "Spwan"`:   func(s *scenetest.Scene) { s.Nodes[0].Name = "Spwan" },
		`"Spawn" has a mesh`:     func(s *scenetest.Scene) { s.Nodes[0].Mesh = gltf.Index(0) },
		`"Spawn.001": the level`: func(s *scenetest.Scene) { s.Empty("Spawn.001", origin, nil) },
		"limit of 1 km across":   func(s *scenetest.Scene) { s.Box("Far", v(990, 0, 0), metre, nil) },
		`"Ferry": with it the le`: func(s *scenetest.Scene) {
			s.Empty("A", v(0, 0, 5000), nil)
			s.Box("Ferry", origin, metre, props{"to": "A"})
		},
		"100 km": func(s *scenetest.Scene) { s.Adopt(s.Empty("All", v(1e7, 0, 0), nil), s.Nodes[0], s.Nodes[1]) },
		"limit of 1,000 enemies": func(s *scenetest.Scene) {
			for range maxEnemies + 1 {
				s.Empty("Enemy", origin, nil)
			}
		},
	} {
		s := scenetest.Level()
		spoil(s)
		var refusal *Error
		if _, err := Parse("bad.glb", s.GLB(t)); !errors.As(err, &refusal) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestALevelMayBeExactlyAtItsLimits(t *testing.T) {
	s := scenetest.Level()
	s.Box("Plain", v(0, -2, 0), v(1000, 1, 1000), nil)
	for range maxEnemies {
		s.Empty("Enemy", origin, nil)
	}
	equal(t, "enemies", len(parseClean(t, s).Enemies), 1000)
}

func TestFacesPointOutwardEvenWhenMirrored(t *testing.T) {
	s := scenetest.Level()
	s.Box("Mirrored", origin, v(-2, 2, 2), nil)
	lvl := parse(t, s)
	part := lvl.Parts[slices.IndexFunc(lvl.Parts, func(p Part) bool { return p.Name == "Mirrored" })]
	volume := 0.0
	for face := range lvl.Faces(part) {
		volume += face.Corners[0].Dot(face.Corners[1].Cross(face.Corners[2]))
	}
	equal(t, "the volume that the faces enclose", volume/6, 8)
}
