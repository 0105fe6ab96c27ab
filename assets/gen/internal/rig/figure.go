// Package rig puts bones in meshes and bakes their movement into clips.
//
// A bone whose name ends in _l is on the figure's left (+X). Whatever is built
// for it is mirrored to a twin that ends in _r.
package rig

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/assets/gen/internal/mesh"
)

// Figure is a character being built. It stands on the origin and faces +Z.
type Figure struct {
	name       string
	bones      []bone // parents come first
	body, glow mesh.Mesh
	limbs      []limb
	springs    []spring
	clips      []clip
}

type bone struct {
	name   string
	parent int       // -1 for the root
	rest   mesh.Vec3 // in the model
}

// New returns a figure with one bone, "root", at the origin.
func New(name string) *Figure {
	return &Figure{name: name, bones: []bone{{name: "root", parent: -1}}}
}

func isLeft(name string) bool { return strings.HasSuffix(name, "_l") }

// twin returns the name of the matching bone on the other side, or of a middle bone itself.
func twin(name string) string {
	if stem, left := strings.CutSuffix(name, "_l"); left {
		return stem + "_r"
	}
	if stem, right := strings.CutSuffix(name, "_r"); right {
		return stem + "_l"
	}
	return name
}

func mirror(v mesh.Vec3) mesh.Vec3 { return mesh.V(-v.X, v.Y, v.Z) }

// index panics on an unknown name, which is a slip in the generator's own source.
func (f *Figure) index(name string) int {
	i := slices.IndexFunc(f.bones, func(b bone) bool { return b.name == name })
	if i < 0 {
		panic(fmt.Sprintf("rig: %s has no bone %q", f.name, name))
	}
	return i
}

// Bone adds a joint at a place in the model.
func (f *Figure) Bone(name, parent string, at mesh.Vec3) {
	// The file's grid: off it, a bone and its bind matrix would round apart.
	at = onGrid(at)
	f.bones = append(f.bones, bone{name, f.index(parent), at})
	if isLeft(name) {
		f.bones = append(f.bones, bone{twin(name), f.index(twin(parent)), mirror(at)})
	}
}

// At returns a bone's place at rest.
func (f *Figure) At(name string) mesh.Vec3 { return f.bones[f.index(name)].rest }

// Body adds lit shapes that a bone carries.
func (f *Figure) Body(name string, shapes ...mesh.Mesh) {
	f.body = append(f.body, f.sides(name, mesh.Join(shapes...).Bind(f.index(name)))...)
}

// Glow adds unlit shapes that a bone carries.
func (f *Figure) Glow(name string, shapes ...mesh.Mesh) {
	f.glow = append(f.glow, f.sides(name, mesh.Join(shapes...).Bind(f.index(name)))...)
}

// Flexible adds a lit shape that bends along a chain of bones. Each vertex
// follows the nearest joint, and half follows the one before.
func (f *Figure) Flexible(shape mesh.Mesh, chain ...string) {
	f.body = append(f.body, f.sides(chain[len(chain)-1], shape.Each(func(v *mesh.Vertex) {
		nearest := f.nearest(v.Pos, chain)
		v.Bones, v.Blend = [2]int{f.index(chain[nearest]), f.index(chain[max(nearest-1, 0)])}, 0.5
	}))...)
}

func (f *Figure) nearest(p mesh.Vec3, chain []string) int {
	best := 0
	for i, name := range chain {
		if f.At(name).Sub(p).Len() < f.At(chain[best]).Sub(p).Len() {
			best = i
		}
	}
	return best
}

// sides adds the mirror image of a shape that belongs to a left bone.
func (f *Figure) sides(name string, shape mesh.Mesh) mesh.Mesh {
	if !isLeft(name) {
		return shape
	}
	return mesh.Join(shape, shape.Scale(-1, 1, 1).Each(func(v *mesh.Vertex) {
		for i, bone := range v.Bones {
			v.Bones[i] = f.index(twin(f.bones[bone].name))
		}
	}))
}
