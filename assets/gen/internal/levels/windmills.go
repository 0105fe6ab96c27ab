package levels

import "lanternfall/internal/content/kit"

var windmillsSky = kit.Sky{
	Top: 0x2868b8, Horizon: 0xffc898, Fog: 0xf0b498, FogNear: 50, FogFar: 220,
	Sun: 0xffdca8, SunYaw: -52, SunPitch: 50, Ambient: 0xd0b0bc,
}

var windmillsPalette = func() kit.Palette {
	p := kit.WindmillsPalette
	p.Path, p.Grass, p.GrassLight, p.Rock = 0xffcc90, 0xb8b858, 0xf0dc78, 0xe88050
	p.Stone, p.Water, p.Leaf, p.LeafLight = 0xf0c8a0, 0x38c0c8, 0x489860, 0xb8d860
	p.Cloud, p.CloudShade = 0xffffff, 0xb8e8e8
	p.Flora = []kit.Planting{
		{Plant: kit.Spot.Cactus, Every: 110, Room: 1.6},
		{Plant: kit.Spot.Agave, Every: 36, Room: 0.4},
		{Plant: kit.Spot.Flowers, Every: 40},
		{Plant: kit.Spot.Grass, Every: 22},
	}
	return p
}()

// A gorge is the canyon while it is being furnished. Places in it are given as
// metres along the river, to the right of it and above it.
type gorge struct {
	*kit.Canyon
	last   perch    // where the main route has got to
	sowing []func() // done last, so that plants keep off the route
}

// A perch is somewhere that a flight starts or ends: the top of a rock, or of a column of rising air.
type perch struct {
	kit.Spot
	radius float64
	air    bool
}

// windmills is about the glide, and the rising air that each mill raises once it
// is started. It goes down a canyon, and then up the great butte at its end.
func windmills(start kit.Spot) {
	g := &gorge{Canyon: start.Turn(35).Canyon( // slantwise, to fit a level's kilometre
		kit.Station{Along: -40, Wall: 25, Rim: 74},
		kit.Station{Along: 110, Heading: 10, Wall: 28, Rim: 74},
		kit.Station{Along: 230, Heading: -20, Wall: 30, Rim: 76},
		kit.Station{Along: 360, Heading: 6, Wall: 28, Rim: 80},
		kit.Station{Along: 470, Heading: -8, Wall: 30, Rim: 82},
		kit.Station{Along: 540, Heading: 14, Wall: 26, Rim: 86},
		kit.Station{Along: 620, Heading: 2, Wall: 21, Rim: 78},
		kit.Station{Along: 690, Heading: -36, Wall: 17, Rim: 68},
		kit.Station{Along: 740, Heading: -14, Wall: 18, Rim: 66},
		kit.Station{Along: 790, Heading: 18, Wall: 21, Rim: 70},
		kit.Station{Along: 852, Heading: 18, Wall: 21, Rim: 66},
		kit.Station{Along: 912, Heading: 18, Wall: 60, Rim: 64},
		kit.Station{Along: 930, Heading: 18, Wall: 62, Rim: 64},
	)}
	for _, stretch := range []func(){
		g.millFarm, g.threshingLedge, g.flyerSteps, g.windPump, g.balancedRocks, g.stoneBridge, g.organPipes, g.twinMills,
		g.lookout, g.longFlight, g.ford, g.dustDevils, g.flyerStair, g.galleries, g.summit, g.skyline, g.cliffTown,
	} {
		stretch()
	}
	for _, sow := range g.sowing {
		sow()
	}
}

// sown has plants grow on a rock's top, and returns it as a perch.
func (g *gorge) sown(top kit.Spot, across, along float64) perch {
	g.sowing = append(g.sowing, func() { top.Sow(across, along) })
	return perch{Spot: top, radius: min(across, along)}
}

func (g *gorge) butte(top kit.Spot, radius float64) perch {
	return g.sown(top.Butte(radius, radius), radius, radius)
}

// ledge juts a round shelf out of the nearer wall. Its perch faces downstream.
func (g *gorge) ledge(along, right, height, radius float64) perch {
	top := g.At(along, right, height)
	top.Toward(g.At(along, 0, height)).Ledge(radius, radius, g.Wall(along, height)+3-max(right, -right))
	return g.sown(top, radius, radius)
}

// wheatField sows three rows of wheat ahead and to the right.
func wheatField(at kit.Spot, columns int) {
	for n := range columns * 3 {
		at.At(3*float64(n%columns), 0, 3*float64(n/columns)).Wheat()
	}
}

// rising raises air to a top while a signal is on. It is deep, to catch a glide that comes in low.
func (g *gorge) rising(top kit.Spot, width float64, signal string) perch {
	return airColumn(top, width, top.Pos.Y-max(0, min(top.Pos.Y, g.last.Pos.Y)-22), signal)
}

func airColumn(top kit.Spot, width, depth float64, signal string) perch {
	top.Up(-depth).Updraft(width, depth).Set("when", signal)
	return perch{top, width / 2, true}
}

// glideLine returns where the feet are, a share of the way through an easy flight between two perches.
func glideLine(from, to perch, share float64) kit.Spot {
	const sink, leap = 2.5 / 8, 2.2
	start, end := from.Toward(to.Spot).Ahead(from.radius), to.Toward(from.Spot).Ahead(to.radius)
	end.Pos.Y = min(end.Pos.Y, start.Pos.Y+1)
	if from.air {
		end.Pos.Y = start.Pos.Y - sink*start.Distance(end)
		return start.Between(end, share)
	}
	return start.Between(end, share).Up(leap * 4 * share * (1 - share))
}

// flyTo leads the main route on to a perch with some embers, keeps plants out of the way, and returns the perch.
func (g *gorge) flyTo(to perch, embers int) perch {
	for n := range embers {
		glideLine(g.last, to, float64(n+1)/float64(embers+1)).Ember()
	}
	for _, ends := range [][2]perch{{g.last, to}, {to, g.last}} {
		for out := 0.0; out < ends[0].radius; out += 2 {
			ends[0].Toward(ends[1].Spot).Ahead(out).Clear(1.6)
		}
	}
	g.last = to
	return to
}

// skyline stands mills and cactuses on the rims, pours streams over them, and sets the gale blowing.
func (g *gorge) skyline() {
	for n, signal := range []string{"farm mill", "threshers", "threshers", "bridge", "bridge"} {
		side := float64(1 - n%2*2)
		g.Rim(80+84*float64(n), side).Turn(-50*side).StoppedMill(1.9, signal)
	}
	for _, degrees := range []float64{60, 110, 160, 250, 300} {
		g.round(degrees, 73, 64).Turn(180).StoppedMill(1.9, "last mill")
	}
	for _, falls := range [][3]float64{{226, 27, 66}, {444, -27, 62}} {
		g.At(falls[0], falls[1], falls[2]).Toward(g.At(falls[0], 0, 0)).Ledge(6, 5, 11).Ahead(4.8).Waterfall(5, falls[2])
	}
	for n := 0.0; n < 30; n++ {
		side := float64(int(n)%2*2 - 1)
		g.Rim(10+28*n, side).CactusShape(2.2)
	}
	for n, height := range []float64{54, 56, 56, 56, 58, 58, 42, 40, 64, 52, 36, 18, 36, 30} {
		g.Gusts(30+61*float64(n), float64(n%2*2-1), height)
	}
	for _, rope := range [][2]float64{{36, 68}, {112, 66}, {205, 63}, {290, 67}, {440, 52}, {562, 67}, {653, 42}, {675, 34}, {824, 46}} {
		g.Streamers(rope[0], rope[1])
	}
}

// cliffTown is where the millers live: a few homes upstream, and a town from the twin mills down.
// It keeps to the heights that are seen from the way.
func (g *gorge) cliffTown() {
	for _, moth := range [][3]float64{{280, 1, 56}, {503, -1, 56}, {668, -1, 24}, {790, 1, 24}, {905, -1, 24}} {
		g.MothCarving(moth[0], moth[1], moth[2])
	}
	for _, quarter := range []kit.Quarter{
		{From: 40, To: 440, Low: 37, High: 61, Homes: 0.15},
		{From: 440, To: 510, Low: 20, High: 61, Homes: 0.4},
		{From: 510, To: 600, Low: 37, High: 61, Homes: 0.44, Mills: "gale"},
		{From: 600, To: 680, Low: 20, High: 45, Homes: 0.44, Mills: "gale"},
		{From: 680, To: 760, Low: 7, High: 29, Homes: 0.44, Mills: "gale"},
		{From: 760, To: 860, Low: 20, High: 45, Homes: 0.44, Mills: "gale"},
		{From: 860, To: 931, Low: 7, High: 29, Homes: 0.4, Mills: "gale"},
		{From: 860, To: 931, Low: 37, High: 45, Homes: 0.22},
	} {
		g.Settle(quarter)
	}
}
