// Package rig puts bones in meshes and bakes their movement into clips.
//
// A bone whose name ends in _l is on the figure's left (+X). Whatever is built
// for it is mirrored to a twin that ends in _r.
package rig

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Figure is a character being built. It stands on the origin and faces +Z.
type Figure struct {
	name    string
	bones   []bone // parents come first
	mesh    shape.Mesh
	limbs   []limb
	springs []spring
	clips   []clip
	props   glb.Props
}

type bone struct {
	name   string
	parent int          // -1 for the root
	rest   physics.Vec3 // in the model
}

// New returns a figure with one bone, "root", at the origin.
func New(name string) *Figure {
	return &Figure{name: name, props: glb.Props{}, bones: []bone{{name: "root", parent: -1}}}
}

func isLeft(name string) bool { return strings.HasSuffix(name, "_l") }

// opposite returns the name of the matching bone on the other side, or of a middle bone itself.
func opposite(name string) string {
	if stem, left := strings.CutSuffix(name, "_l"); left {
		return stem + "_r"
	}
	if stem, right := strings.CutSuffix(name, "_r"); right {
		return stem + "_l"
	}
	return name
}

func mirror(v physics.Vec3) physics.Vec3 { return shape.V(-v.X, v.Y, v.Z) }

// index panics on an unknown name, which is a slip in the generator's own source.
func (f *Figure) index(name string) int {
	i := slices.IndexFunc(f.bones, func(b bone) bool { return b.name == name })
	if i < 0 {
		panic(fmt.Sprintf("rig: %s has no bone %q", f.name, name))
	}
	return i
}

// Bone adds a joint at a place in the model.
func (f *Figure) Bone(name, parent string, at physics.Vec3) {
	// The file's grid: off it, a bone and its bind matrix would round apart.
	at = shape.Round(at, 256)
	f.bones = append(f.bones, bone{name, f.index(parent), at})
	if isLeft(name) {
		f.bones = append(f.bones, bone{opposite(name), f.index(opposite(parent)), mirror(at)})
	}
}

// At returns a bone's place at rest.
func (f *Figure) At(name string) physics.Vec3 { return f.bones[f.index(name)].rest }

// Body adds lit shapes that a bone carries.
func (f *Figure) Body(name string, shapes ...shape.Mesh) {
	f.add(name, shape.Join(shapes...).Each(func(v *shape.Vertex) { v.Bones[0] = f.index(name) }))
}

// Glow adds unlit shapes that a bone carries.
func (f *Figure) Glow(name string, shapes ...shape.Mesh) {
	f.Body(name, shape.Join(shapes...).Glowing(shape.White))
}

// Flexible adds a lit shape that bends along a chain of bones. Each vertex
// follows the nearest joint, and half follows the one before.
func (f *Figure) Flexible(mesh shape.Mesh, chain ...string) {
	f.add(chain[len(chain)-1], mesh.Each(func(v *shape.Vertex) {
		nearest := f.nearest(v.Pos, chain)
		v.Bones, v.Blend = [2]int{f.index(chain[nearest]), f.index(chain[max(nearest-1, 0)])}, 0.5
	}))
}

func (f *Figure) nearest(p physics.Vec3, chain []string) int {
	best := 0
	for i, name := range chain {
		if f.At(name).Sub(p).Len() < f.At(chain[best]).Sub(p).Len() {
			best = i
		}
	}
	return best
}

// add also adds the mirror image of what belongs to a left bone.
func (f *Figure) add(name string, mesh shape.Mesh) {
	f.mesh.Add(mesh)
	if isLeft(name) {
		f.mesh.Add(mesh.Scale(-1, 1, 1).Each(func(v *shape.Vertex) {
			for i, bone := range v.Bones {
				v.Bones[i] = f.index(opposite(f.bones[bone].name))
			}
		}))
	}
}
