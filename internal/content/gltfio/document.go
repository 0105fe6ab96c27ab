package gltfio

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/base/textfile"
)

// decodeDocument parses the JSON and loads the buffers. The library's own
// decoder is passed over because it allocates whatever length a file claims.
func decodeDocument(data []byte, sides *sideFiles) (*gltf.Document, error) {
	doc, chunk, err := decodeJSON(data)
	if err != nil {
		return nil, err
	}
	for i := range doc.Buffers {
		buffer, err := entry(doc.Buffers, i, "buffer")
		if err != nil {
			return nil, err
		}
		if buffer.URI == "" {
			buffer.Data = chunk
		} else if buffer.Data, err = sides.read(buffer.URI); err != nil {
			return nil, bufferError(buffer.URI, err)
		}
		if len(buffer.Data) < buffer.ByteLength {
			return nil, fmt.Errorf("%s is cut short, with %d of its %d bytes; export or copy it again",
				label("buffer", shortURI(buffer.URI), i), len(buffer.Data), buffer.ByteLength)
		}
		buffer.URI = "" // a data URI is as large as the data
	}
	return doc, nil
}

func bufferError(uri string, err error) error {
	if errors.Is(err, errTooLarge) {
		return err
	}
	return fmt.Errorf("its data file %q %w; keep it beside the .gltf, or export one .glb", shortURI(uri), err)
}

// harmlessJSON is so few bytes that they can be decoded before they are checked.
const harmlessJSON = 1 << 19

// decodeJSON returns the document without buffers, and a .glb's binary chunk.
func decodeJSON(data []byte) (doc *gltf.Document, chunk []byte, err error) {
	if len(data) > MaxBytes {
		return nil, nil, errTooLarge
	}
	text, chunk, err := splitContainer(data)
	if err != nil {
		return nil, nil, err
	}
	if len(text) > harmlessJSON {
		if err := cmp.Or(checkOutline(text), checkJSONSize(text)); err != nil {
			return nil, nil, err
		}
	}
	doc = new(gltf.Document)
	type plain gltf.Document // whose own method would read it all twice more, only to look for the asset
	if err := json.Unmarshal(text, (*plain)(doc)); err != nil {
		return nil, nil, cmp.Or(checkOutline(text), jsonError(text, err))
	}
	return doc, chunk, checkKind(doc.Asset.Version, len(doc.Nodes), doc.ExtensionsRequired)
}

// splitContainer tells a .glb from a .gltf by content, since names can lie.
func splitContainer(data []byte) (text, chunk []byte, err error) {
	switch {
	case len(data) == 0:
		return nil, nil, errors.New("the file is empty; export it again")
	case bytes.HasPrefix(data, []byte("glTF")):
		return splitGLB(data)
	case bytes.HasPrefix(data, []byte("BLENDER")):
		return nil, nil, errors.New("this is Blender's own file, not glTF; in Blender choose File > Export > glTF 2.0")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return nil, nil, errors.New("this is a Git LFS pointer, not glTF; run git lfs pull")
	}
	decoded, err := textfile.Decode(data)
	if err != nil || !strings.HasPrefix(strings.TrimSpace(decoded), "{") {
		return nil, nil, errors.New("this is not a glTF file; export the scene as glTF 2.0 (.glb or .gltf)")
	}
	return []byte(decoded), nil, nil
}

func splitGLB(data []byte) (text, chunk []byte, err error) {
	const headerSize, chunkHeaderSize = 12, 8
	if len(data) < headerSize {
		return nil, nil, errors.New("the file is cut short in its header; export or copy it again")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, wrongVersion(fmt.Sprint(version))
	}
	length := uint64(binary.LittleEndian.Uint32(data[8:]))
	if length > uint64(len(data)) {
		return nil, nil, fmt.Errorf("the file is cut short, with %d of its %d bytes; export or copy it again", len(data), length)
	}
	for rest := data[headerSize:max(length, headerSize)]; len(rest) >= chunkHeaderSize; {
		size, kind := uint64(binary.LittleEndian.Uint32(rest)), string(rest[4:8])
		rest = rest[chunkHeaderSize:]
		if size > uint64(len(rest)) {
			return nil, nil, damaged("a chunk runs past the end")
		}
		if kind == "JSON" && text == nil {
			text = rest[:size]
		} else if kind == "BIN\x00" && chunk == nil {
			chunk = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, damaged("the JSON chunk is missing")
	}
	return bytes.TrimRight(bytes.TrimPrefix(text, []byte("\ufeff")), "\x00"), chunk, nil
}

// checkOutline refuses what it can from a pass that allocates nothing per node.
func checkOutline(text []byte) error {
	var outline struct {
		Asset              struct{ Version string }
		Nodes              []struct{}
		ExtensionsRequired [64]string
	}
	err := json.Unmarshal(text, &outline)
	// The version comes first, because glTF 1 has another shape altogether.
	if version := outline.Asset.Version; err != nil && (version == "" || strings.HasPrefix(version, "2")) {
		return jsonError(text, err)
	}
	return checkKind(outline.Asset.Version, len(outline.Nodes), outline.ExtensionsRequired[:])
}

func checkKind(version string, nodes int, required []string) error {
	switch {
	case version == "":
		return errors.New("this is JSON but not glTF, as it has no asset version; export the scene as glTF 2.0")
	case !strings.HasPrefix(version, "2"):
		return wrongVersion(version)
	case nodes > MaxNodes:
		return tooManyNodes(nodes)
	}
	for _, name := range required {
		if name != "" && !supported(name) {
			return unsupported(name)
		}
	}
	return nil
}

func wrongVersion(version string) error {
	return fmt.Errorf("glTF version %q is not supported; export the scene as glTF 2.0", version)
}

func jsonError(text []byte, err error) error {
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		return fmt.Errorf("line %d: the JSON is broken (%w); correct it, or export the file again", textfile.LineAt(string(text), syntax.Offset), err)
	}
	var mistyped *json.UnmarshalTypeError
	if errors.As(err, &mistyped) {
		return damaged("the field %q cannot hold the JSON %s found there", mistyped.Field, mistyped.Value)
	}
	return damaged("%q", strings.TrimPrefix(err.Error(), "gltf: "))
}
