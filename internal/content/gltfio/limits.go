package gltfio

import (
	"errors"
	"fmt"
)

// The published limits of a level or model.
const (
	MaxBytes       = 64 << 20 // the file and its side files together
	MaxNodes       = 20_000
	MaxNesting     = 64
	MaxTriangles   = 500_000 // counting a mesh once for each object that uses it
	MaxTextureSize = 4096    // pixels a side
)

// Ceilings that no real export nears. They stop a small file from asking for
// gigabytes or minutes, by naming the same data over and over.
const (
	maxJSONContainers = 1_000_000
	maxJSONValues     = 5_000_000
	maxTexturePixels  = 16 * MaxTextureSize * MaxTextureSize
	maxKeyframes      = 2_000_000
	maxShapeKeys      = 16      // in effect at once on one mesh
	maxBindings       = 200_000 // the joints of all skins, and the skinned meshes' copies of them
	maxCutTriangles   = 100_000 // added at the edges of clamped textures
	maxWarnings       = 200
)

var (
	errTooLarge      = errors.New("it is over the limit of 64 MB with its side files; shrink the textures or simplify the meshes")
	errTooManyJoints = errors.New("the skins are over the limit of 200,000 joints in all; join the meshes")
)

func tooManyNodes(count int) error {
	return fmt.Errorf("it has %d nodes, over the limit of 20,000 nodes; join or delete objects", count)
}

// checkJSONSize bounds what decoding the text will allocate: three bytes of
// "{}," can become three hundred in memory.
func checkJSONSize(text []byte) error {
	containers, values, inString := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			containers++
		case c == ',':
			values++
		}
	}
	if containers > maxJSONContainers || values > maxJSONValues {
		return errors.New("its JSON is over the limit of a million objects or five million values; join objects, or drop animations and custom properties")
	}
	return nil
}
