package levels

import (
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

// The heights of the last beacon's floors, and of the top of the storm.
const (
	galleryFloor = 24
	belfryFloor  = 48
	stormFloor   = 72
	mooringFloor = 80
	stormTop     = 110
	gardenFloor  = 114
	crownFloor   = 140
)

// The radii of its walls.
const (
	hallWall   = 18
	middleWall = 16.5
	belfryWall = 15
)

// beaconSky is the dawn above the storm, whose sun comes up behind the beacon.
var beaconSky = kit.Sky{
	Top: 0x4070c8, Horizon: 0xffc484, Fog: 0xeab0b0, FogNear: 50, FogFar: 190,
	Sun: 0xffe0b0, SunYaw: -62, SunPitch: 19, Ambient: 0xa8a0c4,
}

var beaconPalette = func() kit.Palette {
	p := kit.BeaconPalette
	p.Plaster, p.Cloth, p.Roof, p.Path = 0xfff4e8, 0xe85860, 0x5080c8, 0xffd0a0
	p.Blossom, p.Cloud, p.CloudShade, p.Far = 0xffb0c8, 0xfff4ec, 0xd8a0c0, 0x343860
	return p
}()

// beaconClay makes all that falls orange, and beaconGloom makes far islands the colour of the storm.
var beaconClay, beaconGloom = func() (clay, gloom kit.Palette) {
	clay, gloom = beaconPalette, beaconPalette
	clay.Roof, gloom.CloudShade, gloom.Far = 0xff9850, 0x384468, 0x242848
	return clay, gloom
}()

// The hall has stained glass and the belfry plain, and the garden is greener than anything under the storm.
var beaconHall, beaconBelfry, beaconGarden = func() (hall, belfry, garden kit.Palette) {
	hall, belfry, garden = beaconPalette, beaconPalette, beaconPalette
	hall.Wood, hall.Flowers = 0xe07840, [3]shape.Color{0xffc060, 0xff8878, 0xffe0a0}
	belfry.Flowers = [3]shape.Color{0xa8c8ff, 0x88e8e0, 0xa8c8ff}
	garden.Grass, garden.GrassLight = 0x58b858, 0xb0e070
	return hall, belfry, garden
}()

// A lighthouse is the foot of the last beacon's axis. Places on it are a bearing, a radius and a height.
type lighthouse struct{ axis kit.Spot }

// out is a place that faces away from the axis.
func (l lighthouse) out(bearing, radius, height float64) kit.Spot {
	return l.axis.Turn(bearing).At(0, height, radius)
}

// in is a place that faces the axis.
func (l lighthouse) in(bearing, radius, height float64) kit.Spot {
	return l.out(bearing, radius, height).Turn(180)
}

// ledge is a firm floor along one side, from its wall out or in to an edge. It returns the middle.
func (l lighthouse) ledge(bearing, wall, edge, height float64) kit.Spot {
	l.out(bearing, 0, height).TowerLedge(wall, edge)
	return l.out(bearing, (wall+edge)/2, height)
}

// An orbit is a way round the tower. Its turn is 90 for clockwise, and -90 for the other way.
type orbit struct {
	lighthouse
	radius, turn float64
}

func (o orbit) at(bearing, height float64) kit.Spot {
	return o.out(bearing, o.radius, height).Turn(o.turn)
}

// stairs is a flight that falls, and climbs 1.5 m from a height.
func (o orbit) stairs(bearing, height float64) {
	o.at(bearing, height).Ahead(-3).With(&beaconClay).BrittleStairs(3.8, 6, 1.5)
	o.at(bearing, height+0.8).Ember()
}

// slab is a square that falls.
func (o orbit) slab(bearing, height float64) {
	o.at(bearing, height).With(&beaconClay).Brittle(4, 4).Set("crumbles", 0.8)
	o.at(bearing, height).Ember()
}

// flyer is a harmless one, to bounce on.
func (o orbit) flyer(bearing, height float64) {
	o.at(bearing, height).Enemy("flyer", "").Set("sight", 0)
	o.at(bearing, height+2).Ember()
}

// beacon is one tower, climbed inside and out, through a storm and into the dawn. Nothing on the way holds for long.
func beacon(start kit.Spot) {
	l := lighthouse{start}
	l.masonry()
	l.brokenRoad()
	l.porch()
	l.stairHall()
	l.clockwork()
	l.buttresses()
	l.belfry()
	l.chimes()
	l.stormFlight()
	l.wreckage()
	l.mooring()
	l.garden()
	l.shatteredStair()
	l.crown()
	l.windsHome()
	l.weather()
}

func (l lighthouse) masonry() {
	at := l.axis.Up
	at(0).TowerCrag(21)
	at(0).TowerFloor(0, hallWall)
	l.ledge(180, hallWall, 27, 0)
	at(0).With(&beaconHall).TowerStorey(hallWall, 32, kit.TowerDoor{Bearing: 180}, kit.TowerDoor{Bearing: 330, Sill: galleryFloor})
	at(galleryFloor).TowerFloor(hallWall, 26)
	at(galleryFloor).TowerCorbel(hallWall, 26)
	at(galleryFloor).TowerFinials(26)
	at(32).TowerRoof(hallWall, middleWall)
	at(32).TowerStorey(middleWall, 15)

	at(belfryFloor).TowerFloor(0, 22)
	at(belfryFloor).TowerCorbel(middleWall, 22)
	at(belfryFloor).With(&beaconBelfry).TowerStorey(belfryWall, 32, kit.TowerDoor{Bearing: 30}, kit.TowerDoor{Bearing: 90, Sill: stormFloor - belfryFloor})
	at(stormFloor).TowerFloor(belfryWall, 22)
	at(stormFloor).TowerCorbel(belfryWall, 22)
	at(stormFloor).TowerFinials(22)
	at(80).TowerRoof(belfryWall, 9)
	at(88).TowerStorey(9, 25)

	at(gardenFloor).TowerFloor(6, 27)
	at(gardenFloor).TowerCorbel(9, 27)
	at(gardenFloor).TowerFinials(27)
	at(gardenFloor-2).TowerStorey(6.5, crownFloor-gardenFloor+1)
}

// windsHome rise beside the tower as its lanterns are lit, so that no fall loses more than the last climb.
func (l lighthouse) windsHome() {
	for _, wind := range []struct {
		lantern                   string
		bearing, radius, from, to float64
	}{
		{"gallery lantern", 202, 30, 0, galleryFloor},
		{"belfry lantern", 180, 26, galleryFloor, belfryFloor},
		{"storm lantern", 180, 26, belfryFloor, stormFloor},
		{"garden lantern", 180, 31, stormFloor, gardenFloor},
		{"crown lantern", 95, 24, gardenFloor, crownFloor - 2},
	} {
		l.out(wind.bearing, wind.radius, wind.from-2).Updraft(5, wind.to-wind.from+6).Set("when", wind.lantern)
	}
}

func (l lighthouse) weather() {
	l.axis.Up(stormTop).CloudDeck()
	l.out(180, 60, 0).With(&beaconGloom).Skyline(l.axis, 70)
	for n := range 26 { // clear of the route, so that none is taken for a step
		l.out(float64(n)*137.5, float64(42+n*7%26), float64(6+2*n)).WindTorn(1+0.4*float64(n%3), float64(14+n%4*9))
	}
}
