package kit

import (
	"bytes"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// GLB finishes the level and returns it as a binary glTF file.
func (l *Level) GLB() ([]byte, error) {
	for _, island := range l.islands {
		island.meshes().place(island.origin)
		island.sow()
	}
	l.islands = nil

	w := writer{doc: gltf.NewDocument(), meshes: map[*shape.Mesh]int{}, materials: map[material]int{}}
	w.doc.Asset.Generator = "lanternfall assets/gen"
	if err := w.texture(); err != nil {
		return nil, err
	}
	w.doc.Scenes[0] = &gltf.Scene{Name: l.name, Extras: l.settings, Nodes: w.children(&l.root)}
	var file bytes.Buffer
	if err := gltf.NewEncoder(&file).Encode(w.doc); err != nil {
		return nil, fmt.Errorf("encode %s: %w", l.name, err)
	}
	return file.Bytes(), nil
}

type writer struct {
	doc       *gltf.Document
	meshes    map[*shape.Mesh]int
	materials map[material]int
}

type material struct {
	cutOut bool
	glow   shape.Color
}

func (w *writer) texture() error {
	picture, err := atlas.PNG()
	if err != nil {
		return err
	}
	image, err := modeler.WriteImage(w.doc, "atlas", "image/png", bytes.NewReader(picture))
	if err != nil {
		return fmt.Errorf("embed the atlas: %w", err)
	}
	w.doc.Samplers = []*gltf.Sampler{{MagFilter: gltf.MagNearest, MinFilter: gltf.MinNearest}}
	w.doc.Textures = []*gltf.Texture{{Source: &image, Sampler: gltf.Index(0)}}
	return nil
}

// children writes what hangs from a node. Numbers are rounded, because each
// digit is text in the file.
func (w *writer) children(parent *node) []int {
	var indices []int
	for _, n := range parent.children {
		offset := roundTo(roundTo(n.pos, 100).Sub(roundTo(parent.pos, 100)), 100)
		out := &gltf.Node{Name: n.name, Translation: [3]float64{offset.X, offset.Y, offset.Z}, Rotation: rotation(n.yaw, n.pitch)}
		if scale := roundTo(n.scale, 100); scale != (physics.Vec3{}) {
			out.Scale = [3]float64{scale.X, scale.Y, scale.Z}
		}
		if n.mesh != nil {
			out.Mesh = gltf.Index(w.mesh(n.mesh))
		}
		if n.properties != nil {
			out.Extras = n.properties
		}
		indices = append(indices, len(w.doc.Nodes))
		w.doc.Nodes = append(w.doc.Nodes, out)
		out.Children = w.children(n)
	}
	return indices
}

// rotation returns the quaternion that pitches about X and then turns about Y.
func rotation(yaw, pitch float64) [4]float64 {
	sinYaw, cosYaw := shape.SinCos(math.Remainder(yaw, 360) / 2)
	sinPitch, cosPitch := shape.SinCos(pitch / 2)
	q := [4]float64{cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch}
	for i := range q {
		q[i] = math.Round(q[i]*1e5)/1e5 + 0
	}
	return q
}

func (w *writer) material(m material) int {
	if index, ok := w.materials[m]; ok {
		return index
	}
	surface := &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{}, MetallicFactor: gltf.Float(0)}
	out := &gltf.Material{Name: "painted", PBRMetallicRoughness: surface}
	if m.cutOut {
		out.Name, out.AlphaMode, out.DoubleSided = "cut-out", gltf.AlphaMask, true
	}
	if m.glow != 0 {
		c := linear(m.glow)
		out.Name, out.EmissiveFactor = fmt.Sprintf("glow %06x", uint32(m.glow)), c
		surface.BaseColorFactor = &[4]float64{c[0], c[1], c[2], 1}
	}
	w.materials[m] = len(w.doc.Materials)
	w.doc.Materials = append(w.doc.Materials, out)
	return w.materials[m]
}

// linear converts a displayed colour to the light that glTF stores.
func linear(color shape.Color) [3]float64 {
	channels := color.Channels()
	for i, c := range channels {
		light := c / 12.92
		if c > 0.04045 {
			light = math.Pow((c+0.055)/1.055, 2.4)
		}
		channels[i] = math.Round(light*1000) / 1000
	}
	return channels
}
