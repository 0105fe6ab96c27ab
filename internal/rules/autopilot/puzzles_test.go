package autopilot_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

var puzzleCount = flag.Int("puzzles", 6, "how many seeded puzzles to solve")

type props = scenetest.Props

// A dungeon is a row of walled rooms toward −Z, with a lock between each and the
// next. What works a lock is in that room or an earlier one, so it can always be won.
type dungeon struct {
	*scenetest.Scene
	random *rand.Rand
	rooms  []physics.Vec3 // the middle of each floor
	taken  []physics.Vec3
	signal string
	first  int // the earliest room that the hero can go back to
}

const roomSide = 12

// senders each put something in a room, and return the list that then holds.
var senders = map[string]func(d *dungeon, room int) string{
	"key":         func(d *dungeon, room int) string { return d.put("Pickup_key", room, 1, nil) },
	"air key":     func(d *dungeon, room int) string { return d.put("Pickup_key", room, 4, nil) },
	"switch":      func(d *dungeon, room int) string { return d.put("Switch", room, 0, nil) },
	"high switch": func(d *dungeon, room int) string { return d.put("Switch", room, 3.5, nil) },
	"zone":        func(d *dungeon, room int) string { return d.put("Zone", room, 1, nil) },
	"lever": func(d *dungeon, room int) string {
		d.Box("Switch", d.place(room).Up(0.75), at(0.8, 1.5, 0.8), props{"signal": d.signal})
		return d.signal
	},
	"timed switch": func(d *dungeon, _ int) string {
		d.first = len(d.rooms) // there is no way back through its lock
		return d.put("Switch", len(d.rooms)-1, 0, props{"seconds": 11})
	},
	"element": func(d *dungeon, room int) string {
		element := [...]string{"fire", "frost", "shock"}[d.random.IntN(3)]
		d.Empty("Pickup_"+element, d.place(d.anyRoom()).Up(1), nil)
		return d.put("Switch", room, 0, props{"element": element})
	},
	"lanterns": func(d *dungeon, room int) string {
		d.Empty("Checkpoint", d.place(d.anyRoom()), props{"signal": d.signal + "b"})
		return d.put("Checkpoint", room, 0, nil) + ", " + d.signal + "b"
	},
	"ambush": func(d *dungeon, room int) string {
		d.Empty("Enemy", d.place(room), props{"group": d.signal, "health": 25, "when": d.signal + " trap"})
		d.Empty("Zone", d.place(room).Up(1), props{"signal": d.signal + " trap"})
		return d.signal
	},
	"speaker": func(d *dungeon, room int) string { return d.put("Speaker", room, 0, props{"text": "One.\nTwo."}) },
	"hidden key": func(d *dungeon, room int) string {
		d.Empty("Switch", d.place(d.anyRoom()), props{"signal": d.signal + " shows"})
		return d.put("Pickup_key", room, 1, props{"when": d.signal + " shows"})
	},
}

// locks each bar the way on from the far edge of a room until a list holds, and return where the next room starts.
var locks = map[string]func(d *dungeon, edge physics.Vec3, when string) physics.Vec3{
	"gate": func(d *dungeon, edge physics.Vec3, when string) physics.Vec3 {
		d.Box("Gate", d.doorway(edge), at(3, 3, 0.4), props{"when": when})
		return edge
	},
	"one way": func(d *dungeon, edge physics.Vec3, when string) physics.Vec3 {
		d.Box("Gate", d.doorway(edge), at(3, 3, 0.4), props{"when": when + ", not past " + d.signal})
		d.Box("Zone", edge.Add(at(0, 3, -2)), at(roomSide, 6, 1), props{"signal": "past " + d.signal})
		d.first = len(d.rooms)
		return edge
	},
	"wall": func(d *dungeon, edge physics.Vec3, _ string) physics.Vec3 {
		d.Box("Rubble", d.doorway(edge), at(3, 3, 2), props{"when": "not " + d.signal})
		return edge
	},
	"fire": func(d *dungeon, edge physics.Vec3, _ string) physics.Vec3 {
		d.Box("Hazard_fire", d.doorway(edge), at(3, 3, 1), props{"when": "not " + d.signal})
		return edge
	},
	"slab": func(d *dungeon, edge physics.Vec3, when string) physics.Vec3 {
		door := d.doorway(edge)
		d.Box("Slab", door, at(3, 3, 0.4), props{"moves_when": when, "to": "Up " + d.signal, "seconds": 2})
		d.Empty("Up "+d.signal, door.Up(5), nil)
		return edge
	},
	"bridge": func(d *dungeon, edge physics.Vec3, when string) physics.Vec3 {
		d.Box("Bridge", edge.Add(at(0, -0.25, -20)), at(3, 0.5, 40), props{"when": when})
		return edge.Add(at(0, 0, -40))
	},
	"lift": func(d *dungeon, edge physics.Vec3, when string) physics.Vec3 {
		d.Box("Lift", edge.Add(at(0, -0.2, -2.5)), at(4, 0.4, 4), props{"moves_when": when, "to": "Up " + d.signal, "seconds": 3})
		d.Empty("Up "+d.signal, edge.Add(at(0, 7.8, -2.5)), nil)
		return edge.Add(at(0, 8, -5))
	},
}

// doorway builds a wall with an opening, and returns the opening's middle.
func (d *dungeon) doorway(edge physics.Vec3) physics.Vec3 {
	d.Box("Wall", edge.Add(at(-16.5, 5, 0)), at(30, 30, 0.5), nil)
	d.Box("Wall", edge.Add(at(16.5, 5, 0)), at(30, 30, 0.5), nil)
	d.Box("Wall", edge.Add(at(0, 11.5, 0)), at(3, 17, 0.5), nil)
	return edge.Up(1.5)
}

func (d *dungeon) anyRoom() int { return d.first + d.random.IntN(len(d.rooms)-d.first) }

func (d *dungeon) addRoom(edge physics.Vec3) {
	d.rooms = append(d.rooms, edge.Add(at(0, 0, -roomSide/2)))
	d.Box("Floor", edge.Add(at(0, -0.5, -roomSide/2)), at(roomSide, 1, roomSide), nil)
}

// place returns somewhere in a room that is off its middle way and clear of the other things.
func (d *dungeon) place(room int) (place physics.Vec3) {
	for range 20 {
		side := float64(1 - 2*d.random.IntN(2))
		place = d.rooms[room].Add(at(side*(2.5+2.5*d.random.Float64()), 0, 8*d.random.Float64()-4))
		if !slices.ContainsFunc(d.taken, func(other physics.Vec3) bool { return other.Dist(place) < 3 }) {
			break
		}
	}
	d.taken = append(d.taken, place)
	return place
}

func (d *dungeon) put(name string, room int, height float64, more props) string {
	all := props{"signal": d.signal}
	maps.Copy(all, more)
	d.Empty(name, d.place(room).Up(height), all)
	return d.signal
}

// newDungeon chains pairs of a sender's name and a lock's.
func newDungeon(t *testing.T, seed uint64, chain ...[2]string) *level.Level {
	t.Helper()
	d := &dungeon{Scene: scenetest.New(), random: rand.New(rand.NewPCG(seed, 19))}
	d.Empty("Spawn", at(0, 0, -2), nil)
	d.addRoom(at(0, 0, 0))
	for i, pair := range chain {
		d.signal = fmt.Sprint("signal ", i)
		when := senders[pair[0]](d, d.anyRoom())
		d.addRoom(locks[pair[1]](d, d.rooms[i].Add(at(0, 0, -roomSide/2)), when))
	}
	d.Empty("Goal", d.rooms[len(chain)], nil)
	lvl, err := level.Parse("dungeon", d.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

func TestEachSenderAndEachLockIsWorked(t *testing.T) {
	lockNames := slices.Sorted(maps.Keys(locks))
	for i, sender := range slices.Sorted(maps.Keys(senders)) {
		if pair := [2]string{sender, lockNames[i%len(lockNames)]}; !solves(t, newDungeon(t, uint64(i), pair)) {
			t.Errorf("%q was not solved", pair)
		}
	}
}

func randomChain(seed uint64) [][2]string {
	senderNames, lockNames := slices.Sorted(maps.Keys(senders)), slices.Sorted(maps.Keys(locks))
	random, chain := rand.New(rand.NewPCG(seed, 5)), make([][2]string, 5-seed%4)
	for i := range chain {
		chain[i] = [2]string{senderNames[random.IntN(len(senderNames))], lockNames[random.IntN(len(lockNames))]}
	}
	return chain
}

func TestAPuzzleCanStillBeWonAfterAReturnToTheLanternOrASave(t *testing.T) {
	for seed := range uint64(*puzzleCount / 3) {
		lvl := newDungeon(t, seed, append(randomChain(4*seed+3), [2]string{"key", "one way"}, [2]string{"lanterns", "gate"})...)
		whole, err := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		tick := len(whole.Inputs) * (50 + rand.New(rand.NewPCG(seed, 3)).IntN(45)) / 100
		run := replay(lvl, whole.Inputs[:tick])
		if saved := run.Progress(); seed%2 == 0 {
			run = sim.New(lvl, sim.Options{Resume: &saved})
		} else {
			run.Step(player.NewInput(physics.Vec2{}, player.Recall))
		}
		if _, err := autopilot.Solve(t.Context(), lvl, autopilot.Options{Start: run}); err != nil {
			t.Errorf("seed %d, from tick %d: %v", seed, tick, err)
		}
	}
}

func TestNoObstacleIsSaidToBeLookedForUntilTimeIsUp(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Goal", at(0, 9, 0), nil)
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	stages := map[autopilot.Stage]bool{}
	result, _ := autopilot.Solve(t.Context(), lvl, autopilot.Options{Progress: func(p autopilot.Progress) { stages[p.Stage] = true }})
	if result.Obstacle == nil || !stages[autopilot.Retrying] || stages[autopilot.Explaining] {
		t.Errorf("found %v, by way of %v", result.Obstacle, stages)
	}
}

func TestSeededPuzzlesWithChainsOfUpToFiveSignalsAreSolved(t *testing.T) {
	for seed := range uint64(*puzzleCount) {
		chain := randomChain(seed)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if !solves(t, newDungeon(t, seed, chain...)) {
				t.Errorf("%q was not solved", chain)
			}
		})
	}
}

func TestARunKeepsOutOfPortals(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Portal", at(0, 0, -4), props{"level": "meadow"})
	s.Empty("Goal", at(0, 0, -8), nil)
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	result, err := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
	if err != nil || slices.ContainsFunc(result.Route, func(feet physics.Vec3) bool { return feet.Dist(at(0, 0, -4)) < 1 }) {
		t.Errorf("%v, by way of %.1f", err, result.Route)
	}
}
