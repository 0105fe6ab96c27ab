package levels

import (
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

// A quarter is the terrace that leads to one level, and looks like a corner of it.
type quarter struct {
	level    string
	bearing  float64 // from the beacon
	palette  *kit.Palette
	color    shape.Color    // of its flags and tulips
	roof     float64        // the bearing of the cottage or the forge that its second garland runs to
	setting  func(kit.Spot) // built from the terrace's middle, facing out
	landmark func(kit.Spot) // what shows of the level itself, far off
}

var quarters = []quarter{
	{"meadow", -30, &villagePalette, 0xff7898, 291, meadowQuarter, kit.Spot.CherryTree},
	{"windmills", 10, &kit.WindmillsPalette, 0xf05040, 262, millQuarter, func(s kit.Spot) { s.Windmill(1) }},
	{"caverns", 50, &kit.CavernsPalette, 0x58c8f8, 205, caveQuarter, func(s kit.Spot) { s.Crystals(4.5) }},
	{"foundry", 90, &kit.FoundryPalette, 0xffa030, 162, foundryQuarter, func(s kit.Spot) { s.Smokestack(1.5, 11) }},
	{"beacon", 130, &kit.BeaconPalette, 0xb888ff, 276, towerQuarter, func(s kit.Spot) { s.Tower(2, 14) }},
}

func (w *wickhollow) theQuarters() {
	opens := ""
	for i, q := range quarters {
		terrace, finished := w.terraces[i], "finished "+q.level
		middle, brink := terrace.Knot(0), terrace.Edge(0, 180)
		height := middle.Pos.Y - w.middle.Pos.Y
		numberedPortal(middle.Ahead(portalAhead), q.level, i+1, opens)
		terrace.Tread(brink, middle.Ahead(portalAhead))
		middle.At(4.4, 0, -1.5).KeptLantern(finished)
		q.setting(middle)
		if i < 2 { // the green has the meadow's spring and the windmills' updraft
			w.stairsDown(brink)
		} else {
			brink.At(0, -height, 2.4).With(w.middle.Palette).Spring(height + 2.5)
		}

		pole := terrace.Edge(0, 152).Ahead(-1)
		pole.Post(3.8)
		pole.Up(4.05).PaperLantern().Scale(1.4)
		w.decorate(q, pole.Up(3.7), middle)
		opens = finished
	}
}

// decorate adds what a quarter's beacon brings: garlands from the village's own, and flowers.
func (w *wickhollow) decorate(q quarter, pole, terrace kit.Spot) {
	const cream = 0xfff0d8
	party := w.middle.When("finished " + q.level)
	like := func(place kit.Spot) kit.Spot {
		party.Pos, party.Heading = place.Pos, place.Heading
		return party
	}
	for _, end := range []kit.Spot{pole, w.round(q.roof, 18.2).Up(5.2)} {
		like(w.at(0, rostrumHeight+4.6, 0).Toward(end).Ahead(1.1)).Garland(end, q.color, cream)
	}
	like(terrace.At(-2.3, 0, -6).Turn(90)).Tulips(q.color)
	like(terrace.At(2.3, 0, -6).Turn(90)).Tulips(q.color)
	like(w.round(1.25*q.bearing-40, 5.7)).Tulips(q.color)
}

func meadowQuarter(s kit.Spot) {
	s.At(-1.6, 0, 2.6).CherryTree()
	s.At(3, 0, 5).CherryTree()
	s.At(-5.8, 0, 0.4).Turn(150).Cottage()
	s.At(-2.4, 0, 6.4).Bush()
	s.At(1.6, 0, 1.4).Bush()
}

func millQuarter(s kit.Spot) {
	s.At(0, 0, 4.6).Turn(180).Windmill(1.25)
	s.At(-5, 0, 0.5).Haystack()
	s.At(-5.2, 0, 4.2).Wheat()
	s.At(5.2, 0, 3.6).Wheat()
	s.At(-2.9, 0, -1).Sunflowers()
}

func caveQuarter(s kit.Spot) {
	s.At(0, 0, 4.6).BigRock(4.6)
	s.At(-3.4, 0, 0.4).BigRock(1.7)
	s.At(0, 4.4, 4.2).Crystals(2.6)
	s.At(-5.4, 0, -1.8).Crystals(1.4)
	s.At(-6.2, 0, 3.6).Pine()
	s.At(5.8, 0, 3.8).Pine()
}

func foundryQuarter(s kit.Spot) {
	s.At(0, 3.4, 1.2).Cog(3.6, 12)
	s.At(-4.9, 0, 1.6).Turn(165).Hearth(3.4)
	s.At(3.6, 0, 5).Smokestack(1.4, 11)
	s.At(-1, 0, 5.6).Ingots()
}

func towerQuarter(s kit.Spot) {
	s.At(0, 0, 4.6).Tower(2.8, 11)
	s.At(-4.2, 0, 3.2).Tower(1.6, 6)
	s.At(-3, 0, -1.5).Column(1.2).Brazier()
	s.At(5.6, 0, 3.4).Pine()
}

// farIslands stand for the five levels, each beyond its own quarter, with a beam that shows whether its beacon is lit.
func (w *wickhollow) farIslands() {
	for i, q := range quarters {
		palette := *q.palette
		isle := w.middle.With(&palette).Turn(q.bearing+14).At(0, 9+2.5*float64(i), 72).Islet(6)
		isle.At(-2, 0, -2).KeptLantern("finished "+q.level).Set("great", true)
		q.landmark(isle.At(2.6, 0, 2.2).Turn(180))
	}
}
