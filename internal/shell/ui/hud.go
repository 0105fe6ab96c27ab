package ui

import (
	"math"
	"strconv"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// Play is what the HUD shows on one frame.
type Play struct {
	Hearts, Embers, Relics Count
	Element                *art.Picture // nil for a plain staff
	Seconds                float64
	ShowTimer              bool
	Title, Subtitle        string // announced on arrival
	Sign                   []Span // nil away from signs
	Hint                   []Span // a control to try; may be nil
	Speech                 Speech
	Boss                   Boss
	Keys                   []paint.Color
	Countdown              Countdown
	Threats                []Threat
	NoFlashes              bool
	TouchReach             float64 // pixels that the touch controls take from each side; 0 while they are hidden
}

// HUD holds the HUD's animations. Use a new one for each run.
type HUD struct {
	age  float64
	last Play
	// Each of these jumps to 1 when something happens, and dies away.
	hurt, healed, ember, relic, charged, key float64

	sign, boss    float64 // opacity
	signSpans     []Span  // kept while the sign fades out
	speech, offer float64 // opacity
	said          Speech  // kept while it fades out
	bossShown     Boss
	bossTrail     float64 // health, lagging behind to show the size of a blow
}

// SkipTitle leaves out the announcement of the level.
func (h *HUD) SkipTitle() { h.age = titleSeconds }

const (
	titleSeconds  = 4.0
	heartSize     = 24.0
	maxHeartIcons = 10
)

// HUD draws the display over a level. It blends only a few small quads, as it
// has to be cheap where there is no graphics card.
func (u *UI) HUD(h *HUD, play Play) {
	u.c.Opacity = 1
	h.animate(u, play)
	if h.hurt > 0.02 && !play.NoFlashes {
		u.c.Vignette(u.screen, min(u.screen.W, u.screen.H)*0.2, art.Wine.Faded(0.75*h.hurt))
	}
	area := u.screen.Inset(margin, margin*0.75)
	heartsEnd := u.hearts(h, play, area.X, area.Y+heartSize/2)

	x, y := area.X, area.Y+heartSize+13
	if play.Embers.Of > 0 {
		u.c.Zoomed(art.Ember, x+heartSize/2, y, 19, 1+0.5*h.ember, paint.White)
		count := menuText.Haloed().In(art.Cream.Mix(art.Gold, 2*h.ember))
		x += heartSize + 1 + max(u.c.Text(strconv.Itoa(play.Embers.Have), x+heartSize+1, y, count), 16) + 8
	}
	if h.relic > 0.02 {
		u.c.Glow(canvas.Centered(x+8+15*float64(min(play.Relics.Have, maxRelicIcons)-1), y, 80, 80), art.Aqua.Faded(h.relic))
	}
	u.relics(play.Relics, x, y, 17)
	clockY, countdownY := area.Y+heartSize/2, area.Y+heartSize/2
	if u.upright() {
		clockY = y
	} else if heartsEnd > u.screen.MidX()-countdownReach {
		countdownY = y
	}
	if len(play.Keys) > 0 {
		y += heartSize
		u.keys(h, play, area.X, y)
	}
	if u.upright() && play.Countdown.Left > 0 {
		y += heartSize
		countdownY = y
	}
	u.countdown(play, countdownY)

	if play.ShowTimer {
		right := area.Right()
		if play.TouchReach > 0 {
			right -= 52 // the pause button
		}
		u.c.Text(Clock(play.Seconds), right, clockY, menuText.Haloed().Aligned(canvas.Right))
	}
	if play.Sign == nil && !play.Speech.Near {
		play.Sign = play.Hint
	}
	panels := u.newStack(play, y+14)
	u.bossBar(h, play, panels)
	u.speech(h, play, panels)
	u.signText(h, play, panels)
	if panels.downward {
		u.noticeTop = panels.edge + 4
	} else if u.upright() {
		u.noticeTop = y + 18
	}
	u.faded(1-share(panels.downward)*max(h.boss, h.speech, h.sign), func() { u.arrival(h, play) })
	u.threats(play) // over the panels, where a blow from behind is pointed to
}

func (h *HUD) animate(u *UI, play Play) {
	if h.last.Hearts.Of == 0 {
		h.last = play
	}
	pulse := func(value *float64, happened bool, rate float64) {
		if *value = u.ease(*value, 0, rate); happened {
			*value = 1
		}
	}
	pulse(&h.hurt, play.Hearts.Have < h.last.Hearts.Have && play.Hearts.Of == h.last.Hearts.Of, 5)
	pulse(&h.healed, play.Hearts.Have > h.last.Hearts.Have, 6)
	pulse(&h.ember, play.Embers.Have > h.last.Embers.Have, 10)
	pulse(&h.relic, play.Relics.Have > h.last.Relics.Have, 1.5)
	pulse(&h.key, len(play.Keys) > len(h.last.Keys), 3)
	pulse(&h.charged, play.Element != h.last.Element, 6)
	h.age += u.dt
	h.last = play
}

// hearts draws them and the staff's element from x, and returns where they end.
func (u *UI) hearts(h *HUD, play Play, x, y float64) float64 {
	icons := play.Hearts.Of
	if icons > maxHeartIcons {
		icons = 1
	}
	for i := range icons {
		at := x + heartSize/2
		x += heartSize
		if i >= play.Hearts.Have {
			u.c.Picture(art.NoHeart, at, y, heartSize, paint.White)
			if i == play.Hearts.Have && h.hurt > 0.02 {
				u.c.Zoomed(art.Heart, at, y+10*(1-h.hurt), heartSize, 1.8-0.8*h.hurt, paint.White.Faded(h.hurt))
			}
			continue
		}
		zoom := 1 + 0.35*h.healed
		if play.Hearts.Have == 1 && !play.NoFlashes {
			zoom += 0.14 * max(math.Sin(u.clock*7), 0)
		}
		u.c.Zoomed(art.Heart, at, y, heartSize, zoom, paint.White)
	}
	if icons < play.Hearts.Of {
		x += 2 + u.c.Text(play.Hearts.String(), x+2, y, menuText.Haloed())
	}
	if play.Element != nil {
		u.c.Zoomed(play.Element, x+8+heartSize/2, y, heartSize, 1+0.8*h.charged, paint.White)
	}
	return x + 8 + heartSize
}

// arrival announces the level.
func (u *UI) arrival(h *HUD, play Play) {
	opacity := ramp(h.age, 0.4, 0.6) * (1 - ramp(h.age, titleSeconds-0.8, 0.8))
	if opacity <= 0 || play.Title == "" {
		return
	}
	u.faded(opacity, func() {
		x, y := u.screen.MidX(), max(u.screen.H*0.22, 90)
		// Levels open on their busiest view, which would swallow the letters.
		width := min(u.c.Width(play.Title, displayText), u.screen.W-2*margin)
		u.c.Shadow(canvas.Centered(x, y-3, width+44, 70), 22, art.Night.Faded(0.66))
		u.c.Text(play.Subtitle, x, y-25, capsText.Haloed().Aligned(canvas.Center))
		u.label(play.Title, x, y, u.screen.W-2*margin, displayText.Haloed().Aligned(canvas.Center))
		u.rule(x, y+24, 60+200*ramp(h.age, 0.4, 1.2))
	})
}

func (u *UI) signText(h *HUD, play Play, panels *stack) {
	target := 0.0
	if play.Sign != nil {
		target, h.signSpans = 1, play.Sign
	}
	h.sign = u.ease(h.sign, target, 12)
	if h.sign <= 0.01 {
		return
	}
	const padding, maxLines = 14, 10
	style, pitch := u.enlarged(bodyText), 20*u.enlarge
	room := min(panels.width, 440*u.enlarge) - 2*padding
	lines := u.evenFlow(h.signSpans, room, maxLines, style)
	width := 0.0
	for _, line := range lines {
		width = max(width, line.width)
	}
	height := pitch*float64(len(lines)) + 14
	r := canvas.Centered(u.screen.MidX(), panels.take(height+8, h.sign)+4+height/2+8*(1-h.sign), width+2*padding, height)
	u.faded(h.sign, func() {
		u.c.Fill(r, 9, art.Night.Faded(0.84))
		u.c.Frame(r, 9, art.Gold.Faded(0.55))
		for i, line := range lines {
			u.flowedLine(line, r.MidX()-line.width/2, r.Y+7+pitch*(float64(i)+0.5), math.MaxInt)
		}
	})
}
