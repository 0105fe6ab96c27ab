package plan

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/gltfio"
	"lanternfall/level"
)

// A file's scene holds its plan's code, and a seal: the checksum of the file as the game wrote it.
const (
	planProperty, sealProperty = "lanternfall_plan", "lanternfall_seal"
	blankSeal                  = "00000000"
)

// ErrNotBuilt is the error for a level that holds no plan.
var ErrNotBuilt = errors.New("it was not made in the builder, so it can be changed only in a program such as Blender")

// File returns the level as an ordinary .glb. The same plan gives the same bytes.
func (p Plan) File() ([]byte, error) {
	scene, err := p.scene()
	if err != nil {
		return nil, err
	}
	scene.Props[planProperty] = Shared{Plan: p}.Code()
	return sealed(scene)
}

// Level returns the level, ready to play. It has no warnings, whose remedies are for Blender; see [Part.Advice].
func (p Plan) Level() (*level.Level, error) {
	file, err := p.File()
	if err != nil {
		return nil, err
	}
	lvl, err := level.Parse(cmp.Or(p.Title, "Untitled")+".glb", file)
	if err == nil {
		lvl.Warnings = nil
	}
	return lvl, err
}

// FromFile returns the plan in a .glb, and whether another program has written the file since, with changes that the plan lacks.
func FromFile(name string, data []byte) (p Plan, changed bool, err error) {
	file, err := gltfio.Parse(name, data)
	if err != nil {
		return Plan{}, false, err
	}
	code, built := file.Properties[planProperty].(string)
	if !built {
		return Plan{}, false, fmt.Errorf("%s: %w", name, ErrNotBuilt)
	}
	shared, err := Read(code)
	if err != nil {
		return Plan{}, false, fmt.Errorf("%s: %w", name, err)
	}
	return shared.Plan, !Untouched(data), nil
}

func sealed(scene glb.Scene) ([]byte, error) {
	scene.Props[sealProperty] = blankSeal
	file, err := scene.Encode()
	if err == nil {
		copy(sealIn(file), fmt.Sprintf("%08x", crc32.ChecksumIEEE(file)))
	}
	return file, err
}

// Untouched reports whether a file is, byte for byte, one that the game wrote.
func Untouched(file []byte) bool {
	file = bytes.Clone(file)
	place := sealIn(file)
	seal := string(place)
	copy(place, blankSeal)
	return seal == fmt.Sprintf("%08x", crc32.ChecksumIEEE(file))
}

// sealIn returns the bytes of a file that are its seal. No text in it can pass for the key, since JSON escapes quotes.
func sealIn(file []byte) []byte {
	_, after, _ := bytes.Cut(file, []byte(`"`+sealProperty+`":"`))
	return after[:min(len(after), len(blankSeal))]
}
