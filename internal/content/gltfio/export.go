package gltfio

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// Export returns the scene as one .glb that tetra3d.LoadGLTFData can load,
// without skins or clips. Node i is named "n<i>". It exists for the public
// level.Level.Scene; the game draws from the File itself.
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
		if node.Scale == [3]float64{} {
			node.Scale = [3]float64{1e-6, 1e-6, 1e-6} // the library would take all zero to mean unset
		}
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
		data, format := picture.portable()
		view := modeler.WriteBufferView(doc, gltf.TargetNone, data)
		doc.Images = append(doc.Images, &gltf.Image{Name: picture.name, MimeType: "image/" + format, BufferView: &view})
	}
	named := map[string]bool{"": true}
	for i, m := range f.Materials {
		for named[m.Name] { // Tetra3D finds a material by its name
			m.Name = fmt.Sprint(m.Name, ".", i)
		}
		named[m.Name] = true
		extras := map[string]any{"t3dMaterialColor__": m.Color, "t3dTransparencyMode__": 1 + int(m.Alpha)}
		out := &gltf.Material{
			Name: m.Name, DoubleSided: m.DoubleSided, AlphaMode: m.Alpha, Extras: extras,
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &m.Color},
		}
		if m.Unlit {
			extras["t3dMaterialShadeless__"], doc.ExtensionsUsed = 1, []string{"KHR_materials_unlit"}
			out.Extensions = gltf.Extensions{"KHR_materials_unlit": struct{}{}}
		}
		if m.image >= 0 {
			out.PBRMetallicRoughness.BaseColorTexture = &gltf.TextureInfo{Index: len(doc.Textures)}
			doc.Textures = append(doc.Textures, &gltf.Texture{Source: &m.image, Sampler: new(len(doc.Samplers))})
			doc.Samplers = append(doc.Samplers, &gltf.Sampler{WrapS: m.wrap[0], WrapT: m.wrap[1]})
		}
		doc.Materials = append(doc.Materials, out)
	}
}

func exportMesh(doc *gltf.Document, name string, primitives []Primitive) *gltf.Mesh {
	const partTriangles = 20_000 // under the 21,845 that Tetra3D can draw in one part
	mesh := &gltf.Mesh{Name: name, Extras: map[string][]string{"t3dVertexColorNames__": {"color"}}}
	for _, p := range primitives {
		for indices := range slices.Chunk(slices.Clone(p.Indices), 3*partTriangles) {
			vertices := renumber(indices, true)
			attributes := gltf.PrimitiveAttributes{
				gltf.POSITION: modeler.WritePosition(doc, gather(true, vertices, func(v int) [3]float32 { return p.Positions[v] })),
				gltf.NORMAL:   modeler.WriteNormal(doc, gather(true, vertices, func(v int) [3]float32 { return p.Normals[v] })),
				gltf.COLOR_0:  modeler.WriteColor(doc, gather(true, vertices, p.Color)),
			}
			if uvs := gather(p.UVs != nil, vertices, func(v int) [2]float32 { return p.UVs[v] }); uvs != nil {
				attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(doc, uvs)
			}
			mesh.Primitives = append(mesh.Primitives, &gltf.Primitive{Attributes: attributes, Material: &p.Material, Indices: new(modeler.WriteIndices(doc, indices))})
		}
	}
	return mesh
}
