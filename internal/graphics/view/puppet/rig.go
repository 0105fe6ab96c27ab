// Package puppet animates glTF characters and props from game time.
//
// Tetra3D's AnimationPlayer plays every clip, at a playhead that the game sets.
// This package chooses clips and blends the poses that come of them, since the
// player's own cross-fade runs on the wall clock.
package puppet

import (
	"errors"
	"fmt"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/render"
)

// Rig is a loaded model, from which any number of puppets are made, on any goroutine.
type Rig struct {
	File      *gltfio.File
	Materials []*tetra3d.Material // shared by its puppets

	root   *tetra3d.Node
	clips  []*Clip
	joints []int // the file's nodes that some clip moves
	rest   pose
}

// Load makes a rig of a glTF file.
func Load(file *gltfio.File) (*Rig, error) { return LoadWith(file, fromgltf.Materials(file)) }

// LoadWith is Load for a file whose materials have been made already.
func LoadWith(file *gltfio.File, materials []*tetra3d.Material) (*Rig, error) {
	r := &Rig{Materials: materials, File: file, root: render.NewNode("puppet")}
	err := r.addNodes()
	if err == nil {
		err = r.addClips()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	return r, nil
}

// nodeName is unique, as Tetra3D finds the target of a clip by its name.
func nodeName(index int) string { return fmt.Sprint("node ", index) }

func (r *Rig) addNodes() error {
	skins, err := r.File.Skins()
	if err != nil {
		return err
	}
	sources, meshes := r.File.DrawnMeshes(), map[int]*tetra3d.Mesh{}
	nodes, shown := make([]tetra3d.INode, len(r.File.Nodes)), false
	for _, i := range r.File.Order {
		source := &r.File.Nodes[i]
		hasMesh := source.Mesh >= 0 && len(sources[source.Mesh].Primitives) > 0
		if shown = shown || hasMesh; hasMesh && skins[i] == nil {
			if meshes[source.Mesh] == nil {
				meshes[source.Mesh] = fromgltf.Mesh(&sources[source.Mesh], r.Materials)
			}
			nodes[i] = render.NewModel(nodeName(i), meshes[source.Mesh])
		} else {
			nodes[i] = render.NewNode(nodeName(i))
		}
		restOf(source).set(nodes[i])
		if source.Parent < 0 {
			r.root.AddChildren(nodes[i])
		} else {
			nodes[source.Parent].AddChildren(nodes[i])
		}
	}
	if !shown {
		return errors.New("it has no mesh to show; export it with its mesh selected")
	}
	for _, i := range r.File.Order {
		if skins[i] == nil {
			continue
		}
		model, err := fromgltf.SkinnedModel("skin of "+nodeName(i), &sources[r.File.Nodes[i].Mesh], r.Materials, skins[i], nodes)
		if err != nil {
			return err
		}
		// glTF ignores a skinned mesh's own place, and Tetra3D rebinds a clone only here.
		r.root.AddChildren(model)
		model.ReassignBones(r.root)
	}
	return nil
}

func (r *Rig) addClips() error {
	clips, err := r.File.Clips()
	moved := map[int]bool{}
	for _, clip := range clips {
		r.clips = append(r.clips, newClip(clip))
		for _, track := range clip.Tracks {
			if !moved[track.Node] {
				moved[track.Node] = true
				r.joints, r.rest = append(r.joints, track.Node), append(r.rest, restOf(&r.File.Nodes[track.Node]))
			}
		}
	}
	return err
}
