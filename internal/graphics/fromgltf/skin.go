package fromgltf

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/simplify"
	"lanternfall/internal/graphics/view/sketch"
)

// SkinnedModel returns a model that Tetra3D bends by a skin. Nodes are the file's
// own, by index. The caller adds the model to their root and calls ReassignBones with it.
//
// Each bone is a new child of its joint, placed at the inverse bind pose. So its
// transform is all that moves a vertex, and a joint may have a mesh or serve several skins.
func SkinnedModel(name string, source *gltfio.Mesh, materials []*tetra3d.Material, skin *gltfio.Skin, nodes []tetra3d.INode) (*tetra3d.Model, error) {
	var bones [][4]uint16
	var weights [][4]float32
	mesh, was := newMesh(source, materials)
	for i, p := range source.Primitives {
		if p.Joints == nil {
			p.Joints, p.Weights = make([][4]uint16, len(p.Positions)), slices.Repeat([][4]float32{{1}}, len(p.Positions))
		}
		bones, weights = append(bones, simplify.Reorder(p.Joints, was[i])...), append(weights, simplify.Reorder(p.Weights, was[i])...)
	}
	joints := renumber(bones, weights)
	loaded, err := loadBindings(bones, weights, len(joints))
	if err != nil {
		return nil, err
	}
	model := loaded[len(joints)].(*tetra3d.Model)
	mesh.VertexBones, mesh.VertexWeights = model.Mesh().VertexBones, model.Mesh().VertexWeights
	model.SetMesh(mesh)
	model.SetName(name)
	for i, joint := range joints {
		bone, parent := loaded[i], nodes[skin.Joints[joint]]
		if parent == nil {
			return nil, fmt.Errorf("a skin uses node %d, which is not in the scene; export the armature too", skin.Joints[joint])
		}
		bone.SetName(fmt.Sprintf("bone %d of %s", i, name))
		sketch.Place(bone, Matrix(skin.InverseBinds[joint]))
		parent.AddChildren(bone)
		mesh.VertexGroupNames = append(mesh.VertexGroupNames, bone.Name())
	}
	return model, nil
}

// renumber makes the vertices count only the joints that they follow, and returns those.
func renumber(bones [][4]uint16, weights [][4]float32) (joints []uint16) {
	numbers := map[uint16]uint16{}
	for vertex := range bones {
		for i, joint := range bones[vertex] {
			if _, known := numbers[joint]; !known && weights[vertex][i] > 0 {
				numbers[joint], joints = uint16(len(joints)), append(joints, joint)
			}
			bones[vertex][i] = numbers[joint]
		}
	}
	return joints
}

// loadBindings returns so many loose bones, and then a model whose vertices follow
// them. Only Tetra3D's glTF loader can make a bone or tie a vertex to one, so it
// is handed a blank model that says nothing else.
func loadBindings(bones [][4]uint16, weights [][4]float32, count int) ([]tetra3d.INode, error) {
	doc := gltf.NewDocument()
	unmoved := slices.Repeat([][4][4]float32{tetra3d.NewMatrix4()}, count)
	skin := &gltf.Skin{Name: "skin", InverseBindMatrices: new(modeler.WriteAccessor(doc, gltf.TargetNone, unmoved))}
	for i := range count {
		skin.Joints, doc.Nodes = append(skin.Joints, i), append(doc.Nodes, &gltf.Node{})
	}
	doc.Skins, doc.Nodes = []*gltf.Skin{skin}, append(doc.Nodes, &gltf.Node{Mesh: new(0), Skin: new(0)})
	doc.Scenes[0].Nodes = append(slices.Clone(skin.Joints), count)
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Indices: new(modeler.WriteIndices(doc, []uint32{0, 1, 2})),
		Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION:  modeler.WritePosition(doc, make([][3]float32, len(bones))),
			gltf.JOINTS_0:  modeler.WriteJoints(doc, bones),
			gltf.WEIGHTS_0: modeler.WriteWeights(doc, weights),
		},
	}}}}
	var blank bytes.Buffer
	if err := gltf.NewEncoder(&blank).Encode(doc); err != nil {
		return nil, err
	}
	var nodes []tetra3d.INode
	err := render.Construct(func() error {
		library, err := tetra3d.LoadGLTFData(&blank, nil)
		if err == nil {
			nodes = library.ExportedScene.Root.Children(false)
			library.ExportedScene.Root.RemoveChildren(nodes...)
		}
		return err
	})
	return nodes, err
}
