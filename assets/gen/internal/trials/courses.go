package trials

import "lanternfall/internal/content/kit"

// courses go from gentle to fiendish. The first four ask for no long jump, which the hero may lack when they open.
func courses() []trial {
	const stone, wood, turf = kit.Stone, kit.Wood, kit.Turf
	return []trial{
		{"Stepping Stones", "none", "Reach the beacon as fast as you can. A fall starts you again at once, and so does {retry}.", 100, kit.MeadowSky, &kit.MeadowPalette, []stretch{
			bending(stones(2.5, 0, 4), 0, 15, 20, -15), hurdles("physical", 3), garden(3, 0),
			bending(stones(3, 0.6, 3), -25, -25, -15, 20, 25), garden(4, -1), hurdles("physical", 4),
			bending(stones(4, -0.8, 3), 30, 20, -30, -25, -20), garden(5, 0),
			bending(slabs(wood, 4, 0.8, 4.5), 20, 25, 15, -20), bending(stones(6, -1, 4), -20, -15, 15), garden(6, 0),
		}},
		{"Spring Fever", "none", "Steer in the air, and save the second {jump} for the end of each throw.", 120, kit.WindmillsSky, &kit.MeadowPalette, []stretch{
			slabs(turf, 3, 0, 7), bending(springs(5, 3), 0, 20, 20), garden(5, -3),
			bending(springs(9, 0), -20, -25, -20, 15), bending(stones(5, -2, 3.5), 25, 25, 15), slabs(turf, 4, 0, 7),
			bending(springs(4, 6), -30, -30), bending(springs(12, -4), 20, 25, 20), garden(5, 0),
			hurdles("physical", 3), slabs(turf, 3, 0, 7), bending(springs(10, 1), -25, -20, 20, 25), garden(6, -2),
		}},
		{"Thistledown", "glide", "Press {jump} again in the air, and hold it. Open your wings late, and they last.", 105, kit.WindmillsSky, &kit.WindmillsPalette, []stretch{
			bending(slabs(turf, 13, -2, 8), 0, 15, -20), garden(14, -2), bending(slabs(turf, 15, -2, 8), -20, -15), slabs(turf, 4, 0, 7),
			bending(springs(6, 6), 25, 25), bending(slabs(turf, 16, -2, 7), -20, -25), garden(16, -2), hurdles("physical", 2),
			bending(slabs(wood, 17, -2.5, 7), 20, 20, -25), garden(17, -2.5),
		}},
		{"Rising Air", "glide", "Rising air mends your wings. Keep {jump} held, and never touch the ground.", 110, kit.BeaconSky, &kit.WindmillsPalette, []stretch{
			bending(thermals(8, 4), 0, 20), garden(10, -3), bending(thermals(10, 3), -20, -25, -20), slabs(stone, 12, -3, 6),
			bending(slabs(stone, 16, -3, 5), 25, 25), bending(thermals(11, 2), 20, -30, -30, 25, 25), garden(13, -4),
			bending(slabs(wood, 17, -3, 4.5), -20, 20), bending(thermals(12, 2), -25, -20, 30, 25), garden(13, -4),
		}},
		{"Skimming", "", "Press {dodge} and then {jump}, and {dodge} again as you land. Never slow down.", 115, kit.MeadowSky, &kit.WindmillsPalette, []stretch{
			bending(slabs(stone, 7, 0, 7), 0, 0, 10, 10, 10), hurdles("shock", 4), bending(slabs(stone, 7.5, 0, 5), -10, -15, -15, -10, 15, 15), garden(8, 0),
			bending(slabs(wood, 15, 0, 6), 15, -20, -15), hurdles("shock", 3), bending(slabs(stone, 8, 0, 4), 15, 15, -15, -15, -15, 15), garden(17, 0),
			bending(slabs(wood, 22, -1, 7), 15, -15),
		}},
		{"Nothing Holds", "", "Every slab falls. Do not stop to look.", 95, kit.FoundrySky, &kit.FoundryPalette, []stretch{
			bending(clay(3, 0.5, 4), 0, 20, 20, -25, -25, -20), garden(5, 0), bending(clay(7, 0, 4), 15, 20, 15, -20, -20), hurdles("fire", 3),
			bending(clay(4, 1.8, 3), 30, 30, -35, -35, -30, 35), garden(7, -2), bending(clay(14, -2, 4.5), -15, 20, 20, -20),
			bending(clay(7.5, 0, 3), -20, -20, 25, 25, -20, 20), garden(18, -2), bending(clay(16, 0, 4), -15, 15),
		}},
		{"Will-o'-the-Wisp", "", "Each wisp gives back your jump and your wings.", 100, kit.CavernsSky, &kit.CavernsPalette, []stretch{
			sparks(1, 24, 0, 6), bending(sparks(3, 9, 6, 5), 25, 25), bending(sparks(2, 42, 0, 5), -25, -20), garden(18, -5),
			bending(sparks(3, 56, -1, 4), 25), bending(sparks(3, 12, 6, 4), -30), bending(sparks(4, 72, -4, 4), -20), bending(sparks(4, 76, -3, 4), 35), garden(20, -3),
		}},
		{"Thin Ice", "", "Ice keeps your speed, and walls give you height. Press {jump} against one to kick off it.", 120, kit.BeaconSky, &kit.CavernsPalette, []stretch{
			slide(26, 5), bending(floes(7, 0, 3.5), 10, 20, -20), slabs(stone, 6, 0, 5), chimney(7), slide(30, 7), hurdles("frost", 3),
			bending(floes(8, 0, 3), -20, -20, 25, 25), slabs(stone, 13, 0, 5), chimney(8), bending(clay(7, 0, 3.5), 20, -25), slabs(stone, 7, 0, 5),
			slide(36, 9), bending(floes(15, -2, 3), -15, 20, -20), garden(16, -2),
		}},
		{"Moth Road", "", "Land on their backs. Each bounce gives back your jump and your wings.", 105, kit.BeaconSky, &kit.BeaconPalette, []stretch{
			moths(2, 10, 6), bending(moths(3, 11, 5), 25), bending(clay(15, 0, 4), -20, -20), bending(moths(4, 12, 4), 20), garden(18, 0),
			bending(moths(3, 14, 4), -25, -20), bending(clay(16, 0, 3.5), 25, 20), bending(moths(5, 14, 4), 15), garden(20, -1),
		}},
		{"The Last Ember", "", "Everything that you know, and no room to spare. Good luck, little moth.", 130, kit.FoundrySky, &kit.BeaconPalette, []stretch{
			bending(clay(8, 0, 2.5), 0, 20, -25), bending(clay(17, 0, 3), -20, 25), sparks(2, 48, 0, 3), chimney(8), bending(floes(16, -3, 2.2), 25, -25),
			bending(thermals(15, 3), -25, 30), clay(20, -3, 3), bending(moths(3, 15, 3), 25), hurdles("fire", 2), bending(clay(23, -1, 3.5), -20, -20),
			bending(sparks(3, 14, 6, 3), 30), bending(sparks(3, 64, -5, 3), 20), garden(25, -2),
		}},
	}
}
