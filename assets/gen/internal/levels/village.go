package levels

import "lanternfall/internal/content/kit"

// home is the village, with the ways to the levels.
func home(start kit.Spot) {
	green := start.Island(22, leg(0, 10, 0, 22)).Along(0)
	green.RoundFloor(2.2).Spawn()
	green.On(4, 6).Lantern()
	green.On(-4, 6).Speaker("baker", "Bramble", "Embers for hearts, dear?").Set("signal", "market")
	green.On(0, -12).Goal("").Set("when", "finished beacon")
	for i, name := range []string{"meadow", "windmills", "caverns", "foundry", "beacon"} {
		green.Turn(30*float64(i)).On(0, 16).Portal(name)
	}
}
