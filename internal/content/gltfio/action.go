package gltfio

import (
	"cmp"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

// An Action is the keyframes of one node, as a [physics.Path] from where the node rests.
type Action struct {
	// Unplayed names a clip that also moves the node, but lost to an earlier one.
	Unplayed string

	loops  [3]loop // by gltf.TRSProperty: translation, rotation and scale
	rest   Transform
	parent Matrix // at rest
	undo   Matrix // from the world into the node, at rest
	reach  actionReach
}

// loop is a track that starts again when its clip ends. With no track, that part of the node holds still.
type loop struct {
	*Track
	ticks float64
}

// StartActions returns each node's action, or nil for one that holds still. It
// moves the keyed nodes to where they rest, whichever frame they were exported on.
func (f *File) StartActions() ([]*Action, error) {
	actions := make([]*Action, len(f.Nodes))
	clips, err := f.curvedClips()
	if len(clips) == 0 {
		return actions, err
	}
	for _, clip := range clips {
		for i := range clip.Tracks {
			track := &clip.Tracks[i]
			actions[track.Node] = cmp.Or(actions[track.Node], &Action{rest: f.Nodes[track.Node].Local})
			actions[track.Node].add(&clip, track)
		}
	}
	boxes := make([]*physics.Bounds, len(f.Meshes))
	for _, i := range f.Order {
		node, a, parent := &f.Nodes[i], actions[i], &identity
		if node.Parent >= 0 {
			parent = &f.Nodes[node.Parent].World
		}
		if a != nil {
			a.parent, a.reach = *parent, newActionReach(a)
			a.rest = a.restingPlace(f.facesUnder(i, &identity, boxes, nil))
			node.Local, node.own = a.rest, a.rest.matrix()
		}
		if node.World = parent.times(node.own); a == nil {
			continue
		}
		if a.undo = node.World.inverse(); a.loops == [3]loop{} || a.undo[15] == 0 {
			actions[i] = nil
		}
	}
	return actions, nil
}

func (a *Action) add(clip *Clip, track *Track) {
	const rounding = 1 << 8 // steps a tick, so that a clip of 0.1 s is six whole ticks
	ticks := math.Round(float64(clip.Seconds)*physics.TicksPerSecond*rounding) / rounding
	switch playing := &a.loops[track.Path]; {
	case track.constant() || ticks <= 0:
		a.rest.set(track.Path, track.Values[0])
	case playing.Track == nil:
		*playing = loop{track, ticks}
	default:
		a.Unplayed = fmt.Sprintf("%.80s", cmp.Or(clip.Name, "unnamed"))
	}
}

func (t *Transform) set(path gltf.TRSProperty, value [4]float64) {
	switch path {
	case gltf.TRSTranslation:
		t.Translation = [3]float64(value[:3])
	case gltf.TRSRotation:
		t.Rotation = value
	default:
		t.Scale = [3]float64(value[:3])
	}
}

func (a *Action) transform(tick float64) Transform {
	t := a.rest
	for _, l := range a.loops {
		if l.Track != nil {
			t.set(l.Path, l.at(math.Mod(tick, l.ticks)/physics.TicksPerSecond))
		}
	}
	for i, least := range a.reach.leastScale {
		if math.Abs(t.Scale[i]) < least {
			t.Scale[i] = least
		}
	}
	return t
}

// Pose returns how far the node is from its rest at a tick.
func (a *Action) Pose(tick float64) physics.Pose {
	now, rest := a.transform(tick), a.parent.Point(vector(a.rest.Translation))
	if now.Rotation == a.rest.Rotation && now.Scale == a.rest.Scale {
		return physics.Pose{Cos: 1, Offset: a.parent.Point(vector(now.Translation)).Sub(rest)}
	}
	world := a.parent.times(now.matrix())
	change := world.times(a.undo)
	return physics.NewPose(change.column(0), change.column(1), change.column(2), rest, world.column(3))
}

// Ticks returns the length of the longest of the node's clips.
func (a *Action) Ticks() int {
	return int(min(math.Ceil(max(a.loops[0].ticks, a.loops[1].ticks, a.loops[2].ticks)), math.MaxInt32/4))
}

// Numbers hands over all that decides the action, for a hash.
func (a *Action) Numbers(visit func(...float64)) {
	visit(a.parent[:]...)
	visit(a.undo[:]...)
	for _, l := range a.loops {
		if visit(l.ticks); l.Track == nil {
			continue
		}
		if l.Stepped {
			visit(-1)
		}
		for k, time := range l.Times {
			visit(float64(time))
			visit(l.Values[k][:]...)
		}
		for k := range l.tangents {
			visit(l.tangents[k].arriving[:]...)
			visit(l.tangents[k].leaving[:]...)
		}
	}
}

// restingPlace is the first frame, unless the node offers much more floor at
// another. Routes are planned and light is baked at rest, so a drawbridge rests
// lowered, and a platform that grows from nothing rests at its full size.
func (a *Action) restingPlace(faces [][2]vec) Transform {
	floor := func(t Transform) (area float64) {
		world := a.parent.times(t.matrix())
		for _, face := range faces {
			across := world.Direction(face[0]).Cross(world.Direction(face[1]))
			area += float64(0.01 * across.Len())
			if across.Y = math.Abs(across.Y); physics.Walkable(across.Unit()) {
				area += across.Y
			}
		}
		return area
	}
	const frames = 48
	best := a.transform(0)
	most := float64(1.1 * floor(best))
	for i := 1; i < frames && (a.loops[gltf.TRSRotation].Track != nil || a.loops[gltf.TRSScale].Track != nil); i++ {
		t := a.transform(float64(float64(a.Ticks())*float64(i)) / frames)
		if area := floor(t); area > most {
			best, most = t, area
		}
	}
	return best
}

// facesUnder appends the two edges of each side of the boxes round a node's
// mesh and its children's. A few are enough to tell which way up they lie.
func (f *File) facesUnder(i int, frame *Matrix, boxes []*physics.Bounds, faces [][2]vec) [][2]vec {
	const enough = 96
	node, size := &f.Nodes[i], vec{X: 0.01, Y: 0.01, Z: 0.01}
	if node.Mesh >= 0 {
		if boxes[node.Mesh] == nil {
			boxes[node.Mesh] = new(f.Meshes[node.Mesh].bounds())
		}
		size = boxes[node.Mesh].Max.Sub(boxes[node.Mesh].Min)
	}
	x, y, z := frame.column(0).Scale(size.X), frame.column(1).Scale(size.Y), frame.column(2).Scale(size.Z)
	faces = append(faces, [2]vec{x, y}, [2]vec{y, z}, [2]vec{z, x})
	for _, child := range node.Children {
		if len(faces) < enough {
			faces = f.facesUnder(child, new(frame.times(f.Nodes[child].own)), boxes, faces)
		}
	}
	return faces
}

func (m *Mesh) bounds() (bounds physics.Bounds) {
	for i, primitive := range m.Primitives {
		for j, position := range primitive.Positions {
			if i+j == 0 {
				bounds = physics.BoundsOf(widen(position))
			}
			bounds = bounds.Union(physics.BoundsOf(widen(position)))
		}
	}
	return bounds
}
