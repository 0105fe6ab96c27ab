package game

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/ui/layouttest"
	"lanternfall/internal/shell/words"
)

// A proof is the game with every frame of its menus read for faults of layout.
type proof struct {
	*rig
	*layouttest.Reader
	size ui.Display
}

func newProof(t *testing.T) *proof {
	home := corridorHome(t)
	files := store.Open(home)
	files.Slot(1).Change(func(save *store.Save) {
		save.Edit("meadow", func(r *store.Record) {
			r.Embers, r.Times = 100, []store.Time{{Category: store.Category{LevelHash: "old", Assisted: true}, Ticks: 40000}}
		})
	})
	files.Flush()
	p := &proof{rig: launch(t, Options{Home: home})}
	p.Reader = layouttest.New(t, &p.menus.UI)
	p.Names = []string{
		"The Corridor", p.files.LevelsFolder(), "WASD Shift Enter Space Ctrl Delete Backspace Start Select", "English Deutsch",
		"Ebitengine and Oto", "Tetra3D resolv SolarLune GLTF qmuntal/gltf Quim Muntal Bigelow Holmes",
	}
	return p
}

// lay lays out the top screen, long enough for it to settle, without moving the game on.
func (p *proof) lay(name string, in input.Menu) {
	p.menus.Input = input.Frame{Menu: in}
	p.menus.Lay(p.size, 3, func() {})
	if in == (input.Menu{}) {
		p.Read(name)
	}
}

// walk goes down a screen's controls, so that each is scrolled to and shows its help.
func (p *proof) walk(name string) {
	const finger = 44 // pixels
	p.lay(name, input.Menu{})
	for seen := []string{}; !slices.Contains(seen, p.menus.Top().Page.Focus); p.lay(name, input.Menu{}) {
		for _, control := range p.menus.UI.Controls() {
			if control.H < finger-0.01 {
				p.Report(name, "%s is %.0f pixels high", control.Name, control.H)
			}
		}
		seen = append(seen, p.menus.Top().Page.Focus)
		p.lay(name, input.Menu{Down: true})
	}
}

// open chooses a control, reads the screen that opens, and closes it.
func (p *proof) open(control string) {
	from := p.menus.Top()
	from.Page.Focus = control
	if p.lay(control, input.Menu{Confirm: true}); p.menus.Top() == from {
		p.Report(control, "%q opens nothing", control)
		return
	}
	p.walk(control)
	p.menus.Controls.StopListening()
	p.menus.Pop()
}

func (p *proof) readSettings() {
	opens := map[int][]string{0: {words.T("Reset settings")}, 3: {words.T("Reset bindings"), input.Jump.Title() + " 1", input.Jump.Title() + " 2", input.Jump.Title() + " 3"}}
	p.showSettings()
	for tab := range 5 {
		p.walk("settings")
		for _, control := range opens[tab] {
			p.open(control)
		}
		p.lay("settings", input.Menu{NextTab: true})
	}
}

func TestEveryMenuIsWholeInEveryLanguageOnEveryDisplay(t *testing.T) {
	p := newProof(t)
	for _, name := range assets.Levels() {
		p.until("the title of "+name, func(Status) bool { return p.loader.About(loading.Named(name)).Hash != "" })
	}
	screens := map[string]func(){
		"levels":  func() { p.showLevels(); p.walk("levels"); p.open("meadow") },
		"saves":   func() { p.showSaves(); p.walk("saves"); p.open("Erase " + menus.SaveName(1)) },
		"credits": p.menus.Credits, "journal": p.levels().Journal, "market": p.showMarket, "ending": p.showEnding,
		"settings": p.readSettings, "pause": p.showPause, "results": p.showResults,
		"restart": func() { p.run.now().Lit[0] = true; p.confirmRestart() },
	}
	p.Everywhere(func(size ui.Display) {
		p.size, p.menus.UI.TextSize = size, 1
		if words.Language() == "de" { // the longest words
			p.menus.UI.TextSize = 1.5
		}
		p.showTitle()
		p.walk("title")
		p.play(false)
		for name, show := range screens {
			p.showPlay()
			show()
			p.walk(name)
		}
	})
}

// storyFrames has the HUD showing each line of a level.
func storyFrames(t *testing.T, name string) (frames []func(*ui.UI, ui.Play, func(string) []ui.Span)) {
	lvl, err := levelfile.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	say := func(text string) string { return words.In(words.Story, text) }
	next := ui.Prompt{Name: "Q"}
	for _, sign := range lvl.Signs {
		frames = append(frames, func(u *ui.UI, play ui.Play, spans func(string) []ui.Span) {
			play.Sign = spans(say(sign.Text))
			u.HUD(&ui.HUD{}, play)
		})
	}
	for _, speaker := range lvl.Speakers {
		for _, page := range speaker.Pages {
			frames = append(frames, func(u *ui.UI, play ui.Play, spans func(string) []ui.Span) {
				play.Speech = ui.Speech{Near: true, Name: say(speaker.Called), Page: spans(say(page.Text)), Seconds: 60, Next: next}
				u.HUD(&ui.HUD{}, play)
			})
		}
	}
	for _, scene := range lvl.Cutscenes {
		for _, take := range scene.Takes {
			frames = append(frames, func(u *ui.UI, _ ui.Play, spans func(string) []ui.Span) { u.Cutscene(9, spans(say(take.Text)), next) })
		}
	}
	return append(frames, func(u *ui.UI, play ui.Play, _ func(string) []ui.Span) {
		play.Boss = ui.Boss{Name: strings.ToUpper(say("The Bellwether")), PhaseName: strings.ToUpper(say("The Last Flight")), Health: 1, Phase: 1, Phases: 3, Ward: art.Fire}
		play.Countdown = ui.Countdown{Left: 10, Of: 12, Color: art.Gold}
		u.HUD(&ui.HUD{}, play)
	})
}

func TestTheWholeStoryIsReadableBesideTheHeroAndTheThumbs(t *testing.T) {
	p := newProof(t)
	var frames []func(*ui.UI, ui.Play, func(string) []ui.Span)
	for _, name := range assets.Levels() {
		frames = append(frames, storyFrames(t, name)...)
	}
	u := &p.menus.UI
	p.Everywhere(func(size ui.Display) {
		p.menus.Read(size, 0.1)
		p.menus.Lay(size, 0.1, func() {})
		play := ui.Play{Hearts: ui.Count{Have: 10, Of: 10}, Embers: ui.Count{Have: 120, Of: 200}, Relics: ui.Count{Of: 3}, Element: art.Fire, Seconds: 700, ShowTimer: true}
		onPhone := min(size.W, size.H) < 500
		if onPhone {
			play.TouchReach = p.menus.TouchReach()
		}
		for _, u.TextSize = range []float64{1, 1.5} {
			for _, frame := range frames {
				u.Begin(size, ui.Input{}, 10)
				frame(u, play, func(text string) []ui.Span { return ui.Spans(text, p.menus.Prompts) })
				if onPhone && len(u.Canvas().Trace.Marks) > 20 { // a cutscene has no HUD, and its bars go under the thumbs
					p.menus.TouchControls()
				}
				p.Read("the story")
				screen := u.Canvas().Trace.Marks[0].Clip
				hero := canvas.Centered(screen.MidX(), screen.MidY()+screen.H*0.03, 40, screen.H*0.16)
				for _, mark := range u.Canvas().Trace.Marks {
					if both := mark.Place.Intersect(hero); u.TextSize == 1 && both.W*both.H > 0 {
						p.Report("the story", "something of %.0f×%.0f lies across the hero", mark.Place.W, mark.Place.H)
					}
				}
			}
		}
	})
}
