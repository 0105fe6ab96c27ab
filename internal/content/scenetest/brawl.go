package scenetest

// Brawl returns a walled field in which the hero, beside a lantern, is set on by one of each enemy but the bosses.
func Brawl() *Scene {
	s := New()
	s.Empty("Spawn", V(0, 0.1, 0), nil)
	s.Empty("Checkpoint", V(1, 0, 0), nil)
	s.Box("Floor", V(0, -0.5, 0), V(24, 1, 24), nil)
	for _, side := range []float64{-12, 12} {
		s.Box("Wall", V(side, 4, 0), V(1, 8, 24), nil)
		s.Box("Wall", V(0, 4, side), V(24, 8, 1), nil)
	}
	for i, kind := range []string{"chaser", "leaper", "spitter", "brute", "shielder", "flyer", "snuffer"} {
		s.Empty("Enemy_"+kind, V(3*float64(i)-9, 0, -7), Props{"alert": true, "health": 400})
	}
	for i, element := range []string{"fire", "frost", "shock"} {
		s.Empty("Pickup_"+element, V(5*float64(i)-5, 1, -4), nil)
	}
	return s
}
