package kit

import (
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/glb"
	"lanternfall/assets/gen/internal/mesh"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// GLB finishes the level and returns it as a binary glTF file.
func (l *Level) GLB() ([]byte, error) {
	for _, island := range l.islands {
		island.build()
		island.sow()
	}
	l.islands = nil

	picture, err := atlas.PNG()
	if err != nil {
		return nil, err
	}
	e := exporter{&glb.Texture{Name: "atlas", PNG: picture}, map[*shape.Mesh]*glb.Model{}, map[glb.Material]*glb.Material{}}
	return glb.Scene{Name: l.name, Props: l.settings, Nodes: e.children(&l.root)}.Encode()
}

// An exporter rounds every number as far as the eye allows, because the
// levels are most of what a browser has to fetch.
type exporter struct {
	atlas     *glb.Texture
	models    map[*shape.Mesh]*glb.Model
	materials map[glb.Material]*glb.Material
}

func (e exporter) children(parent *node) []*glb.Node {
	var nodes []*glb.Node
	for _, n := range parent.children {
		nodes = append(nodes, &glb.Node{
			Name:     n.name,
			Pos:      mesh.Vec3(roundTo(n.pos, 100).Sub(roundTo(parent.pos, 100))),
			Turn:     rotation(n.yaw, n.pitch),
			Scale:    mesh.Vec3(roundTo(n.scale, 100)),
			Model:    e.model(n.mesh),
			Props:    n.properties,
			Children: e.children(n),
		})
	}
	return nodes
}

// rotation pitches about X and then turns about Y.
func rotation(yaw, pitch float64) mesh.Quat {
	sinYaw, cosYaw := shape.SinCos(math.Remainder(yaw, 360) / 2)
	sinPitch, cosPitch := shape.SinCos(pitch / 2)
	round := func(part float64) float64 { return math.Round(part*1e5) / 1e5 }
	return mesh.Quat{X: round(cosYaw * sinPitch), Y: round(sinYaw * cosPitch), Z: round(-sinYaw * sinPitch), W: round(cosYaw * cosPitch)}
}

func (e exporter) model(m *shape.Mesh) *glb.Model {
	if m == nil || e.models[m] != nil {
		return e.models[m]
	}
	// Powers of two leave the low bytes of each float zero, and zeros compress to nothing.
	const vertexGrid, texelGrid = 64, 512
	facing := map[physics.Vec3]physics.Vec3{}
	for _, t := range m.Triangles {
		for _, v := range t {
			at := roundTo(v.Pos, vertexGrid)
			facing[at] = facing[at].Add(t[1].Pos.Sub(t[0].Pos).Cross(t[2].Pos.Sub(t[0].Pos)))
		}
	}
	triangles := make(mesh.Mesh, len(m.Triangles))
	for i, t := range m.Triangles {
		for j, v := range t {
			at := roundTo(v.Pos, vertexGrid)
			out := mesh.Vertex{Pos: mesh.Vec3(at), Color: mesh.Hex(uint32(v.Color)),
				UV: mesh.UV{U: math.Round(v.UV[0]*texelGrid) / texelGrid, V: math.Round(v.UV[1]*texelGrid) / texelGrid}}
			switch m.Shading {
			case shape.Smooth:
				out.Normal = mesh.Vec3(roundTo(facing[at].Unit(), 8))
			case shape.Upward:
				out.Normal = mesh.Vec3{Y: 1}
			}
			triangles[i][j] = out
		}
	}
	e.models[m] = glb.NewModel("", triangles, e.material(m))
	return e.models[m]
}

func (e exporter) material(m *shape.Mesh) *glb.Material {
	material := glb.Material{Name: "painted", Texture: e.atlas}
	if m.CutOut {
		material.Name, material.Alpha, material.TwoSided = "cut-out", gltf.AlphaMask, true
	}
	if m.Glow != 0 {
		material.Name, material.Glow, material.Color = fmt.Sprintf("glow %06x", uint32(m.Glow)), true, mesh.Hex(uint32(m.Glow))
	}
	if e.materials[material] == nil {
		e.materials[material] = &material
	}
	return e.materials[material]
}
