package levels

import (
	"fmt"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

var villageSky = kit.Sky{
	Top: 0x242c84, Horizon: 0xffa070, Fog: 0xa878ac, FogNear: 45, FogFar: 160,
	Sun: 0xffcc98, SunYaw: -110, SunPitch: 30, Ambient: 0x9090c8,
}

var villagePalette = tended(kit.MeadowPalette)

// tended returns a palette whose islands grow nothing that stands in the way.
func tended(p kit.Palette) kit.Palette {
	p.Flora = []kit.Planting{{Plant: kit.Spot.Flowers, Every: 45, OffPath: 0.4}, {Plant: kit.Spot.Grass, Every: 30, OffPath: 0.4}}
	if p.Bare {
		p.Flora = nil
	}
	return p
}

// wickhollow is the village while it is being built: a round green with the beacon in its middle. The five
// quarters are terraces that rise clockwise from the north-west, and the cottages and Pip's corner lie to the south and west.
type wickhollow struct {
	middle   kit.Spot // of the green, facing north
	green    *kit.Island
	terraces []*kit.Island // one for each quarter
	corner   *kit.Island   // Pip's
}

const (
	rostrumHeight = 1.8  // keeps whoever crosses the green from ending the story by accident
	portalAhead   = -1.5 // from the middle of its terrace
)

// at is a place so far east of the beacon's foot, above it and north of it.
func (w *wickhollow) at(east, up, north float64) kit.Spot { return w.middle.At(east, up, north) }

// round is a place on the green at a compass bearing from the beacon, facing it.
func (w *wickhollow) round(bearing, distance float64) kit.Spot {
	return w.middle.Turn(bearing).Ahead(distance).Turn(180)
}

// home is the village, with the ways to the levels.
func home(start kit.Spot) {
	w := &wickhollow{middle: start}
	// A floor levels the first island that lies near it, so the green comes after all that is above it.
	start.Rostrum(4.9, rostrumHeight).Goal("").Set("when", "finished beacon").Set("signal", "homecoming")
	for i, q := range quarters {
		w.terraces = append(w.terraces, w.terrace(q.bearing, 28, 2+0.8*float64(i), 10.5, tended(*q.palette)))
	}
	w.corner = w.terrace(232, 33.5, 1.2, 12.5, villagePalette)
	w.green = start.RoundIsland(25)
	for _, island := range append([]*kit.Island{w.green, w.corner}, w.terraces...) {
		island.HedgeIn()
	}

	// In the opening the lanterns go out from the last built to the first: far away, and then at home.
	w.theGreen()
	w.street()
	w.trialCorner()
	w.skyway()
	w.theQuarters()
	w.farIslands()
	w.people()
	w.opening()
	w.lessons()
	w.endings()
	start.Skyline(start.Ahead(1), 70)
}

func (w *wickhollow) terrace(bearing, distance, height, radius float64, palette kit.Palette) *kit.Island {
	middle := w.middle.Turn(bearing).Ahead(distance)
	middle.Up(-5.5).Clear(radius - 1) // nothing grows on the green under it
	return middle.Up(height).With(&palette).RoundIsland(radius)
}

// stairsDown leads from a terrace's brink to the green.
func (w *wickhollow) stairsDown(brink kit.Spot) {
	drop := brink.Pos.Y - w.middle.Pos.Y
	brink.With(w.middle.Palette).At(0, 0.02, -0.1).Stairs(3, 1.6*drop, -drop-0.02)
}

// theGreen holds the first minute: a lantern, Tansy, a spring and the meadow's portal, all in one line from the spawn.
func (w *wickhollow) theGreen() {
	spawn, lantern := w.at(-5.8, 0, -10), w.at(-5.95, 0, -4.7) // a step aside, so that it does not hide the portal
	spawn.Toward(w.terraces[0].Knot(0).Ahead(portalAhead)).Spawn()
	lantern.SignalLantern("green")
	spring := w.at(-10.7, 0, 11.6)
	spring.Spring(4.5)
	w.green.Tread(spawn, spring)
	w.green.Tread(w.round(232, 19), w.round(232, 15.5))
	w.green.Tread(w.at(0, 0, -8.5), w.round(184, 20))
	w.at(0, rostrumHeight, -4.7).Turn(180).Stairs(3, 3, -rostrumHeight)

	// Each of Cinder's lessons has a lantern of its own. It is away until then, or it would hold back the first lantern's light.
	w.at(-2.4, 0, 10.4).KeptLantern("finished meadow").Set("when", "finished meadow")
	w.at(7, 0, -7.4).KeptLantern("finished windmills").Set("when", "finished windmills")
	w.at(5.8, 0, 10).Vent(3.4, 14.5)
	// The pond is wider than one jump, and a long jump over it runs on to the caverns' spring.
	pond := w.at(10.4, 0, 2.4)
	pond.Duckpond(3.4)
	pond.Ahead(-5.6).Block(kit.Wood, 2.2, 0.3, 4)
	pond.Ahead(4.5).Block(kit.Wood, 2.2, 0.3, 1.8)
}

// street is the cottages and stalls. Awnings and washing lines join their roofs into one round of bounces.
func (w *wickhollow) street() {
	for i, bearing := range []float64{205, 262, 291} {
		painted := villagePalette
		painted.Roof = []shape.Color{0xe86c58, 0x6888e0, 0xf0a848}[i]
		w.round(bearing, 20.5).With(&painted).Cottage()
	}
	w.round(217, 19).WashingLine(w.round(250, 19), 4.3)
	w.round(276, 22).CherryTree()
	w.round(306, 20).Tree()
	w.round(192, 22.5).Pine()

	w.round(291, 15.4).MarketStall(0xf06880).Wares(0xe8a050)
	w.round(302, 15.6).Crate(1.3)
	for _, stall := range []struct {
		bearing      float64
		stripe, ware shape.Color
		opens        string
	}{{264, 0x58b868, 0xf05048, "meadow"}, {348, 0x48a0d8, 0xfff0c0, "windmills"}, {72, 0xa878e8, 0x70e8ff, "caverns"}, {112, 0xf09838, 0xffd060, "foundry"}} {
		w.round(stall.bearing, 15.8).MarketStall(stall.stripe).When("finished " + stall.opens).Wares(stall.ware)
	}
	w.round(253, 15.4).Crate(1.3)

	w.round(162, 19.8).Forge()
	w.round(166, 15).Anvil()
	yard := w.round(183, 20.5).Turn(180)
	yard.Portal("yard")
	yard.At(-2.9, 0, -1).Haystack()
}

// trialCorner is a ring of the ten trials' portals, in order from the left.
func (w *wickhollow) trialCorner() {
	middle, entrance := w.corner.Knot(0), w.corner.Edge(0, 180)
	w.stairsDown(entrance)
	w.corner.Tread(entrance, middle)
	middle.KeptLantern("relics 1").Set("when", "relics 1")
	for i, relics := range []int{1, 2, 3, 4, 6, 7, 9, 11, 13, 15} {
		numberedPortal(middle.Turn(29*(float64(i)-4.5)).Ahead(8.6), fmt.Sprint("trial-", i+1), i+1, fmt.Sprint("relics ", relics))
	}
}

// numberedPortal is boarded up until a signal is on, if it is given one.
func numberedPortal(at kit.Spot, level string, number int, opens string) {
	at.PortalNumber(number)
	if portal := at.Portal(level); opens != "" {
		portal.Set("when", opens)
		at.ShutPortal(level).Set("when", "not "+opens)
	}
}

// skyway is for wings: from the top of the green's updraft to a raft, and on by wisps to Orrin's lookout.
func (w *wickhollow) skyway() {
	first, lookout := w.at(13, 11.5, 19), w.at(21, 12, -13)
	first.Raft(4).At(1.2, 0, 1.2).Turn(40).Sign("PIP WAS HERE FIRST. (Cinder threw me.)")
	lookout.Raft(4).At(0, 0, -1.4).Turn(180).Sign("Somebody has cut a notch in this post for every night of forty years.")
	for _, along := range []float64{0.28, 0.5, 0.72} {
		first.Between(lookout, along).Up(0.5).When("finished meadow").Wisp()
	}
}
