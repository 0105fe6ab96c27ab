package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lanternfall/internal/content/gltfio"
	"lanternfall/level"
	"lanternfall/physics"
)

// names says which object is meant where several have one name, as the
// objects in the instances of a collection do.
type names struct {
	level  *level.Level
	nodes  []gltfio.Node
	called map[string][]int // the nodes in the scene, by name

	forBuilder bool // see Options
}

func namesOf(lvl *level.Level) *names {
	n := &names{level: lvl, called: map[string][]int{}}
	if lvl != nil && lvl.File() != nil {
		n.nodes = lvl.File().Nodes
		for _, i := range lvl.File().Order {
			n.called[n.nodes[i].Name] = append(n.called[n.nodes[i].Name], i)
		}
	}
	return n
}

// of names the object of some name that is nearest to a place, if that is known.
func (n *names) of(name string, near *physics.Vec3) string {
	if near == nil || len(n.called[name]) < 2 {
		return fmt.Sprintf("%q", name)
	}
	return n.node(slices.MinFunc(n.called[name], func(a, b int) int { return cmp.Compare(n.origin(a).Dist(*near), n.origin(b).Dist(*near)) }))
}

// node gives a name, the nearest parent whose name is its own, and a place.
func (n *names) node(index int) string {
	text := fmt.Sprintf("%q", n.nodes[index].Name)
	if n.forBuilder {
		return text
	}
	for i := n.nodes[index].Parent; i >= 0; i = n.nodes[i].Parent {
		if parent := n.nodes[i].Name; parent != "" && len(n.called[parent]) == 1 {
			text += fmt.Sprintf(" in %q", parent)
			break
		}
	}
	return text + n.place("at", n.origin(index))
}

func (n *names) origin(node int) physics.Vec3 { return n.nodes[node].World.Point(physics.Vec3{}) }

func (n *names) marker(m level.Marker) string { return n.of(m.Name, &m.Pos) }

func (n *names) part(part level.Part) string {
	origin := n.origin(part.Node)
	return n.of(part.Name, &origin)
}

func (n *names) solid(index int) string {
	solid := &n.level.Solids[index]
	return n.shape(solid.Name, solid.Shape, func(part level.Part) bool { return part.Solid == index })
}

func (n *names) hazard(index int) string {
	hazard := &n.level.Hazards[index]
	return n.shape(hazard.Name, hazard.Shape, func(part level.Part) bool { return part.Hazard == index })
}

// shape names an object by the part that draws it, since its origin may be far from its shape.
func (n *names) shape(name string, shape physics.Shape, draws func(level.Part) bool) string {
	if len(n.called[name]) > 1 {
		if i := slices.IndexFunc(n.level.Parts, draws); i >= 0 {
			return n.node(n.level.Parts[i].Node)
		}
	}
	middle := shape.Bounds().Center()
	return n.of(name, &middle)
}

// place is a phrase such as " at 1,2,3", with the point given both ways, since Blender's Z is up.
func (n *names) place(preposition string, at physics.Vec3) string {
	if n.forBuilder {
		return ""
	}
	tenth := func(x float64) float64 { return math.Round(x*10)/10 + 0 }
	return fmt.Sprintf(" %s %v,%v,%v (in Blender %v,%v,%v)", preposition, tenth(at.X), tenth(at.Y), tenth(at.Z), tenth(at.X), tenth(-at.Z), tenth(at.Y))
}
