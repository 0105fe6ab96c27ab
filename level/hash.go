package level

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"math"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// hash covers what decides how a run goes, and leaves out names, looks and
// text: repainting a level does not spoil its recordings.
func (l *Level) hash() string {
	d := digest{Hash64: fnv.New64a(), level: l, whens: map[When]int{}, signalNumbers: map[int]int{}}
	d.marker("spawn", l.Spawn.Marker, l.Spawn.Facing.X, l.Spawn.Facing.Z)
	if l.Withheld != 0 {
		d.words("without", l.Withheld.Names())
	}
	for _, solid := range l.Solids {
		d.words("solid", solid.Motion, solid.Surface == Ice, solid.Gate, solid.Group)
		d.numbers(solid.Spring)
		d.when(solid.When)
		if how := solid.Crumble; how.Breaks {
			d.words("crumbles", how.Holds, how.Gone)
		}
		solid.Shape.Edges(d.edge)
	}
	for _, motion := range l.Motions {
		d.words("motion", motion.Parent, motion.Ticks)
		d.numbers(motion.Spin)
		d.edge(motion.Pivot, motion.Travel)
		if action, keyed := motion.Path.(*gltfio.Action); keyed {
			action.Numbers(d.numbers)
		}
	}
	for i, checkpoint := range l.Checkpoints {
		d.marker("checkpoint", checkpoint)
		d.when(l.Lantern(i).LitWhen)
	}
	if l.Goal != nil {
		d.marker("goal "+l.Goal.Group, l.Goal.Marker)
	}
	for _, enemy := range l.Enemies {
		d.marker(enemy.Type, enemy.Marker, enemy.Facing.X, enemy.Facing.Z, enemy.Sight)
		d.words(enemy.Health, enemy.Alert, enemy.Element, enemy.Group)
	}
	for _, pickup := range l.Pickups {
		d.marker(pickup.Type, pickup.Marker)
	}
	for _, updraft := range l.Updrafts {
		d.words("updraft", updraft.Motion)
		d.when(updraft.When)
		updraft.Shape.Edges(d.edge)
	}
	for _, hazard := range l.Hazards {
		d.words("hazard", hazard.Motion, hazard.Element)
		d.when(hazard.When)
		hazard.Shape.Edges(d.edge)
	}
	d.wires()
	return fmt.Sprintf("%016x", d.Sum64())
}

type digest struct {
	hash.Hash64
	scratch [8]byte

	level         *Level
	whens         map[When]int // each one's number, in the order met
	signalNumbers map[int]int  // the same
	signals       []int        // in that order
}

func (d *digest) words(values ...any) { fmt.Fprintln(d, values...) }

func (d *digest) numbers(values ...float64) {
	for _, value := range values {
		binary.LittleEndian.PutUint64(d.scratch[:], math.Float64bits(value+0)) // adding 0 makes -0 into 0
		d.Write(d.scratch[:])
	}
}

func (d *digest) edge(a, b physics.Vec3) { d.numbers(a.X, a.Y, a.Z, b.X, b.Y, b.Z) }

func (d *digest) marker(what string, m Marker, more ...float64) {
	d.words(what, m.Motion)
	d.numbers(m.Pos.X, m.Pos.Y, m.Pos.Z)
	d.numbers(more...)
	d.when(m.When)
}
