package plan

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/internal/rules/track"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestTwoHundredPartsFitInALinkOf4000Characters(t *testing.T) {
	r, p, all := rand.New(rand.NewPCG(1, 2)), Starter(), parts.All()
	for len(p.Parts) < 200 {
		part := randomPart(r, all[r.IntN(len(all))], 150*PerMetre)
		if part.On = r.IntN(len(p.Parts)); part.Kind.Is(parts.Worded) {
			part.Text = "Mind the gap, and keep to the lanterns."
		}
		if next := p.Add(part).Wire(r.IntN(len(p.Parts)), r.IntN(len(p.Parts))); next.Validate() == nil {
			p = next
		} else if next = p.Add(part); next.Validate() == nil {
			p = next
		}
	}
	link := Shared{Plan: p}.Link("https://someone.example.org/games/lanternfall/index.html#old")
	if t.Log(len(link), "characters"); len(link) > 4000 {
		t.Errorf("the link has %d characters", len(link))
	}
	if back, err := Read(link); err != nil || !back.Equal(p) {
		t.Errorf("it gives another level: %v", err)
	}
}

func aRun() *track.Track {
	s, run := sim.New(testlevel.Field().Level, sim.Options{}), &track.Track{}
	for tick := range 1200 {
		run.Add(s.Hero())
		sin, cos := physics.SinCos(float64(tick) / 70)
		s.Step(player.NewInput(physics.Vec2{X: sin, Z: cos}, []player.Buttons{0, player.Jump, 0, 0, player.Attack}[tick/20%5]))
	}
	return run
}

func TestAGhostGoesWithTheLevel(t *testing.T) {
	run := aRun()
	code := Shared{Starter(), run}.Code()
	back, err := Read(code)
	if t.Log(len(code), "characters with a ghost of 20 s"); err != nil || back.Ghost.Ticks() != run.Ticks() || len(code) > 2500 {
		t.Fatalf("%d characters: %v", len(code), err)
	}
	for tick := range run.Ticks() {
		if got, want := back.Ghost.Pose(tick), run.Pose(tick); got.Pos.Dist(want.Pos) > 0.35 || got.State != want.State || got.Attack != want.Attack {
			t.Fatalf("at tick %d it is %+v, not %+v", tick, got, want)
		}
	}
}

func TestACodeSurvivesTheWayThatItIsSent(t *testing.T) {
	code := Shared{Plan: orchard()}.Code()
	for name, text := range map[string]string{
		"in a message": "100% try this: " + code + ". Good luck!", "wrapped": code[:70] + "\r\n  " + code[70:], "escaped": "https://a.example/%23x#" + code[:70] + "%0A" + code[70:],
		"quoted in a reply": "> > " + code[:70] + "\n> > " + code[70:], "with unseen breaks": code[:70] + "\u200b" + code[70:90] + "\u00ad" + code[90:],
		"saved as UTF-16": "\xff\xfe" + strings.Join(strings.Split(code+"\r\n", ""), "\x00") + "\x00",
	} {
		if back, err := Read(text); err != nil || !back.Equal(orchard()) || !IsCode(text) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadCodeSaysWhatIsWrong(t *testing.T) {
	code := Shared{Plan: Starter()}.Code()
	codeOf := func(data []byte) string { return codeStart + pack(data) + codeEnd }
	header := make([]byte, 8) // no title, six settings and no par
	for _, c := range []struct {
		text string
		want error
	}{
		{"hello", ErrNoCode}, {code[:len(code)-9], ErrCutShort}, {code[:12] + code[20:], ErrDamaged}, {"LF2" + code[3:], ErrNewer},
		{strings.Repeat("x", LongestCode+1), ErrTooLarge}, {codeOf(make([]byte, 2*mostInflated)), ErrTooLarge},
		{codeOf(append(header, 0xfe, 0xff, 0x1f)), errTooManyParts}, {codeOf(append(header, 2, 0xfe, 0x7f)), ErrNewer},
	} {
		if _, err := Read(c.text); !errors.Is(err, c.want) {
			t.Errorf("%.30q gives %v, not %v", c.text, err, c.want)
		}
	}
	for name, spoil := range map[string]func(*Part){
		"far off": func(p *Part) { p.At.X = 1 << 18 }, "on itself": func(p *Part) { p.On = 1 }, "huge": func(p *Part) { p.Steps[0] = 5000 },
		"wired to nothing": func(p *Part) { p.Wires = []Wire{{From: 77}} }, "no such choice": func(p *Part) { p.Values[0] = 9 },
	} {
		if _, err := Read(Shared{Plan: Starter().Change(0, spoil)}.Code()); err == nil {
			t.Errorf("a part that is %s is accepted", name)
		}
	}
}

func TestTooManyTrianglesAreRefusedBeforeTheyAreMade(t *testing.T) {
	d := &drawing{Starter()}
	for range MostParts - 3 {
		d.put("Great tree", 0, 0, 0)
	}
	if _, err := d.File(); !errors.Is(err, ErrTooHeavy) {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	frozen, _ := os.ReadFile("testdata/orchard.txt")
	f.Add(string(frozen), starfall().bytes(), aRun().Brief())
	f.Add(Shared{Plan: Starter()}.Code(), Starter().bytes(), []byte{})
	f.Fuzz(func(t *testing.T, text string, level, ghost []byte) {
		// A checksum would turn nearly every change away, so the insides are also packed afresh.
		for _, code := range []string{text, codeStart + pack(level) + codeEnd, codeStart + pack(Starter().bytes()) + "." + pack(ghost) + codeEnd} {
			shared, err := Read(code)
			if err != nil {
				continue
			}
			if back, err := Read(shared.Code()); err != nil || !back.Equal(shared.Plan) {
				t.Errorf("it does not come back: %v", err)
			}
			if shared.Ghost != nil {
				shared.Ghost.Pose(shared.Ghost.Ticks())
			}
			if code != text && len(shared.Parts) < 12 && shared.Ghost == nil {
				if _, err := shared.Level(); err != nil && !strings.Contains(err.Error(), "over the limit") {
					t.Errorf("it is accepted, but does not load: %v", err)
				}
			}
		}
	})
}

// FuzzFromFile holds that any file is refused by name, or gives a plan that can be built on.
func FuzzFromFile(f *testing.F) {
	f.Add([]byte(`{"asset":{"version":"2.0"},"scenes":[{"extras":{"` + planProperty + `":"` + Shared{Plan: Starter()}.Code() + `","` + sealProperty + `":"` + blankSeal + `"}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, _, err := FromFile("fuzz", data)
		if err == nil && p.Validate() != nil || err != nil && !strings.HasPrefix(err.Error(), "fuzz: ") {
			t.Errorf("it gives %v and %v", p, err)
		}
	})
}
