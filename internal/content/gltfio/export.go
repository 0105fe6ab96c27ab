package gltfio

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// Export returns the scene as one .glb that tetra3d.LoadGLTFData can load,
// without skins or clips. Node i is named "n<i>". The game itself never calls it.
func (f *File) Export() ([]byte, error) {
	doc := gltf.NewDocument()
	doc.Scenes[0].Extras = map[string]bool{"t3dPackTextures__": false} // makes Tetra3D read the other t3d extras
	f.exportMaterials(doc)
	meshes := make([]*int, len(f.Meshes))
	for i, mesh := range f.DrawnMeshes() {
		if len(mesh.Primitives) > 0 {
			meshes[i] = new(len(doc.Meshes))
			doc.Meshes = append(doc.Meshes, exportMesh(doc, fmt.Sprint("mesh", i), mesh.Primitives))
		}
	}
	numbers := make([]int, len(f.Nodes))
	for _, i := range slices.Backward(f.Order) { // Tetra3D wants children before their parents
		source := &f.Nodes[i]
		node := &gltf.Node{Name: fmt.Sprint("n", i), Translation: source.Local.Translation, Rotation: source.Local.Rotation, Scale: source.Local.Scale}
		if source.Mesh >= 0 {
			node.Mesh = meshes[source.Mesh]
		}
		for _, child := range source.Children {
			node.Children = append(node.Children, numbers[child])
		}
		numbers[i], doc.Nodes = len(doc.Nodes), append(doc.Nodes, node)
		if source.Parent < 0 {
			doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, numbers[i])
		}
	}
	slices.Reverse(doc.Scenes[0].Nodes)
	var out bytes.Buffer
	err := gltf.NewEncoder(&out).Encode(doc)
	return out.Bytes(), err
}

func (f *File) exportMaterials(doc *gltf.Document) {
	for _, picture := range f.images {
		view := modeler.WriteBufferView(doc, gltf.TargetNone, picture.data)
		doc.Images = append(doc.Images, &gltf.Image{Name: picture.name, MimeType: "image/" + picture.format, BufferView: &view})
	}
	for i, m := range f.Materials {
		extras := map[string]any{"t3dMaterialColor__": m.Color, "t3dTransparencyMode__": 1 + int(m.Alpha)}
		if m.Unlit {
			extras["t3dMaterialShadeless__"] = 1
		}
		surface := &gltf.PBRMetallicRoughness{BaseColorFactor: &m.Color}
		if m.image >= 0 {
			surface.BaseColorTexture = &gltf.TextureInfo{Index: len(doc.Textures)}
			doc.Textures = append(doc.Textures, &gltf.Texture{Source: &m.image, Sampler: new(len(doc.Samplers))})
			doc.Samplers = append(doc.Samplers, &gltf.Sampler{WrapS: m.wrap[0], WrapT: m.wrap[1]})
		}
		if m.Name == "" || slices.ContainsFunc(f.Materials[:i], func(other Material) bool { return other.Name == m.Name }) {
			m.Name = fmt.Sprint(m.Name, "#", i) // Tetra3D finds a material by its name
		}
		doc.Materials = append(doc.Materials, &gltf.Material{
			Name: m.Name, DoubleSided: m.DoubleSided, AlphaMode: gltf.AlphaMode(m.Alpha), PBRMetallicRoughness: surface, Extras: extras,
		})
	}
}

func exportMesh(doc *gltf.Document, name string, primitives []Primitive) *gltf.Mesh {
	mesh := &gltf.Mesh{Name: name, Extras: map[string][]string{"t3dVertexColorNames__": {"color"}}}
	for _, p := range primitives {
		colors := make([][4]uint8, len(p.Positions))
		for i := range colors {
			colors[i] = p.Color(i)
		}
		attributes := gltf.PrimitiveAttributes{
			gltf.POSITION: modeler.WritePosition(doc, p.Positions),
			gltf.NORMAL:   modeler.WriteNormal(doc, p.Normals),
			gltf.COLOR_0:  modeler.WriteColor(doc, colors),
		}
		if p.UVs != nil {
			attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(doc, p.UVs)
		}
		mesh.Primitives = append(mesh.Primitives, &gltf.Primitive{Attributes: attributes, Material: &p.Material, Indices: new(modeler.WriteIndices(doc, p.Indices))})
	}
	return mesh
}
