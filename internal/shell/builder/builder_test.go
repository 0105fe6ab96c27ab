package builder

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/jumps"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
)

func TestAMouseAndAFingerBuildTheSameLevel(t *testing.T) {
	var built []plan.Plan
	for _, touch := range []bool{false, true} {
		r := newRig(t, 844, 390)
		use := stroke(r.mouse)
		if touch {
			use = r.finger
		}
		add := func(group, kind string, at pixel) {
			r.tap(use, "Add", group, kind)
			if use(at); touch {
				r.tap(use, "Place")
			}
		}
		add("Platforms", "Block", r.pixelOf(4, 0, 0))
		r.tap(use, "Done")
		use(r.pixelOf(4, 1.5, 0))
		use(r.pixelOf(4, 1.5, 0), r.pixelOf(4, 1.5, -2), r.pixelOf(4, 1.5, -3))
		r.tap(use, "Stretch")
		side := r.control("Right handle")
		use(side, pixel{X: side.X + 40, Y: side.Y})
		if block := r.only("Block"); block.Size(0) <= 2 || block.At.Vec().X-block.Size(0)/2 != 3 || block.At.Vec().Z > -2.5 {
			t.Errorf("the block is at %v, and %v m wide", block.At.Vec(), block.Size(0))
		}
		r.tap(use, "Delete")
		add("Signals", "Gate", r.pixelOf(0, 0, -2))
		add("Signals", "Switch", r.pixelOf(3, 0, 3))
		r.tap(use, "Wire")
		use(r.pixelOf(0, 2, -2))
		add("Platforms", "Moving raft", r.pixelOf(14, 0, -6))
		r.tap(use, "Path")
		use(r.pixelOf(20, 0, -10))
		r.tap(use, "Raise", "Done")
		r.wantAt("Gate", 0, 0, -2)
		if path, wires := r.only("Moving raft").Path, r.only("Gate").Wires; len(wires) != 1 || len(path) != 2 || path[1] != (plan.Point{X: 24, Y: 2, Z: -16}) {
			t.Errorf("the path is %v, and the wires are %v", path, wires)
		}
		built = append(built, r.plan())
		for r.history.CanUndo() {
			r.tap(use, "Undo")
		}
		if !r.plan().Equal(plan.Starter()) {
			t.Error("undoing everything leaves another level")
		}
	}
	if !built[0].Equal(built[1]) {
		t.Error("the two levels differ")
	}
}

func TestAPadPlacesCarriesAndWrites(t *testing.T) {
	r := newRig(t, 1280, 720)
	r.devices.Pads = []input.PadState{{Standard: true, Buttons: make([]float64, 17), Axes: make([]float64, 4)}}
	pad := &r.devices.Pads[0]
	const south, east, west, north, bumper = 0, 1, 2, 3, 4
	press := func(buttons ...int) {
		for _, button := range buttons {
			pad.Buttons[button] = 1
			r.step(1)
			pad.Buttons[button] = 0
			r.step(3)
		}
	}
	press(north, bumper, south, south) // the last page's first part is the sign, which asks for its text
	press(south, south)
	r.Menus.Top().Page.Focus = "Done"
	press(south)
	if sign := r.only("Sign"); sign.Text != "11" {
		t.Errorf("the sign says %q", sign.Text)
	}
	r.wantAt("Sign", 0, 0, 1)
	pad.Buttons[south] = 1
	r.step(1)
	pad.Axes[0] = 1
	r.step(2)
	pad.Axes[0], pad.Buttons[south] = 0, 0
	r.step(2)
	if at := r.only("Sign").At.Vec(); at.X < 2 || at.Y != 0 {
		t.Errorf("it was carried to %v", at)
	}
	if press(west); r.Menus.Top().Name != FormScreen {
		t.Error("no list of actions opened")
	}
	if press(east); r.selected < 0 {
		t.Error("the button that closed the list also dropped the selection")
	}
}

func TestWhatNeedsGroundBringsItsOwnAndShowsTheJump(t *testing.T) {
	r := newRig(t, 1280, 720)
	r.tap(r.mouse, "Add", "Plants", "Tree")
	for x, want := range map[float64]jumps.Kind{14: jumps.Single, 21: jumps.Double} {
		r.devices.Cursor = r.pixelOf(x, 0, -4)
		r.step(2)
		if leap, found := r.leap(); !found || leap.kind != want {
			t.Errorf("at %v m the jump is %+v", x, leap)
		}
	}
	r.devices.Cursor = r.pixelOf(14, 0, -4)
	r.step(1)
	for range 2 {
		r.hold(input.MouseKind, "Left")
		r.hold(input.MouseKind)
	}
	if added := len(r.plan().Parts) - len(plan.Starter().Parts); added != 2 {
		t.Errorf("a double click added %d parts", added)
	}
	r.wantAt("Islet", 14, 0, -4)
	if under := r.plan().Parts[r.only("Tree").On-1]; under != r.only("Islet") {
		t.Errorf("the tree rests on %s", under.Kind.Name)
	}
}

func TestWorkIsSavedAsItIsDone(t *testing.T) {
	r := newRig(t, 1280, 720)
	r.tap(r.mouse, "World", "Title")
	r.devices.Typed = []rune("\x1b wasd <b>é")
	r.step(1)
	r.key("Backspace")
	r.key("Enter")
	r.key("ArrowDown")
	r.key("ArrowRight")
	// Nothing is closed or flushed: this is what a crash would leave.
	r.until("the draft", func() bool {
		drafts := store.Open(r.home).Drafts()
		return len(drafts) == 1 && drafts[0].Level.Title == "My level wasd <b>" && drafts[0].Level.Sky == 1
	})
}

func TestOneKeyPlaysFromTheMiddleOfTheView(t *testing.T) {
	r := newRig(t, 1280, 720)
	r.key("Tab")
	r.hold(input.KeyKind, "D")
	r.step(12) // out over the clouds
	r.key("Tab")
	if len(r.played) != 2 || r.played[0].From != nil || r.played[1].From == nil || r.played[1].From.Pos.X < 5 || r.played[1].From.Pos.X > 9 {
		t.Errorf("it played %+v", r.played)
	}
}

func TestCheckMarksWhatIsWrongAndFindsTheRun(t *testing.T) {
	r := newRig(t, 1280, 720)
	beacon := r.plan().Find(parts.BeaconID)
	r.do(r.plan().Move(beacon, plan.Point{Y: 60, Z: -28}, 0))
	r.tap(r.mouse, "Check")
	r.until("the verdict", func() bool { return !r.check.running() })
	if r.check.finished || len(r.problemPins()) == 0 {
		t.Errorf("a beacon 15 m up gives %+v", r.check.verdict)
	}
	if text := r.check.problems[0].text; !strings.HasPrefix(text, `"Beacon 3": `) || strings.Contains(text, "Blender") || !strings.Contains(text, `reached is on "`) {
		t.Errorf("the problem reads %s", text)
	}
	r.key("Escape")
	r.key("ControlLeft", "Z")
	r.tap(r.mouse, "Check")
	r.until("the verdict", func() bool { return !r.check.running() })
	r.step(1)
	if r.tap(r.mouse, "Watch the autopilot's run"); !r.check.finished || len(r.check.problems) > 0 || r.played[0].Script.Ticks() == 0 {
		t.Errorf("the new level gives %+v", r.check.verdict)
	}
}

func TestSavingNeverReplacesWhatAnotherProgramWrote(t *testing.T) {
	r := newRig(t, 1280, 720)
	path := filepath.Join(r.home, "mine.glb")
	save := func() []byte {
		r.Menus.UI.Tell("")
		r.key("ControlLeft", "S")
		r.until("the file", func() bool {
			return slices.ContainsFunc(r.Menus.UI.Notices(), func(text string) bool { return strings.Contains(text, "saved as") })
		})
		data, _ := os.ReadFile(path)
		return data
	}
	if err := r.OpenNamed(path); err != nil {
		t.Fatal(err)
	}
	r.step(3)
	first := save()
	r.do(r.plan().Remove(len(r.plan().Parts) - 1))
	second := save()
	if len(first) == 0 || bytes.Equal(first, second) {
		t.Fatal("saving again did not replace its own file")
	}
	edited := bytes.Replace(second, []byte("Part Island"), []byte("Part Isle 1"), 1)
	if err := os.WriteFile(path, edited, 0o644); err != nil {
		t.Fatal(err)
	}
	want := r.plan()
	if err := r.OpenNamed(path); err != nil || r.Menus.Top().Name != menus.DialogScreen || !r.plan().Equal(want) {
		t.Fatalf("it opened on the %s screen: %v", r.Menus.Top().Name, err)
	}
	r.step(3)
	r.key("Enter")
	if r.step(3); !bytes.Equal(save(), edited) || r.draft.File != filepath.Join(r.home, "mine-2.glb") {
		t.Errorf("the edited file was not kept, or the new one is %s", r.draft.File)
	}
}

// crowd opens a level of 1,000 parts, of every small kind.
func crowd(r *rig) {
	p := plan.Starter()
	kinds := slices.DeleteFunc(parts.All(), func(k *parts.Kind) bool { return k.Is(parts.Single) || strings.HasPrefix(k.Name, "Great") })
	for n := 0; len(p.Parts) < 1000; n++ {
		part := plan.NewPart(kinds[n%len(kinds)])
		part.At = plan.Point{X: (n%32 - 16) * 40, Z: -(n/32 + 3) * 40}
		p = p.Add(part)
	}
	if err := r.Open(plan.Shared{Plan: p}); err != nil {
		r.t.Fatal(err)
	}
	r.step(3)
}

func TestAmongAThousandPartsAnEditShowsInItsOwnFrame(t *testing.T) {
	r := newRig(t, 1280, 720)
	crowd(r)
	picture := func() []byte { return render.Picture(r.bench.Scene(), r.bench.Camera(), 160, 90).Pix }
	r.choose(r.plan().Find(parts.BeaconID))
	r.clock, r.dt = 0, 0
	r.After()
	before, stamps := picture(), r.site.press.Count()
	r.hold(input.KeyKind, "Delete")
	r.clock = 0
	r.After()
	if len(r.plan().Parts) != 999 || bytes.Equal(picture(), before) || r.site.press.Count() != stamps {
		t.Errorf("%d parts are left, and %d were made anew", len(r.plan().Parts), r.site.press.Count()-stamps)
	}
}

// BenchmarkThousandParts compares a frame that stretches an island, the dearest edit, with one that changes nothing.
func BenchmarkThousandParts(b *testing.B) {
	r := newRig(b, 1280, 720)
	crowd(r)
	frame := func() {
		r.step(1)
		render.Picture(r.bench.Scene(), r.bench.Camera(), 640, 360)
	}
	b.Run("idle", func(b *testing.B) {
		for b.Loop() {
			frame()
		}
	})
	b.Run("edit", func(b *testing.B) {
		for n := 0; b.Loop(); n++ {
			r.do(r.plan().Change(0, func(p *plan.Part) { p.Steps, p.Seed = [3]int{n % 8, 0, n / 8 % 8}, n/64%parts.Seeds }))
			frame()
		}
	})
}

func TestEveryPartHasAPictureOfItself(t *testing.T) {
	r := newRig(t, 1280, 720)
	seen := map[string]string{}
	for _, kind := range parts.All() {
		r.photos.budget = 1
		r.photos.of(kind, &r.site)
		pixels := string(render.Picture(r.photos.studio.Scene(), r.photos.studio.Camera(), 50, 40).Pix)
		if twin := seen[pixels]; twin != "" || strings.Count(pixels, pixels[:4]) > 50*40-8 {
			t.Errorf("%s is blank, or the same as %q", kind.Name, twin)
		}
		seen[pixels] = kind.Name
	}
}

func TestADroppedFileOrCodeOpensAndAnythingElseIsRefused(t *testing.T) {
	sample := plan.Samples()[0]
	glb, err := sample.File()
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"Mine.GLB": glb, "code.txt": []byte(plan.Shared{Plan: sample.Plan}.Code() + "\r\n"), "cut.glb": glb[:100], "notes.txt": []byte("hello")} {
		r := newRig(t, 640, 360)
		r.Drop(fstest.MapFS{name: {Data: data}})
		r.until("an answer", func() bool { return r.Menus.Top().Name != BuildScreen || !r.plan().Equal(plan.Starter()) })
		switch r.step(2); name {
		case "cut.glb", "notes.txt":
			r.tap(r.mouse, "OK")
		case "code.txt":
			r.tap(r.mouse, "Edit a copy")
		}
		if opened := r.plan().Equal(sample.Plan); opened != (name == "Mine.GLB" || name == "code.txt") {
			t.Errorf("%s: opened is %v", name, opened)
		}
	}
}

func TestAFingerCanReachTheHandlesOfAPartThatItPlacedAtTheEdge(t *testing.T) {
	r := newRig(t, 390, 664)
	r.tap(r.finger, "Add", "Platforms", "Moving raft")
	r.finger(pixel{X: 380, Y: 240})
	r.tap(r.finger, "Place")
	if at := r.control("Turn handle"); at.X > 390-r.fingerReach() {
		t.Errorf("the handle is at %v", at)
	}
}

func TestOnlyItsArrowsAndItsValueChangeARow(t *testing.T) {
	r := newRig(t, 390, 664)
	r.tap(r.finger, "World")
	y := r.control("Sky").Y
	for _, tap := range []struct {
		x   float64
		sky int
	}{{40, 0}, {360, 1}, {280, 2}, {185, 1}} {
		if r.finger(pixel{X: tap.x, Y: y}); r.plan().Sky != tap.sky {
			t.Errorf("after a tap at %v the sky is %d", tap.x, r.plan().Sky)
		}
	}
}
