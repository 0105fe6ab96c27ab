package gltfio

import (
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// Armature names the node that RewriteModel puts above everything else.
// Tetra3D rebinds a cloned model to its cloned bones only if the skin is named
// after the model's parent, and that parent holds all the bones.
const Armature = "armature"

// RewriteModel returns a character or prop as one .glb for
// tetra3d.LoadGLTFData. Its scene has one root, named [Armature]. Nodes, clips
// and materials keep their names, with a number added to any that repeat.
func (f *File) RewriteModel() ([]byte, error) {
	w := newWriter(f)
	if len(w.doc.Meshes) == 0 {
		return nil, fmt.Errorf("%s: it has no mesh to show; export it with its mesh selected", f.Name)
	}
	rig := &rig{writer: w, names: nameSet{Armature: 1}, bones: map[int][]*bone{}, skins: map[int]*skin{}}
	if err := rig.write(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	if err := w.writeAnimations(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	return w.encode()
}

// rig writes a model's nodes and skins.
type rig struct {
	*writer
	names    nameSet
	bones    map[int][]*bone // by the file's node
	skins    map[int]*skin   // by the file's skin
	bindings int
}

// bone is a joint with one bind pose. Tetra3D stores that pose on the node and
// cannot make a bone of a mesh, so a joint that has a mesh or a second pose
// gets a child to stand in for it.
type bone struct {
	inverseBind Matrix
	node        int // in the document
}

type skin struct {
	bones []*bone
	index int // in the document, or -1 until written
}

func (r *rig) write() error {
	for _, i := range r.file.Order {
		r.nodeNames[i] = r.names.unique(r.file.Nodes[i].Name, "node")
	}
	var skinned []int
	isSkinned := make([]bool, len(r.file.Nodes))
	for _, i := range r.file.Order {
		if node := &r.file.Nodes[i]; node.skin >= 0 && node.Mesh >= 0 && r.file.Meshes[node.Mesh].skinned() {
			if err := r.bind(node); err != nil {
				return fmt.Errorf("%s: %w", r.file.nodeLabel(i), err)
			}
			skinned, isSkinned[i] = append(skinned, i), true
		}
	}
	roots := r.writeTrees(func(i int, node *gltf.Node) {
		if isSkinned[i] {
			node.Mesh = nil // it moves under the armature: glTF ignores a skinned mesh's own transform
		}
		r.placeBones(r.bones[i], node)
	})
	for _, i := range skinned {
		node := &r.file.Nodes[i]
		roots = append(roots, r.addNode(&gltf.Node{
			Name: r.names.unique(r.nodeNames[i]+"_skin", ""),
			Mesh: gltf.Index(r.meshes[node.Mesh]), Skin: gltf.Index(r.writeSkin(r.skins[node.skin])),
		}))
	}
	r.doc.Scenes[0].Nodes = []int{r.addNode(&gltf.Node{Name: Armature, Children: roots})}
	return nil
}

// bind checks a skinned node against its skin, and reads the skin on first use.
func (r *rig) bind(node *Node) error {
	source := r.file.doc.Skins[node.skin]
	if r.bindings += len(source.Joints); r.bindings > maxBindings {
		return errTooManyJoints
	}
	if err := r.file.Meshes[node.Mesh].checkJoints(len(source.Joints)); err != nil || r.skins[node.skin] != nil {
		return err
	}
	poses, err := r.file.inverseBinds(source)
	if err != nil {
		return err
	}
	bound := &skin{index: -1}
	for i, joint := range source.Joints {
		if r.nodeNames[joint] == "" {
			return damaged("its skin uses node %d, which is not in the scene", joint)
		}
		bound.bones = append(bound.bones, r.boneFor(joint, poses[i]))
	}
	r.skins[node.skin] = bound
	return nil
}

func (r *rig) boneFor(joint int, pose Matrix) *bone {
	const searched = 8 // sharing is only a saving, and must not cost quadratic time
	known := r.bones[joint][:min(len(r.bones[joint]), searched)]
	if i := slices.IndexFunc(known, func(b *bone) bool { return b.inverseBind == pose }); i >= 0 {
		return known[i]
	}
	added := &bone{inverseBind: pose}
	r.bones[joint] = append(r.bones[joint], added)
	return added
}

// placeBones is called just before node is added to the document.
func (r *rig) placeBones(bones []*bone, node *gltf.Node) {
	var own *bone
	if len(bones) > 0 && node.Mesh == nil {
		own, bones = bones[0], bones[1:]
	}
	for _, standIn := range bones {
		standIn.node = r.addNode(&gltf.Node{Name: r.names.unique(node.Name+"_bone", "")})
		node.Children = append(node.Children, standIn.node)
	}
	if own != nil {
		own.node = len(r.doc.Nodes)
	}
}

func (r *rig) writeSkin(s *skin) int {
	if s.index >= 0 {
		return s.index
	}
	out := &gltf.Skin{Name: Armature}
	poses := make([][4][4]float32, len(s.bones))
	for i, b := range s.bones {
		out.Joints = append(out.Joints, b.node)
		for c, value := range b.inverseBind {
			poses[i][c%4][c/4] = float32(value) // the library takes rows
		}
	}
	out.InverseBindMatrices = gltf.Index(modeler.WriteAccessor(r.doc, gltf.TargetNone, poses))
	s.index = len(r.doc.Skins)
	r.doc.Skins = append(r.doc.Skins, out)
	return s.index
}
