package plan

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/content/parts"
	"lanternfall/level"
)

var freeze = flag.Bool("freeze", false, "add the kinds that have no line yet to testdata/promised.txt")

const promises = "testdata/promised.txt"

// showcase has a kind as it is first placed, and again with every number changed, wired and on a path.
func showcase(kind *parts.Kind) Plan {
	d := &drawing{}
	start, lever := d.put("Start", 0, 0, 0), d.put("Switch", 3, 0, 0)
	d.put("Gate", 0, 0, 90).after(lever)
	if kind.ID == parts.StartID {
		start.turn(45)
		return d.Plan
	}
	for n := range 2 {
		if n == 0 && kind.Is(parts.Single) {
			continue
		}
		m := d.put(kind.Name, 70*float64(n)-30, 0.25, -40.5).turn(105 * n).after(lever)
		for axis := range 3 {
			m.Variant = m.Stretched(axis, (3-axis)*n)
		}
		for _, field := range kind.Fields {
			m.Variant = m.Next(field, 3*n)
		}
		if kind.Is(parts.Varies) {
			m.seed(7 * n)
		}
		if kind.Is(parts.Worded) {
			m.Text = "Hello."
		}
		if n == 1 && !kind.Is(parts.Still) {
			m.to(0, 1, 5).to(4, 0, 5)
		}
		if kind.Is(parts.Sends) {
			d.put("Block", 0, 9*float64(n), 70).after(m)
		}
	}
	return d.Plan
}

// The lines of the file are never changed: each is a link that somebody may have shared. If one fails, a change to the kit
// or to the catalogue has changed how a part plays. Give the part a body that plays as it did, or add a new kind.
func TestEveryLinkStillPlaysTheSame(t *testing.T) {
	text, err := os.ReadFile(promises)
	if err != nil {
		t.Fatal(err)
	}
	promised := map[*parts.Kind]bool{}
	for line := range strings.Lines(string(text)) {
		hash, code, _ := strings.Cut(line, " ")
		shared, err := Read(code)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		for _, part := range shared.Parts {
			promised[part.Kind] = true
		}
		if lvl := loaded(t, shared.Plan); lvl.Hash != hash {
			t.Errorf("%s now has the hash %s, not %s", shared.Title, lvl.Hash, hash)
		}
	}
	for _, kind := range parts.All() {
		if promised[kind] {
			continue
		}
		if !*freeze {
			t.Errorf("%s is not in %s; run this test with -freeze", kind.Name, promises)
			continue
		}
		p := showcase(kind)
		p.Title = kind.Name
		text = fmt.Appendln(text, loaded(t, p).Hash, Shared{Plan: p}.Code())
		if err := os.WriteFile(promises, text, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// loaded also holds the file to having no mistake in it. It leaves out the picture, which takes most of the time.
func loaded(t *testing.T, p Plan) *level.Level {
	t.Helper()
	scene, err := p.scene()
	if err != nil {
		t.Fatal(err)
	}
	scene.Nodes, scene.Atlas = scene.Nodes[:len(scene.Nodes)-1], nil
	file, err := scene.Encode()
	if err != nil {
		t.Fatal(err)
	}
	lvl, err := level.Parse(p.Title, file)
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range lvl.Warnings {
		t.Errorf("%s: %v", p.Title, warning)
	}
	return lvl
}

func TestAFrozenLinkGivesItsLevel(t *testing.T) {
	text, err := os.ReadFile("testdata/orchard.txt")
	if err != nil {
		t.Fatal(err)
	}
	shared, err := Read(string(text))
	if err != nil {
		t.Fatal(err)
	}
	baker := shared.Parts[shared.Find(parts.ByName("Baker").ID)]
	if shared.Title != "Orchard Hop" || baker.Name != "Pim" || shared.Ghost == nil || shared.Ghost.Pose(0).Pos.Dist(loaded(t, shared.Plan).Spawn.Pos) > 0.2 {
		t.Errorf("it is %q, with %+v", shared.Title, baker)
	}
}

func TestNoTwoKindsShareAnIDOrAName(t *testing.T) {
	for _, kind := range parts.All() {
		if parts.ByID(kind.ID) != kind || parts.ByName(kind.Name) != kind || len(kind.Fields) > parts.MostFields {
			t.Errorf("%d %s", kind.ID, kind.Name)
		}
	}
	for _, word := range level.EnemyTypes() {
		if !slices.ContainsFunc(parts.All(), func(k *parts.Kind) bool { return k.Figure == word }) {
			t.Errorf("the enemy %q is not in the catalogue", word)
		}
	}
}
