package parts

import (
	"cmp"
	"fmt"
	"strings"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Stamp is what a variant is made of, at the origin and facing -Z. Nothing changes it.
type Stamp struct {
	Look *glb.Node   // all that is only drawn; nil if there is none
	Body []*glb.Node // all that plays
	Main *glb.Node   // the one of those that sends or opens, if any

	Nodes, Triangles int // that it adds to a level
}

// A Press makes stamps in one palette, and keeps them. It is for one goroutine.
type Press struct {
	palette  *kit.Palette
	workshop kit.Workshop
	cube     *glb.Model
	stamps   map[Variant]*Stamp
}

// NewPress returns a press that has made nothing.
func NewPress(palette *kit.Palette) *Press {
	return &Press{palette: palette, cube: unseen("collider box", shape.Box(1, 1, 1, shape.Paint{})), stamps: map[Variant]*Stamp{}}
}

// Count returns how many stamps the press is keeping.
func (p *Press) Count() int { return len(p.stamps) }

// Stamp returns what a valid variant is made of.
func (p *Press) Stamp(v Variant) (*Stamp, error) {
	if p.stamps[v] != nil {
		return p.stamps[v], nil
	}
	drawn, b, err := p.make(v)
	if err != nil {
		return nil, err
	}
	var looks []*glb.Node
	for _, node := range drawn {
		switch {
		case isActor(node):
			delete(node.Props, "group")
			node.Props["kind"] = cmp.Or(actorKinds[firstWord(node)], "solid")
			b.nodes, b.main = append(b.nodes, node), node
		case v.Kind.Is(machine):
			b.nodes = append(b.nodes, node)
		default:
			looks = append(looks, onlyDrawn(node)...)
		}
	}
	s := &Stamp{Body: scaled(b.nodes, v), Main: b.main}
	if looks != nil {
		s.Look = &glb.Node{Name: "Looks", Props: glb.Props{"kind": "decor"}, Children: scaled(looks, v)}
	}
	s.weigh(s.nodes())
	p.stamps[v] = s
	return s, nil
}

// make runs a row's two functions.
func (p *Press) make(v Variant) (drawn []*glb.Node, b *body, err error) {
	b = &body{cube: p.cube, surface: "stone"}
	if v.Kind.body != nil {
		v.Kind.body(b, v)
	}
	if v.Kind.look != nil {
		drawn, err = p.workshop.Make(p.palette, v.Seed, func(s kit.Spot) { v.Kind.look(s, v) })
	}
	return drawn, b, err
}

// AsInCampaign returns a variant as the kit makes it, where what is seen is what collides. It suits Blender.
func (p *Press) AsInCampaign(v Variant) ([]*glb.Node, error) {
	drawn, b, err := p.make(v)
	for _, node := range drawn {
		if isActor(node) {
			delete(node.Props, "group")
		}
	}
	for _, node := range b.nodes {
		if node.Model == nil && !hasMarker(drawn, node) {
			node.Name = v.Kind.Name
			drawn = append(drawn, node)
		}
	}
	return scaled(drawn, v), err
}

func hasMarker(nodes []*glb.Node, marker *glb.Node) bool {
	for _, node := range nodes {
		if strings.ToLower(firstWord(node)) == marker.Props["kind"] {
			return true
		}
	}
	return false
}

// Skyline returns the far islands and clouds round a level that reaches so far from the origin.
func (p *Press) Skyline(reach float64, cloudless bool) (*Stamp, error) {
	drawn, err := p.workshop.Make(p.palette, 0, func(s kit.Spot) { s.Ahead(-reach/2).Skyline(s.Ahead(reach/2), reach) })
	s := &Stamp{Look: &glb.Node{Name: "Skyline"}}
	for _, node := range drawn {
		if !cloudless || node.Model.Name != "cloud" {
			s.Look.Children = append(s.Look.Children, node)
		}
	}
	s.weigh(s.nodes())
	return s, err
}

func scaled(nodes []*glb.Node, v Variant) []*glb.Node {
	if !v.Kind.Is(Scaled) || v.Steps[1] == 0 || len(nodes) == 0 {
		return nodes
	}
	by := v.h() / v.Kind.Sizes[1].Usual
	return []*glb.Node{{Name: "Size", Scale: shape.V(by, by, by), Children: nodes}}
}

// actorKinds are the kit's solids that change shape in play, so that what is seen must be what collides. Each is a plain box.
var actorKinds = map[string]string{"Gate": "gate", "Spring": "spring", "Brittle": ""}

func isActor(node *glb.Node) bool {
	_, is := actorKinds[firstWord(node)]
	return is
}

func firstWord(node *glb.Node) string {
	word, _, _ := strings.Cut(node.Name, ".")
	return word
}

// onlyDrawn takes from one of the kit's nodes all that would affect play.
func onlyDrawn(node *glb.Node) []*glb.Node {
	if spin, spins := node.Props["spin"]; spins {
		// A roll is only seen. It is about Z, so the node is tipped up and its children tipped back.
		upright := &glb.Node{Name: "Upright", Turn: shape.Euler(90, 0, 0)}
		for _, child := range node.Children {
			upright.Children = append(upright.Children, onlyDrawn(child)...)
		}
		return []*glb.Node{{Name: "Rotor", Pos: node.Pos, Turn: shape.Euler(-90, 0, 0), Props: glb.Props{"kind": "decor", "roll": spin}, Children: []*glb.Node{upright}}}
	}
	if node.Model == nil || node.Props["hidden"] != nil {
		return nil
	}
	if node.Props["surface"] == "ice" {
		node.Props["substance"] = "ice"
	}
	delete(node.Props, "surface")
	delete(node.Props, "collision")
	delete(node.Props, "backdrop")
	node.Name = fmt.Sprint("Decor_", node.Model.Name)
	return []*glb.Node{node}
}

func (s *Stamp) nodes() []*glb.Node {
	if s.Look == nil {
		return s.Body
	}
	return append([]*glb.Node{s.Look}, s.Body...)
}

func (s *Stamp) weigh(nodes []*glb.Node) {
	for _, node := range nodes {
		if s.Nodes++; node.Model != nil {
			s.Triangles += len(node.Model.Mesh)
		}
		s.weigh(node.Children)
	}
}

// Seen calls visit with each triangle that is drawn.
func (s *Stamp) Seen(visit func(shape.Triangle)) {
	walk(s.nodes(), unmoved, func(n *glb.Node) bool { return n.Props["hidden"] == nil }, visit)
}

// Solid calls visit with each triangle that can be stood on or run into.
func (s *Stamp) Solid(visit func(shape.Triangle)) {
	walk(s.Body, unmoved, func(n *glb.Node) bool { return n.Props["surface"] != nil }, visit)
}

// A frame is where a node's axes and origin are.
type frame struct{ x, y, z, origin physics.Vec3 }

var unmoved = frame{x: shape.V(1, 0, 0), y: shape.V(0, 1, 0), z: shape.V(0, 0, 1)}

func (f frame) turn(v physics.Vec3) physics.Vec3 {
	return f.x.Scale(v.X).Add(f.y.Scale(v.Y)).Add(f.z.Scale(v.Z))
}

func walk(nodes []*glb.Node, parent frame, wanted func(*glb.Node) bool, visit func(shape.Triangle)) {
	for _, node := range nodes {
		turn, scale := cmp.Or(node.Turn, shape.Quat{W: 1}), cmp.Or(node.Scale, shape.V(1, 1, 1))
		axis := func(x, y, z float64) physics.Vec3 { return parent.turn(turn.Apply(shape.V(x, y, z))) }
		f := frame{axis(scale.X, 0, 0), axis(0, scale.Y, 0), axis(0, 0, scale.Z), parent.origin.Add(parent.turn(node.Pos))}
		if node.Model != nil && wanted(node) {
			for _, t := range node.Model.Mesh {
				for i := range t.Corners {
					c := &t.Corners[i]
					c.Pos, c.Normal = f.origin.Add(f.turn(c.Pos)), f.turn(c.Normal).Unit()
				}
				visit(t)
			}
		}
		walk(node.Children, f, wanted, visit)
	}
}
