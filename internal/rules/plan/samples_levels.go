package plan

// orchard is a short walk with a raft, a spring, a switch and a gate.
func orchard() Plan {
	d := &drawing{Plan{Settings: Settings{Title: "Orchard Hop", Fights: 2, Par: 45}}}
	home := d.put("Island", 0, 0, 0).size(22, 0, 20).seed(3).set("Trees", "No")
	home.put("Start", 0, 0, 6)
	home.put("Cottage", -6, 0, -1).turn(-75)
	home.put("Blossom tree", 7, 0, 3)
	home.put("Tree", 7, 0, -4).size(0, 8)
	home.put("Sunflowers", -4, 0, 4)
	home.put("Haystack", -7, 0, 5)
	home.put("Fence", 4.5, 0, 6.5).turn(-30)
	home.put("Bunting", 0, 0, -7)
	home.put("Baker", -2.5, 0, 1).turn(-45).says("Pim", "The orchard gate has stuck again, and my pies need apples.\nIts switch is up on the hill. Take the spring!")
	home.put("Row of embers", 0, 0, -3)
	d.put("Platform", 0, 0.5, -14.5).put("Ember", 0, 0, 0)
	d.put("Platform", 3, 1.5, -21).set("Material", "Wood").put("Ember", 0, 0, 0)
	stop := d.put("Islet", 3, 2, -29).size(8)
	stop.put("Lantern", 2, 0, 0)
	stop.put("Bush", -2.5, 0, 1.5)
	d.put("Moving raft", 3, 2, -35.5).to(0, 0, -11)
	d.put("Row of embers", 3, 2.5, -41)

	green := d.put("Island", 3, 2, -61).size(26, 0, 24).seed(5).set("Trees", "No")
	green.put("Chaser", -1, 0, 0)
	green.put("Leaper", 4, 0, -5)
	green.put("Windmill", 9, 0, 2).turn(45)
	green.put("Wheat", 7, 0, -4.5)
	green.put("Wheat", 7, 0, -7.5)
	green.put("Pine", -7, 0, 8)
	green.put("Spring", -4.5, 0, 1).set("Throw", "8 m")
	hill := green.put("Cliff", -9, 0, -3).size(6, 6, 7)
	lever := hill.put("Switch", 0, 6, -1)
	hill.put("Flowers", 1.5, 6, 2)
	d.put("Crumbling slab", -13, 8, -64)
	d.put("Islet", -19.5, 8.5, -64).size(4).put("Relic", 0, 0, 0)
	d.put("Gatehouse", 3, 2, -80).after(lever)

	end := d.put("Island", 3, 2, -96).size(22, 0, 20).seed(8).set("Trees", "No")
	end.put("Beacon", 0, 0, -4)
	end.put("Row of embers", 0, 0, 4)
	for n, at := range [][2]float64{{-5, 5}, {5, 5}, {-7, -0.5}, {7, -0.5}, {-5, -6}, {5, -6}} {
		end.put([]string{"Blossom tree", "Tree"}[n/2%2], at[0], 0, at[1]).turn(45 * n)
	}
	d.put("Balloon", 22, 12, -35)
	far := d.put("Islet", -24, -2, -30).size(12)
	far.put("Tower", -1, 0, 0)
	far.put("Pine", 3, 0, -2)
	far.put("Waterfall", 0, 0, 6)
	return d.Plan
}

// clockworks is all timing: burners, cogs, a race against a switch, a lift and a fight.
func clockworks() Plan {
	d := &drawing{Plan{Settings: Settings{Title: "The Clockworks", Sky: 3, Land: 3, Music: 3, Par: 70}}}
	yard := d.put("Island", 0, 0, 0).size(20, 0, 18).seed(1).set("Trees", "No")
	yard.put("Start", 0, 0, 5)
	yard.put("Forge", -6, 0, -1).turn(-90).size(0, 5)
	yard.put("Anvil", 4, 0, 0)
	yard.put("Smith", 2.5, 0, 1.5).turn(30).says("Orla", "The works have run wild. Mind the flames, and keep moving!")
	yard.put("Charred tree", 7, 0, -4)
	yard.put("Brazier", 2.5, 0, -7)
	yard.put("Brazier", -2.5, 0, -7)
	walk := d.put("Catwalk", 0, 0, -17).size(4, 0, 17)
	walk.put("Burner", 0, 0, 3)
	walk.put("Burner", 0, 0, -3).set("Starts raised", "Yes")
	walk.put("Ember", 0, 0, 0)
	d.put("Great cog", 0, 0.5, -32).put("Ember", 3, 0, 0)
	second := d.put("Great cog", 6, 1.5, -41)
	second.Spin = -2
	second.put("Ember", -3, 0, 0)

	post := d.put("Rock pillar", 6, 2, -52).size(9)
	post.put("Lantern", -2.5, 0, 0.5)
	post.put("Sign", 2.5, 0, 2).says("", "The switch holds the steps for only a little while.")
	lever := post.put("Switch", 2, 0, -1.5).set("Stays on for", "8 s")
	for n, x := range []float64{6, 9, 6} {
		step := d.put("Platform", x, 2, -61-6*float64(n)).set("Material", "Metal").after(lever)
		step.put("Ember", 0, 0, 0)
	}
	landing := d.put("Rock pillar", 6, 2, -81).size(8)
	landing.put("Lantern", 2.5, 0, 0)
	d.put("Platform", 6, 2, -87.5).set("Material", "Metal").to(0, 7, 0)
	d.put("Crumbling slab", -1, 9, -86)
	d.put("Rock pillar", -7.5, 9.5, -85).size(3).put("Relic", 0, 0, 0)

	top := d.put("Island", 6, 9, -102).size(26, 0, 24).seed(6).set("Trees", "No").set("Path", "No")
	top.put("Round floor", 0, 0, 1).size(13)
	top.put("Fire", 3, 0, 9)
	top.put("Heart", -3, 0, 9)
	top.put("Smokestack", -9, 0, -5)
	top.put("Smokestack", 9.5, 0, -4).size(0, 16)
	top.put("Lava pool", -9, 0, 3).size(3, 0, 5)
	top.put("Basalt column", 9.5, 0, 3)
	top.put("Beacon", 0, 0, -9).after(top.put("Brute", 0, 0.25, -2), top.put("Chaser", 4, 0.25, 0))
	d.put("Islet", -22, -3, -48).size(10).put("Smokestack", 0, 0, 0).size(0, 26)
	d.put("Islet", 30, 2, -70).size(12).put("Forge", 0, 0, 0).turn(60)
	return d.Plan
}

// starfall is for the wings: a vent, a glide, wisps, and a key that brings the last bridge.
func starfall() Plan {
	d := &drawing{Plan{Settings: Settings{Title: "Starfall Glide", Sky: 4, Land: 4, Music: 4, Par: 60}}}
	home := d.put("Island", 0, 0, 0).size(20, 0, 20).seed(4)
	home.put("Start", 0, 0, 7)
	home.put("Elder", -2.5, 0, 3).turn(-30).says("Wren", "Jump, jump again, and keep holding {jump} to open your wings.\nThe air will do the rest.")
	home.put("Air vent", 0, 0, -5).size(4, 9)
	home.put("Crystals", 4, 0, -2).size(0, 3)
	home.put("Mushrooms", -3.5, 0, -1).size(0, 1.5)
	d.put("Row of embers", 0, 7, -13)
	perch := d.put("Islet", 0, 5, -23).size(10)
	perch.put("Lantern", -3, 0, 0)
	perch.put("Arch", 0, 0, -3).size(4)
	d.put("Wisp", 0, 6, -36)
	d.put("Ember", 0, 6.5, -32)
	d.put("Ember", 0, 6.5, -41)

	court := d.put("Island", 0, 4, -58).size(26, 0, 24).seed(9).set("Trees", "No")
	court.put("Lantern", 3.5, 0, 8)
	court.put("Ruin", 8, 0, 2)
	court.put("Tower", 8, 0, -6).size(4, 12)
	court.put("Blossom tree", -8, 0, 6)
	court.put("Column", -2.5, 0, -10).size(0, 3)
	court.put("Column", 2.5, 0, -10).size(0, 3)
	court.put("Sign", -2.5, 0, 7).says("", "The key on the high rock brings back the old bridge.")
	court.put("Shielder", 2, 0, -3)
	court.put("Air vent", -8, 0, -3).size(4, 11)
	high := d.put("Rock pillar", -18, 13, -61).size(7)
	key := high.put("Key", 0, 0, 0)
	high.put("Crystals", -2, 0, 1).size(0, 2.5)
	d.put("Ice floe", -27, 13, -70).size(5).put("Relic", 0, 0, 0)
	d.put("Causeway", 0, 4, -90.5).size(4, 0, 42).after(key).put("Row of embers", 0, 0, 0).size(0, 0, 24)

	end := d.put("Island", 0, 4, -125).size(32, 0, 28).seed(11).set("Trees", "No")
	end.put("Beacon", 0, 0, 4).after(key)
	end.put("Great tree", 0, 0, -6).size(0, 40)
	for n, at := range [][2]float64{{-5, 8}, {5, 8}, {-9, 1}, {9, 1}} {
		end.put("Crystals", at[0], 0, at[1]).size(0, 2+float64(n/2))
	}
	for n := range 8 {
		d.put("Sky lantern", float64(7-14*(n%2)), 9+float64(n%3), -15-13*float64(n))
	}
	return d.Plan
}
