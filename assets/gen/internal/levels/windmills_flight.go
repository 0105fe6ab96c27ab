package levels

// lookout is where Orrin watched the sky. Its mill starts all those down the gorge.
func (g *gorge) lookout() {
	top := g.flyTo(g.butte(g.At(521, 2, 65).Challenge("lookout"), 11), 1)
	top.At(-1, 0, -5).Lantern()
	top.At(-3.5, 0, -2).Pickup("heart")
	top.At(-5.5, 0, 5.5).Turn(-10).Bench()
	top.At(-5, 0, 2).Turn(-40).Speaker("traveller", "Pell",
		"Here is his bench. He sat here every night, watching the sky for a balloon.",
		"The seat is worn quite thin. It must be a very slow balloon.",
		"[when gale] Oh, my. Off you go, then. I shall walk.",
	).Set("when", "bridge, not ford")
	top.At(6.8, 0, 0).Turn(-140).StoppedMill(1.2, "gale")
	top.At(1, 0, 2).Switch("gale")
	top.At(3, 0, 7.5).Sign("Keep holding {jump}, and steer from one column of air to the next.")
	top.At(-8.5, 0, 3).Kite()
	g.At(532, 0, 70).Camera("gale", g.At(580, 0, 54), 1).Set("when", "gale").Set("text", "All down the gorge, the mills wake.")
	g.At(594, 0, 54).Camera("gale", g.At(645, 0, 36), 3.5)
}

// longFlight never touches the ground: under the great arch, down the narrows, through
// a tunnel just over the water, up the spray of the falls, and out to the great mill.
func (g *gorge) longFlight() {
	g.last.Challenge("long flight")
	for n, air := range []struct{ along, right, top, width float64 }{
		{549, 1, 61, 9}, {571, -5, 55, 9}, {593, 3, 49, 9}, {616, -2, 43, 9}, {638, 2, 36, 8},
		{659, -2, 29, 8}, {680, 1, 21, 8}, {701, 0, 14, 8}, {721, 1, 10, 8}, {741, -1, 10, 8},
		{763, 2, 46, 11}, {786, -2, 42, 9}, {808, 3, 37, 9}, {830, -3, 31, 9}, {853, 0, 24, 9},
	} {
		next := g.rising(g.At(air.along, air.right, air.top), air.width, "gale")
		if n > 0 {
			glideLine(g.last, next, 0.5).Up(1.7).Hoop()
		}
		g.flyTo(next, 1)
	}
	g.At(605, 0, 69).RockArch(30, 4, 7, 44)
	g.At(719, 0, 34).RockArch(26, 13, 11, 30)
	for n := 0.0; n < 6; n++ {
		g.At(708+4.5*n, float64(int(n)%2*10-5), 19).PaperLantern().Scale(3).Set("glow", 12)
	}
	for _, mill := range [][3]float64{{566, 22, 50}, {584, -20, 62}, {645, -16, 48}, {678, 13, 38}, {816, -18, 48}, {842, 17, 42}} {
		g.ledge(mill[0], mill[1], mill[2], 4.5).Toward(g.At(mill[0]-30, 0, 0)).StoppedMill(1.1, "gale")
	}

	// Two ledges are there for whoever would rather rest. Their lanterns flood the gorge with colour as its mills wake.
	for _, rest := range []perch{g.ledge(627, 14, 34, 5), g.ledge(797, 15, 34, 5)} {
		rest.KeptLantern("gale")
		rest.Ahead(3).Pickup("heart")
	}

	// Embers from the top of the spray lead through the falls, to a relic.
	g.At(775, -16, 61).Turn(90).Ledge(7, 6, 10).Ahead(5.8).Waterfall(7, 66) // most of its mist is under water, out of the way
	hidden := g.ledge(776, -16, 38, 4.5)
	hidden.Relic()
	g.At(768, -5, 44.5).Trail(g.At(772, -10.5, 41.5), 3)
}
