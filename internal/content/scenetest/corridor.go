package scenetest

import "testing"

// CorridorLanternZ is where a Corridor's lantern stands.
const CorridorLanternZ = -8.0

// Corridor is a .glb of a flat floor with an ember, a lantern and a goal in a
// row toward -Z, so that holding forward finishes it.
func Corridor(t testing.TB, title string) []byte {
	t.Helper()
	scene := New()
	scene.Scenes[0].Extras = Props{"title": title, "par": 30}
	scene.Box("Floor", V(0, -0.5, -10), V(30, 1, 50), nil)
	scene.Empty("Spawn", V(0, 0, 0), nil)
	scene.Empty("Pickup", V(0, 1, -4), nil)
	scene.Empty("Checkpoint", V(0, 0, CorridorLanternZ), nil)
	scene.Empty("Goal", V(0, 0, -30), nil)
	return scene.GLB(t)
}
