package ui

import (
	"fmt"
	"slices"

	"lanternfall/internal/shell/ui/art"
)

var displays = map[string]Display{
	"small":    {640, 360, 1},
	"1080p":    {1920, 1080, 1},
	"4K":       {3840, 2160, 2},
	"phone":    {1688, 780, 2},
	"upright":  {780, 1688, 2},
	"tablet":   {1024, 768, 1},
	"square":   {700, 700, 1},
	"tiny":     {320, 180, 1},
	"very big": {3440, 1440, 1},
}

// rig shows one screen and notes what is chosen on it.
type rig struct {
	UI
	page    Page
	hud     HUD
	display Display
	screen  func(*rig)
	chosen  []string
	volume  float64
	last    Input
}

func (r *rig) frame(in Input) {
	in.Pressed, in.Released = in.Held && !r.last.Held, r.last.Held && !in.Held
	r.last = Input{X: in.X, Y: in.Y, Held: in.Held, ConfirmPrompt: in.ConfirmPrompt, BackPrompt: in.BackPrompt}
	r.Begin(r.display, in, 1.0/30)
	r.screen(r)
	r.End()
}

func (r *rig) wait(frames int) {
	for range frames {
		r.frame(r.last)
	}
}

func (r *rig) do(name string) func() { return func() { r.chosen = append(r.chosen, name) } }

func (r *rig) items(labels ...string) []Item {
	var items []Item
	for _, label := range labels {
		items = append(items, Item{Label: label, Do: r.do(label)})
	}
	return items
}

var sampleTally = Tally{Title: "The Windmill Isles", Seconds: 171.42, Par: 180, Embers: Count{87, 112}, Relics: Count{2, 3}, Lanterns: Count{3, 5}, Deaths: 4}

func samplePlay() Play {
	return Play{Hearts: Count{2, 3}, Embers: Count{42, 100}, Relics: Count{1, 3}, Element: art.Fire, Seconds: 83.2, ShowTimer: true}
}

var screens = map[string]func(*rig){
	"title": func(r *rig) {
		items := r.items("Continue", "New game", "Levels", "Saves", "Settings", "Credits", "Quit")
		items[0].Note = "The Windmill Isles"
		r.Title(&r.page, items, "v1.0")
	},
	"pause": func(r *rig) {
		keys := []Reminder{{"Jump", []Prompt{{Name: "Space"}}}, {"Attack", []Prompt{{Name: "Left", Picture: art.MouseLeft}, {Name: "J"}}}, {"Dodge", []Prompt{{Name: "East", Picture: art.PadEast}}}}
		r.Pause(&r.page, sampleTally, keys, r.items("Resume", "Last lantern", "Restart", "Settings", "Quit"), r.do("Back"))
	},
	"results": func(r *rig) {
		r.Results(&r.page, Results{Tally: sampleTally, Best: 190, NewBest: true, Others: []Time{{"With assists", 150}, {"Earlier version", 140}}}, r.items("Next level", "Play again", "Levels"))
	},
	"ending": func(r *rig) {
		r.Ending(&r.page, []Tally{sampleTally, sampleTally, sampleTally, sampleTally, sampleTally}, r.items("Credits", "Title"))
	},
	"dialog": func(r *rig) {
		r.Dialog(&r.page, "Start again?", "Your place at the last lantern is forgotten. Your records stay.", r.items("Yes", "No"), r.do("Back"))
	},
	"level": func(r *rig) {
		r.Level(&r.page, "The Meadow", "You left a lantern burning here.", slices.Repeat([]Time{{"Earlier version", 150}}, 30), r.items("Continue", "Start over", "Remove", "Back"), r.do("Back"))
	},
	"saves": func(r *rig) {
		r.Saves(&r.page, []SaveCard{{Name: "Save 1", InUse: true, Use: r.do("1"), Erase: r.do("Erase 1")}, {Name: "Save 2", Empty: true, Use: r.do("2")}, {Name: "Save 3"}}, r.do("Back"))
	},
	"market": func(r *rig) {
		var wares []Ware
		for i := range 11 {
			id := fmt.Sprint("ware ", i)
			wares = append(wares, Ware{ID: id, Name: "Honey bun", Note: "One more heart", Picture: art.Heart, Price: 50, Do: r.do(id)})
		}
		r.Market(&r.page, 120, wares, r.do("Back"))
	},
	"journal": func(r *rig) {
		card := []LevelCard{{Tally: sampleTally}}
		r.Journal(&r.page, Journal{Levels: slices.Repeat(card, 5), Trials: slices.Repeat(card, 10), Wares: Count{2, 6}}, r.do("Back"))
	},
	"credits": func(r *rig) { r.Credits(&r.page, r.do("Back")) },
	"levels": func(r *rig) {
		var builtIn, own []LevelCard
		for i, name := range []string{"meadow", "windmills", "caverns", "foundry", "beacon", "yard"} {
			card := LevelCard{Tally: sampleTally, Name: name, Number: i + 1, Do: r.do(name)}
			if i > 1 {
				card.Seconds, card.Note = 0, "Not yet lit"
			}
			builtIn = append(builtIn, card)
		}
		for i := range 8 {
			name := fmt.Sprint("own", i)
			own = append(own, LevelCard{Tally: Tally{Title: name}, Name: name, Do: r.do(name)})
		}
		r.Levels(&r.page, []Shelf{{Cards: builtIn}, {"YOUR LEVELS", own}}, "Put your own levels in the levels folder.", r.do("Back"))
	},
	"settings": func(r *rig) {
		rows := []Row{
			{Label: "SOUND"},
			{Label: "Volume", Help: "How loud everything is.", Widget: Slider{r.volume, 0, 1, 0.1, fmt.Sprint(r.volume), func(v float64) { r.volume = v }}},
			{Label: "Shake", Widget: Toggle{true, func(bool) { r.do("Shake")() }}},
			{Label: "Renderer", Widget: Choice{[]string{"Auto", "Tetra3D", "Software"}, 0, func(at int) { r.do(fmt.Sprint("Renderer ", at))() }}},
			{Label: "Jump", Widget: Slots{{Prompt: Prompt{Name: "Space"}, Do: r.do("Jump 1")}, {Prompt: Prompt{}, Do: r.do("Jump 2")}, {Prompt: Prompt{Name: "South", Picture: art.PadSouth}, Do: r.do("Jump 3")}}},
		}
		for i := range 20 {
			name := fmt.Sprint("Reset ", i)
			rows = append(rows, Row{Label: name, Widget: Button{"Reset", r.do(name)}})
		}
		r.Settings(&r.page, []Tab{{Name: "Game", Rows: rows}, {Name: "Picture", Rows: rows[:3]}, {Name: "Camera", Rows: rows[:3]}, {Name: "Controls", Rows: rows[:3]}, {Name: "Assists", Rows: rows[:3]}}, r.do("Back"))
	},
}
