package ui

import (
	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

// A Medal is what a time earns.
type Medal int

// The medals, from worst to best.
const (
	NoMedal Medal = iota
	BronzeMedal
	SilverMedal
	GoldMedal
)

var medals = [...]struct {
	name    string
	picture *art.Picture
}{{"", art.NoMedal}, {words.Mark("Bronze"), art.BronzeMedal}, {words.Mark("Silver"), art.SilverMedal}, {words.Mark("Gold"), art.Medal}}

// timeFor returns the slowest time that earns a medal, or 0 if the level has no such medal.
// Par earns bronze or, in a level with no ghost to beat, gold.
func (t Tally) timeFor(medal Medal) float64 {
	switch {
	case t.Gold > 0 && t.Par > t.Gold:
		return [...]float64{0, t.Par, (2*t.Gold + t.Par) / 3, t.Gold}[medal]
	case medal == GoldMedal:
		return t.Par
	}
	return 0
}

// Medal returns what the tally's time earns.
func (t Tally) Medal() Medal {
	medal := GoldMedal
	for medal > NoMedal && (t.Seconds == 0 || t.Seconds > t.timeFor(medal)) {
		medal--
	}
	return medal
}

// nextMedal returns the medal to try for, or gold if that has been won.
func (t Tally) nextMedal() Medal {
	medal := min(t.Medal()+1, GoldMedal)
	for medal < GoldMedal && t.timeFor(medal) == 0 {
		medal++
	}
	return medal
}

func (u *UI) medal(medal Medal, x, y, size float64) {
	u.c.Picture(medals[medal].picture, x, y, size, paint.White)
}
