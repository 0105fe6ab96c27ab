package plan

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/base/breath"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/level"
	"lanternfall/physics"
)

// ErrTooHeavy is the error for a plan whose parts come to more than any level may hold.
var ErrTooHeavy = errors.New("a level has at most 500,000 triangles and 20,000 objects")

// Stamps returns what each part is made of. It stops as soon as they pass a level's limits.
func (p Plan) Stamps(press *parts.Press) ([]*parts.Stamp, error) {
	const perPart = 3               // nodes: its own, its mover's and its stop's
	nodes, triangles := 100, 20_000 // for the skyline
	stamps := make([]*parts.Stamp, len(p.Parts))
	for i, part := range p.Parts {
		breath.Take()
		stamp, err := press.Stamp(part.Variant)
		if err != nil {
			return nil, err
		}
		if stamps[i], nodes, triangles = stamp, nodes+stamp.Nodes+perPart, triangles+stamp.Triangles; nodes > gltfio.MaxNodes || triangles > gltfio.MaxTriangles {
			return nil, ErrTooHeavy
		}
	}
	return stamps, nil
}

// Horizon returns the middle of the skyline and how far the level reaches from it, in steps that few edits change.
func (p Plan) Horizon() (middle physics.Vec3, reach float64) {
	const step = 32
	bounds := physics.BoundsOf(p.Parts[0].At.Vec())
	for _, part := range p.Parts {
		bounds = bounds.Union(physics.BoundsOf(part.At.Vec()))
	}
	middle = shape.Round(bounds.Center().XZ().At(bounds.Min.Y), 1.0/step)
	return middle, step * math.Ceil(bounds.Max.XZ().Dist(bounds.Min.XZ())/2/step+0.5)
}

// Skyline returns what is seen far off, about the Horizon's middle.
func (p Plan) Skyline(press *parts.Press) (*parts.Stamp, error) {
	_, reach := p.Horizon()
	return press.Skyline(reach, p.Atmosphere().Kind == level.SkyCave || p.Atmosphere().Kind == level.SkyStars)
}

// Nudge is how far a part's looks lie from its body. Parts are often made to overlap, and faces in one plane would flicker.
func Nudge(index int) physics.Vec3 { return shape.V(1, -1, 1).Scale(0.003 * float64(index%8)) }

// NameOf is what a part is called in the file, and so in what check says. It is also its signal.
func (p Plan) NameOf(i int) string { return fmt.Sprint(p.Parts[i].Kind.Name, " ", i+1) }

func (p Plan) scene() (glb.Scene, error) {
	press := parts.NewPress(p.Palette())
	stamps, err := p.Stamps(press)
	if err != nil {
		return glb.Scene{}, err
	}
	scene, heard := glb.Scene{Name: "Level", Props: p.properties()}, p.Heard()
	movers := make([]*glb.Node, len(p.Parts))
	for i, part := range p.Parts {
		if part.Moves() {
			movers[i] = p.mover(i, &scene)
		}
	}
	for i, part := range p.Parts {
		node := p.node(i, stamps[i], heard[i])
		carrier := i
		for carrier >= 0 && movers[carrier] == nil {
			carrier = p.Parts[carrier].On - 1
		}
		if carrier < 0 {
			scene.Nodes = append(scene.Nodes, node)
		} else {
			node.Pos = part.At.Sub(p.Parts[carrier].At).Vec()
			movers[carrier].Children = append(movers[carrier].Children, node)
		}
	}
	skyline, err := p.Skyline(press)
	if err != nil {
		return glb.Scene{}, err
	}
	skyline.Look.Pos, _ = p.Horizon()
	scene.Nodes, scene.Atlas = append(scene.Nodes, skyline.Look), assets.Atlas()
	return scene, nil
}

// mover adds the empty that carries a part and its load.
func (p Plan) mover(i int, scene *glb.Scene) *glb.Node {
	part := p.Parts[i]
	mover := &glb.Node{Name: "Mover of " + p.NameOf(i), Pos: part.At.Vec(), Props: glb.Props{}}
	scene.Nodes = append(scene.Nodes, mover)
	moves := part.Spin != 0
	if moves {
		mover.Props["spin"] = -part.Spin * TurnStep
	}
	switch stops := part.Stops(); {
	case len(stops) == 3:
		_, seconds := part.Trip()
		stop := &glb.Node{Name: "Stop of " + p.NameOf(i), Pos: stops[1]}
		scene.Nodes, mover.Props["to"], mover.Props["seconds"], moves = append(scene.Nodes, stop), stop.Name, seconds/2, true
	case len(stops) > 3:
		keys, seconds := part.Trip()
		scene.Clips, moves = append(scene.Clips, glb.Clip{Name: "Path of " + p.NameOf(i), Seconds: seconds, Tracks: []glb.Track{{Node: mover, Pos: keys}}}), true
	}
	if when := p.condition(i, true); when != "" && moves {
		mover.Props["moves_when"] = when
	}
	return mover
}

// condition lists the signals that a part's motion waits for, or else those that the part itself does.
func (p Plan) condition(i int, moves bool) string {
	var terms []string
	for _, wire := range p.Parts[i].Wires {
		if wire.Moves == moves && wire.Not {
			terms = append(terms, "not "+p.NameOf(wire.From))
		} else if wire.Moves == moves {
			terms = append(terms, p.NameOf(wire.From))
		}
	}
	return strings.Join(terms, ", ")
}

func (p Plan) node(i int, stamp *parts.Stamp, heard bool) *glb.Node {
	part, name := p.Parts[i], p.NameOf(i)
	// Its first word must not be a kind, as "Gate" or "Spring" is.
	node := &glb.Node{Name: "Part " + name, Pos: part.At.Vec(), Turn: shape.Euler(0, float64(-part.Turn*TurnStep), 0), Props: glb.Props{}}
	own, listener := glb.Props{}, node.Props
	if part.Kind.Is(parts.Opens) {
		listener = own
	}
	if when := p.condition(i, false); when != "" {
		listener["when"] = when
	}
	switch {
	case heard && part.Kind.Group == parts.Enemies:
		own["group"] = name
	case heard:
		own["signal"] = name
	}
	if part.Kind.Is(parts.Worded) {
		own["text"] = part.Text
	}
	if part.Kind.Is(parts.Named) {
		own["name"] = part.Name
	}
	var clone func(*glb.Node) *glb.Node
	clone = func(from *glb.Node) *glb.Node {
		to := *from
		to.Name, to.Children = cmp.Or(to.Name, name), slices.Clone(from.Children)
		if from == stamp.Main {
			to.Name, to.Props = name, maps.Clone(from.Props)
			maps.Copy(to.Props, own)
		}
		if stop, travels := from.Props["to"].(string); travels || strings.HasPrefix(to.Name, "Stop.") {
			// Blender keeps names apart by changing them, which would part a mover from its stop.
			if to.Props = maps.Clone(from.Props); travels {
				to.Props["to"] = stop + " of " + name
			} else {
				to.Name += " of " + name
			}
		}
		for c, child := range to.Children {
			to.Children[c] = clone(child)
		}
		return &to
	}
	for _, from := range stamp.Body {
		node.Children = append(node.Children, clone(from))
	}
	if stamp.Look != nil {
		look := clone(stamp.Look)
		look.Pos = Turned(Nudge(i), -part.Turn)
		node.Children = append(node.Children, look)
	}
	return node
}
