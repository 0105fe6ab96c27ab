package levels

import "lanternfall/internal/content/kit"

// The air is dark and the iron cool, so that whatever is hot stands out.
var foundrySky = kit.Sky{
	Kind: "stars", Top: 0x200c30, Horizon: 0x603050, Fog: 0x40243c, FogNear: 35, FogFar: 115,
	Sun: 0xffd8b0, SunYaw: 150, SunPitch: 52, Ambient: 0xa498b8, Gloom: new(0.55),
}

var foundryPalette = func() kit.Palette {
	p := kit.FoundryPalette
	p.Wood, p.Plaster = 0xc08858, 0xc87868
	return p
}()

// The foundry's hall is a cross, with the furnace in the middle. Each arm is
// laid out from there: At(right, height, distance from the middle).
const (
	foundryHub   = 6   // the height of the apron round the furnace
	foundryMouth = 41  // how far out each arm begins
	foundryEnd   = 161 // and where those of the works end

	foundryRunning = "bellows, gears, casting" // the signals of the three great lanterns
)

// foundry is the inside of the machine that makes the lanterns, and shock drives
// it. Three works, in any order, each start a part of it; then its heart can be climbed.
func foundry(middle kit.Spot) {
	foundryHall(middle)
	stokeHole(middle)
	bellowsWorks(middle.Turn(-90))
	gearLoft(middle)
	castingWorks(middle.Turn(90))
	furnaceHeart(middle.Up(foundryHub))
	foundryPeople(middle)
	foundryScenes(middle)
}

// dynamoSwitch stands a switch that needs shock here, and a charge for the staff at another spot.
func dynamoSwitch(at, charge kit.Spot, signal string) *kit.Piece {
	charge.Pickup("shock")
	return at.Switch(signal).Set("element", "shock")
}

// gapsBetween marks the jumps along a row of footholds that are so wide.
func gapsBetween(width float64, row ...kit.Spot) {
	for n, from := range row[:len(row)-1] {
		to := row[n+1]
		from.Toward(to).Ahead(width/2).Gap(from.Distance(to)-width, to.Pos.Y-from.Pos.Y)
	}
}

// kickShaft stands two walls beside a lift, on a floor here, for those who will not wait for it.
func kickShaft(at kit.Spot, height float64) {
	at.Staging(kit.Metal, 5.4, 5)
	for _, side := range []float64{-2.1, 2.1} {
		at.At(side, height, 0.5).Slab(kit.Metal, 1.2, height, 4)
	}
	at.At(0, 2.5, 1).Trail(at.At(0, height-1, 1), 2)
}

// foundryHall builds the walls, and the machines in the corners that the works start.
func foundryHall(middle kit.Spot) {
	const storeys = 7
	middle.HallCrossing(foundryMouth, storeys)
	for n, height := range []int{5, 3, 3, 5} { // the loft, the casting floor, the stoke hole and the bellows
		mouth := middle.Turn(90 * float64(n)).Ahead(foundryMouth)
		mouth.Right(-24).HallWall(4, height, storeys)
		if n != 2 {
			mouth.HallWing(4, 10, height)
			continue
		}
		mouth.HallWing(2, 7, height)
		mouth.Right(-24).HallWall(1, 0, height)
		mouth.Right(12).HallWall(1, 0, height)
	}
	for turn := 45.0; turn < 360; turn += 90 {
		corner := middle.Turn(turn)
		corner.At(-2, 19, 43.5).DrivenGear("gears", 9.5, 12)
		corner.At(5.6, 32, 43.5).DrivenGear("gears", 6.4, -18)
		corner.At(0, 50, 43.5).WallGear(11, -6)
		if turn < 180 {
			corner.At(0, 13, 36).Turn(180).GreatCrucible("casting", 4.5, 60, 25)
		} else {
			corner.At(0, 10, 35).Turn(180).GreatBellows("bellows", 16)
			corner.At(0, 10, 27).Pipework(0.8, corner.At(0, 10, 25), corner.At(0, 14, 22), corner.At(0, 14, 15.5))
		}
		middle.Turn(turn).At(0, foundryHub+0.4, kit.FurnaceRadius).Turn(180).FireDoor(5)
		corner.At(0, foundryHub, 21).Ember()
		corner.At(0, foundryHub, 23.4).Turn(90).CoalTub()
	}
	middle.Up(foundryHub+12).FurnaceCollar("gears", 21.5, 10)
	middle.Up(foundryHub+29).FurnaceCollar("gears", 21.5, -10)
	for _, turn := range []float64{-90, 0, 90} {
		middle.Turn(turn).At(0, foundryHub+4.5, kit.FurnaceRadius).Turn(180).SteamGauge(2.2)
	}
}

// stokeHole is the way in. It teaches that shock starts a lift, and that it passes a shield.
func stokeHole(middle kit.Spot) {
	at := func(right, height, back float64) kit.Spot { return middle.At(right, height, -back) }
	at(0, 0, 114.5).Challenge("stoke hole").Staging(kit.Stone, 24, 21)
	at(0, 0, 116).Spawn()
	at(-8, 0, 109).Turn(110).Hearth(4.5)
	at(7, 0, 108).Ingots()
	at(8.4, 0, 110).Turn(30).Ingots()
	at(5, 0, 112).Turn(-30).Anvil()
	at(0, 0, 104).Gangway(at(0, 0, 96), 6)
	at(0, 0, 109).Trail(at(0, 0, 99), 3)
	at(0, 0, 96).Gap(4, 0)
	for _, side := range []float64{-1, 1} {
		at(side*8.4, 7, 98).BoilerTower(2.8)
		at(side*8.4, 6, 98).Pipework(0.6, at(side*8.4, 6, 88), at(side*10.6, 6, 84), at(side*10.6, 3, 78), at(side*10.6, 3, 74))
		at(side*11.4, 8.5, 106).LanternLine(at(-side*11.4, 8.5, 86), 5)
		at(side*11, 4, 87).Turn(side*90).DrivenGear("stoker", 5.5, side*30)
	}

	at(0, 0, 86).Staging(kit.Metal, 18, 12)
	at(-3.4, 0, 88).Sign("Shock drives this machine. Charge your staff, and strike the switch.")
	dynamoSwitch(at(3.6, 0, 82.5), at(0, 0, 87), "stoker")
	at(6.5, 0, 82).Coil()
	at(0, 0, 77.5).MovesWhen("stoker").Piston(4.6, foundryHub, 1.8, 18)
	at(0, 4, 77.5).Ember()
	kickShaft(at(-6.2, 0, 77.5), foundryHub)
	at(6.5, 0.5, 74.5).FireDoor(4)

	at(0, foundryHub, 66).Staging(kit.Stone, 24, 18)
	at(3.6, foundryHub, 72).Sign("Shock goes through a shield.")
	at(0, foundryHub, 60).Enemy("shielder", "").Set("sight", 9)
	for _, side := range []float64{-1, 1} {
		at(side*8, foundryHub, 74).TramRails(at(side*8, foundryHub, 58))
		at(side*8, foundryHub, 64+side*3).CoalTub()
		at(side*3, foundryHub, 57.2).Handrail(at(side*11.4, foundryHub, 57.2))
		at(side*11.3, foundryHub+0.3, 67).Turn(side * 90).FireDoor(4)
		at(side*3.4, 0, 115).FloorGrate(2.4, 3)
	}
	at(0, foundryHub, 66).FloorGrate(4, 3)
	at(0, foundryHub, 57).Gangway(at(0, foundryHub, 49), 6)
	cog := at(0, foundryHub, 41.5)
	cog.HallCog(5.4, 14)
	at(0, foundryHub, 49).Gap(2.1, 0)
	cog.Ahead(5.4).Gap(2.1, 0)
	at(0, foundryHub, 34).Gangway(at(0, foundryHub, kit.FurnaceApron), 6)
	at(0, foundryHub, 21).Lantern()
}

// furnaceHeart winds up the inside of the furnace, on pistons, to the blast that lifts the hero to the crown.
func furnaceHeart(floor kit.Spot) {
	floor.Challenge("furnace heart").BlastFurnace(foundryRunning)
	round := func(degrees, height float64) kit.Spot { return floor.Turn(180+degrees).At(0, height, 10.6) }
	ledge := func(at kit.Spot) {
		at.Ahead(1.1).Slab(kit.Metal, 5, 0.8, 7)
		at.Ember()
	}
	piston := func(at kit.Spot, stroke float64) kit.Spot {
		at.Up(max(stroke, 0)).Ember()
		head := at.MovesWhen(foundryRunning).Piston(4.6, stroke, 1.4, 6)
		at.Up(min(stroke, 0)-3.5).Pipework(1.2, at.Up(min(stroke, 0)-7.5), at.At(0, min(stroke, 0)-7.5, 5))
		return head
	}
	piston(round(45, 0.3), 5).Up(-0.8).Slab(kit.Metal, 4.2, 5, 4.2) // so that nobody walks under it
	ledge(round(90, 6.5))
	piston(round(135, 11.5), -5)
	ledge(round(180, 13))
	round(225, 13.5).SteamPad(8)
	ledge(round(270, 19.5))
	ledge(round(315, 20.5))
	piston(round(360, 21), 5)
	ledge(round(405, kit.FurnaceCore))
	floor.Up(kit.FurnaceCore+4).Trail(floor.Up(kit.FurnaceCrown), 4)
	round(0, 0).Pickup("heart")

	crown := floor.Up(kit.FurnaceCrown).Challenge("furnace crown")
	crown.At(0, 0, -12).Lantern()
	crown.At(4, 0, -14).Pickup("heart")
	crown.At(-12, 0, 0).Pickup("frost")
	crown.At(12, 0, 0).Pickup("shock")
	crown.Ahead(14.5).Goal("stokers")
	crown.Ahead(14).Zone("crown", 30, 3, 8)
	guards := crown.When("crown")
	guards.At(-11, 0, 7).Turn(-90).Enemy("brute", "stokers").Set("element", "fire")
	guards.At(11, 0, 7).Turn(90).Enemy("brute", "stokers")
	guards.At(-13, 0, 3).Turn(-120).Enemy("shielder", "stokers")
	guards.At(13, 0, 3).Turn(120).Enemy("shielder", "stokers")
	for turn := 45.0; turn < 360; turn += 90 {
		crown.Turn(turn).Ahead(14).FloorGrate(4, 3)
		floor.Turn(turn).Ahead(18.4).FloorGrate(4, 3)
	}
}

func foundryPeople(middle kit.Spot) {
	middle.At(-3.4, 0, -107).Turn(-25).Speaker("traveller", "Pell",
		"I took the short cut. It was a chimney. Is there soot on my shell?",
		"This machine made every lantern there is. Somebody here must know my Orrin.").Set("when", "not stoker")
	door := middle.At(0, foundryHub, -18.5)
	door.Right(4.8).Turn(20).Speaker("smith", "Sprocket",
		"[when not gears] Mind the floor, little moth. I am Sprocket, and my poor machine has stopped.",
		"[when not casting] Bellows to the left, gear loft behind, casting floor to the right. Light all three.",
		"[when bellows, not casting] Hear that? She is breathing again!",
		"[when "+foundryRunning+"] Listen to her go! She has not run like this since Orrin built her.",
		"[when "+foundryRunning+"] He came back to stop her, all grown over with gloom. The Warden is Orrin.").Set("reach", 4.5)
	door.Right(-4.8).Turn(-20).Speaker("traveller", "Pell",
		"The Warden? My Orrin? But then how long has this letter... Let me see the postmark.",
		"Oh.",
		"You go on up, Flicker. I would like to sit here for a bit.").Set("when", foundryRunning).Set("reach", 4)
}

func foundryScenes(middle kit.Spot) {
	furnace := middle.Up(20)
	middle.At(13, 10, -34).Camera("opening", furnace.Up(8), 1).Set("text", "The machine that makes the lanterns has stopped.")
	middle.At(-2, 12, -72).Camera("opening", furnace.Up(-3), 4)

	middle.At(9, 9, -50).Camera("running", furnace.Up(-4), 1).Set("when", foundryRunning).Set("text", "The whole machine wakes, and its heart opens.")
	middle.At(0, 10, -26).Camera("running", middle.Up(11), 2)
	middle.At(0, 11, -10).Camera("running", middle.At(-3, 30, 0), 2.5)
}
