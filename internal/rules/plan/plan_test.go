package plan

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"lanternfall/internal/content/parts"
)

// randomPart has every number chosen afresh, which no maker's level does, so it is the hardest to pack.
func randomPart(r *rand.Rand, kind *parts.Kind, within int) Part {
	p := NewPart(kind)
	p.At = Point{r.IntN(2*within) - within, r.IntN(within / 4), r.IntN(2*within) - within}
	p.TurnBy(r.IntN(Turns))
	for axis := range 3 {
		p.Variant = p.Stretched(axis, r.IntN(17)-8)
	}
	for _, field := range kind.Fields {
		p.Variant = p.Next(field, r.IntN(len(field.Choices)))
	}
	if kind.Is(parts.Varies) {
		p.Seed = r.IntN(parts.Seeds)
	}
	return p
}

// randomEdit does one of the things that the builder's screens do. It may give a plan that is not allowed.
func randomEdit(r *rand.Rand, p Plan) Plan {
	all, i, j := parts.All(), r.IntN(len(p.Parts)), r.IntN(len(p.Parts))
	switch r.IntN(10) {
	case 0:
		return p.Remove(i)
	case 1:
		return p.Move(i, p.Parts[i].At.Add(Point{r.IntN(9) - 4, r.IntN(3), r.IntN(9) - 4}), r.IntN(7)-3)
	case 2:
		return p.Wire(i, j)
	case 3:
		return p.Change(i, func(part *Part) { part.Path = append(part.Path, Point{r.IntN(40), r.IntN(8), r.IntN(40)}) })
	case 4:
		return p.Change(i, func(part *Part) { part.Variant, part.On = part.Stretched(r.IntN(3), 1), j+1 })
	case 5:
		return p.Change(i, func(part *Part) { part.Text = fmt.Sprint(`<b>"é`, r.IntN(100)) })
	case 6:
		p.Music, p.Title = r.IntN(len(Tunes)), fmt.Sprint("Level ", r.IntN(100))
		return p
	}
	return p.Add(randomPart(r, all[r.IntN(len(all))], 200))
}

func fileOf(t *testing.T, p Plan) []byte {
	t.Helper()
	file, err := p.File()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRandomEditsUndoneGiveBackTheSameFile(t *testing.T) {
	for seed := range uint64(8) {
		r, start := rand.New(rand.NewPCG(seed, 1)), Starter()
		var before []byte
		if seed == 0 {
			before = fileOf(t, start)
		}
		h, codes := NewHistory(start), []string{string(start.bytes())}
		for range 150 {
			if next := randomEdit(r, h.Now()); next.Validate() == nil && h.Do(next) {
				codes = append(codes, string(next.bytes()))
			} else if r.IntN(4) == 0 && h.CanUndo() {
				h.Undo()
				codes = codes[:len(codes)-1]
			}
		}
		if len(codes) < 30 {
			t.Fatalf("seed %d made only %d edits", seed, len(codes))
		}
		if before != nil {
			if _, err := h.Now().Level(); err != nil {
				t.Errorf("seed %d: the edited level does not load: %v", seed, err)
			}
		}
		for i := len(codes) - 2; i >= 0; i-- {
			if h.Undo(); string(h.Now().bytes()) != codes[i] {
				t.Fatalf("seed %d: undoing to step %d gives another level", seed, i)
			}
		}
		if h.CanUndo() || before != nil && !bytes.Equal(fileOf(t, h.Now()), before) {
			t.Errorf("seed %d: undoing everything gives another file", seed)
		}
		for i := 1; i < len(codes); i++ {
			if h.Redo(); string(h.Now().bytes()) != codes[i] {
				t.Fatalf("seed %d: redoing to step %d gives another level", seed, i)
			}
		}
		if back, err := Read(Shared{Plan: h.Now()}.Code()); err != nil || !back.Equal(h.Now()) {
			t.Errorf("seed %d: its code gives another level: %v", seed, err)
		}
	}
}

func TestRemovingAPartKeepsTheOthersWiresAndGround(t *testing.T) {
	d := &drawing{Starter()}
	spare, islet := d.put("Switch", 0, 0, 0), d.put("Islet", 20, 0, 0)
	wanted := islet.put("Key", 0, 0, 0)
	d.put("Gate", 0, 0, 3).after(spare, wanted)
	p := d.Remove(spare.index)
	gate := p.Parts[len(p.Parts)-1]
	if key := p.Parts[gate.Wires[0].From]; len(gate.Wires) != 1 || key.Kind.Name != "Key" || p.Parts[key.On-1].Kind.Name != "Islet" {
		t.Errorf("the gate has %+v, from %+v", gate.Wires, key)
	}
}

func TestAnIslandCarriesWhatRestsOnIt(t *testing.T) {
	p := Starter().Move(0, Point{X: 40}, Turns/4)
	if start := p.Parts[p.Find(parts.StartID)]; start.At != (Point{X: 40 - 24}) || start.Turn != Turns/4 {
		t.Errorf("the start is at %v, turned %d", start.At, start.Turn)
	}
}

func TestWhatRestsOnAMoverMovesInPlay(t *testing.T) {
	d := &drawing{Starter()}
	mover := d.put("Platform", 20, 0, 0).to(0, 0, 8).to(8, 0, 8)
	mover.put("Block", 0, 0, 0).put("Ember", 0, 1.5, 0)
	lvl, err := d.Level()
	if err != nil {
		t.Fatal(err)
	}
	world := lvl.World()
	_, seconds := mover.Trip()
	world.SetTick(int(seconds * 30)) // half way round
	ember := lvl.Pickups[0]
	if at := world.Pose(ember.Motion).Apply(ember.Pos); at.Dist(Point{112, 10, 32}.Vec()) > 0.3 {
		t.Errorf("at the last stop, the ember is at %v", at)
	}
}

func TestAFileOpensAgainAndShowsWhetherItWasChanged(t *testing.T) {
	p := Starter()
	p.Title = `"lanternfall_seal":"00000000"`
	file := fileOf(t, p)
	if back, changed, err := FromFile("a.glb", file); err != nil || changed || !back.Equal(p) {
		t.Errorf("changed %v, %v", changed, err)
	}
	if back, changed, err := FromFile("a.glb", bytes.Replace(file, []byte("Part Island"), []byte("Part Iceland")[:11], 1)); err != nil || !changed || !back.Equal(p) {
		t.Errorf("after another program: changed %v, %v", changed, err)
	}
}
