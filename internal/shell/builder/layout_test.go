package builder

import (
	"maps"
	"slices"
	"testing"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/layouttest"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

// A proof is a builder whose screens are read for faults of layout.
type proof struct {
	*rig
	*layouttest.Reader
}

// read lays out the top screen once it has faded in. The scene stays as it is.
func (p proof) read(name string) {
	p.Menus.Input = input.Frame{}
	p.Menus.Lay(p.Display.Size, 3, func() {})
	p.Read(name)
}

func (p proof) open(name string, show func()) {
	show()
	p.read(name)
	p.Menus.Pop()
}

// readBars goes through what the hand can be doing, with the device in use.
func (p proof) readBars(raft, gate int) {
	p.deselect()
	p.read("nothing selected")
	p.open("typing", func() { p.write(words.T("What it says"), "", plan.LongestText, true, nil) })
	for _, part := range []int{gate + 1, gate, raft} {
		for _, mode := range []mode{selecting, wiring, stretching, routing} {
			p.selected, p.mode = part, mode
			p.read("a part selected")
		}
	}
	p.mode = selecting
	p.open("actions", p.showActions)
	p.Builder.hold(plan.NewPart(parts.ByName("Island")))
	p.aim(pixel{X: 1, Y: 0.4 * float64(p.eye.size.H)})
	p.read("placing")
	p.deselect()
}

// everyChoice is a row for each value of each list that a form can show.
func everyChoice() (lines []ui.Line) {
	rows := map[[2]string]ui.Line{}
	add := func(label, value string) {
		rows[[2]string{label, value}] = ui.Line{Label: words.In(words.Parts, label), Value: words.In(words.Parts, value), Step: func(int) {}}
	}
	for _, kind := range parts.All() {
		for _, field := range kind.Fields {
			for _, choice := range field.Choices {
				add(field.Label, choice.Label)
			}
		}
	}
	for _, setting := range new(plan.Settings).Lists() {
		for _, choice := range setting.Choices {
			add(setting.Label, choice)
		}
	}
	return slices.Collect(maps.Values(rows))
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	p := proof{rig: newRig(t, 1280, 720)}
	p.Reader = layouttest.New(t, &p.Menus.UI)
	p.Names = []string{"Space Enter Shift Select Start"}
	level, raft := p.plan(), len(p.plan().Parts)
	for _, name := range []string{"Moving raft", "Gate", "Switch"} {
		part := plan.NewPart(parts.ByName(name))
		part.At = plan.PointAt(physics.Vec3{Z: 100}) // behind the eye, since a handle may lie under anything
		level = level.Add(part)
	}
	p.do(level.Wire(raft+2, raft))

	pad := input.PadState{Standard: true, Buttons: make([]float64, 17), Axes: []float64{0, 0, 0, 0}}
	pad.Buttons[16] = 1
	p.Everywhere(func(size ui.Display) {
		p.Display.Size, p.eye.size = size, size
		for _, use := range []input.Snapshot{{Wheel: 1}, {Pads: []input.PadState{pad}}, {Touches: []input.Finger{{}}}} {
			for _, p.devices.Snapshot = range []input.Snapshot{{}, use} {
				p.Menus.Read(size, 0)
			}
			p.readBars(raft, raft+1)
		}
		for p.page = range parts.GroupNames {
			p.open("palette", p.showPalette)
		}
		p.selected = raft
		p.open("properties", p.showProperties)
		p.open("choices", func() { p.showForm(words.T("World"), everyChoice) })
		p.open("world", p.showWorld)
		p.open("menu", p.showMenu)
		p.open("delete", p.confirmDelete)
		p.open("share", p.showShare)
		p.open("shelf", p.ShowShelf)
		p.open("verdict", func() {
			p.showForm(words.T("Can it be finished?"), func() []ui.Line {
				return p.verdictLines(&checking{verdict: verdict{sentence: words.T("The autopilot found no way to the beacon."), script: &replay.Script{}}})
			})
		})
	})
}
