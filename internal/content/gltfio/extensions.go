package gltfio

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/qmuntal/gltf"
)

// supported reports whether a file that requires the extension can be played.
// The finer points of materials are understood by being ignored.
func supported(name string) bool {
	switch name {
	case "KHR_lights_punctual", "KHR_texture_transform", "KHR_mesh_quantization",
		"EXT_mesh_gpu_instancing", "EXT_texture_webp", "KHR_xmp_json_ld":
		return true
	}
	return strings.HasPrefix(name, "KHR_materials_")
}

func unsupported(name string) error {
	remedy := "export the file without it"
	switch name {
	case "KHR_draco_mesh_compression":
		remedy = "export the file with Draco compression off"
	case "EXT_meshopt_compression", "KHR_meshopt_compression":
		remedy = "export the file with meshopt compression off"
	case "KHR_texture_basisu", "EXT_texture_avif":
		remedy = "export the textures as PNG, JPEG or WebP"
	}
	return fmt.Errorf("it needs the extension %q, which is not supported; %s", name, remedy)
}

// extension decodes the named extension over the defaults in into, and reports
// whether it was there and well formed.
func extension[T any](all gltf.Extensions, name string, into *T) bool {
	value, found := all[name]
	if !found {
		return false
	}
	// The value is raw JSON unless some linked package has registered a type for it.
	text, err := json.Marshal(value)
	return err == nil && json.Unmarshal(text, into) == nil
}
