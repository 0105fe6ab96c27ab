package levels

import "lanternfall/internal/content/kit"

// clockwork makes the hall the inside of a clock, with Orrin's books at its foot. All of it is clear of the stairs.
func (l lighthouse) clockwork() {
	const wall = hallWall - kit.TowerWall
	brass := beaconHall
	brass.Trim = 0xffb000
	l.in(270, wall-0.05, 22.5).ClockFace(3.9, "hall clock")
	for n, cog := range [][3]float64{{0, 13.5, 3.4}, {60, 14, 3.4}, {90, 22, 3.6}, {90, 27.6, 2.4}, {120, 15.5, 3}, {150, 26, 3.6}, {180, 12, 2.4}, {210, 24.5, 3.6}, {240, 13, 3.4}} {
		l.in(cog[0], wall-0.4, cog[1]).With(&brass).Cog(cog[2], float64(n%2*2-1)*60/cog[2])
	}
	for bearing := 0.0; bearing <= 150; bearing += 30 {
		l.in(bearing, wall, 0).Bookcase()
	}
	for bearing := 15.0; bearing < 360; bearing += 60 {
		l.axis.Up(31).Garland(l.out(bearing, wall, 29), 0xffc860, 0xe85860)
	}
}

// chimes hangs small bells up the three sides of the belfry that no span comes near.
func (l lighthouse) chimes() {
	for side, bearing := range []float64{30, 150, 270} {
		for n := range 5 {
			height := belfryFloor + 7 + 4*float64(n) + 1.3*float64(side)
			l.in(bearing+float64(n*2%5-2)*11, 11.4, height).Bell(80 - height)
		}
	}
}

// wreckage lines the storm flight with Orrin's buoys, and with what is left of the turrets.
func (l lighthouse) wreckage() {
	for n := range 15 {
		l.out(float64(84-11*n), 67, 79+1.5*float64(n%2)).StormBuoy()
	}
	for n, wreck := range [][4]float64{{100, 52, 74, 1.2}, {72, 78, 80, 1.6}, {52, 43, 69, 1}, {36, 80, 72, 1.8}, {20, 42, 85, 1.1}, {2, 78, 86, 1.5}, {335, 40, 70, 1.2}, {322, 76, 76, 1.7}} {
		l.in(wreck[0], wreck[1], wreck[2]).Turn(float64(n%3*40-40)).TowerWreck(wreck[3], float64(n%2*2-1)*9)
	}
}
