package ui

import (
	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// Boss is the bar across the bottom of the screen, with a part for each phase. It is hidden while Name is empty.
type Boss struct {
	Name, PhaseName string
	Health          float64      // from 0 to 1
	Phase, Phases   int          // counted from 1
	Open            bool         // the staff can hurt it
	Entrance        float64      // how much of its entrance is left, from 1 to 0
	Ward            *art.Picture // the only element that gets through, if there is one
}

// bossBar draws the boss's health and its name.
func (u *UI) bossBar(h *HUD, play Play, panels *stack) {
	target := 0.0
	if play.Boss.Name != "" {
		target, h.bossShown = 1, play.Boss
	}
	h.boss = u.ease(h.boss, target, 5)
	if h.boss <= 0.01 {
		return
	}
	boss := h.bossShown
	boss.Health *= min(1, 2*(1-boss.Entrance)) // it fills as the boss wakes
	h.bossTrail = max(u.ease(h.bossTrail, boss.Health, 2.5), boss.Health)
	bar := canvas.Centered(u.screen.MidX(), panels.take(44, h.boss)+36, min(panels.width-56, 300), 7)
	u.faded(h.boss, func() {
		for phase := 1; phase <= boss.Phases; phase++ {
			u.bossPhase(boss, phase, h.bossTrail, bar)
		}
		if boss.Ward != nil {
			u.c.Picture(boss.Ward, bar.Right()+16, bar.MidY(), 22, paint.White)
		}
	})
	announced := min(1, 8*boss.Entrance)
	u.faded(h.boss*announced, func() {
		u.label(boss.Name, bar.MidX(), bar.Y-20, panels.width, displayText.Haloed().Aligned(canvas.Center))
	})
	u.faded(h.boss*(1-announced), func() {
		taken := u.label(boss.Name, bar.X, bar.Y-11, bar.W/2, capsText.Haloed().In(art.Cream))
		u.label(boss.PhaseName, bar.Right(), bar.Y-11, bar.W-taken-8, capsText.Haloed().Aligned(canvas.Right))
	})
}

// bossPhase draws one phase's part of the bar. The first is on the right, and the one being fought turns gold while the boss is open.
func (u *UI) bossPhase(boss Boss, phase int, trail float64, bar rect) {
	const gap = 8
	before, count := float64(boss.Phases-phase), float64(boss.Phases)
	width := (bar.W+gap)/count - gap
	filled := func(health float64) rect {
		return rect{X: bar.X + before*(width+gap), Y: bar.Y, W: width * min(max(health*count-before, 0), 1), H: bar.H}
	}
	from, to := art.Slate, art.Violet
	if phase == boss.Phase && boss.Open {
		from, to = art.Amber, art.Gold
	} else if phase == boss.Phase {
		from, to = art.Violet, art.Rose
	}
	whole := filled(1)
	u.c.Fill(whole.Inset(-2, -2), 5, art.Night.Faded(0.85))
	u.c.Fill(filled(trail), 3, art.Cream)
	u.c.Fill(filled(boss.Health), 3, paint.Across(whole.X, whole.Right(), from, to))
}
