package outfile

import (
	"compress/gzip"
	"encoding/json"
	"image/png"
	"io"
	"os"
	"strings"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/rules/replay"
)

// A Kind is a sort of output, told by what is in a file rather than by its name.
type Kind struct {
	name string
	is   func(io.Reader) bool
}

// The kinds of output.
var (
	Script = Kind{"a script", func(r io.Reader) bool {
		script, err := replay.Read("", r)
		return err == nil && (script.Ticks() > 0 || script.Rules != 0) // any notes can pass for comments
	}}
	Picture = Kind{"a PNG picture", func(r io.Reader) bool {
		_, err := png.DecodeConfig(r)
		return err == nil
	}}
	Built = Kind{"a .glb just as the game wrote it", func(r io.Reader) bool {
		data, err := io.ReadAll(io.LimitReader(r, gltfio.MaxBytes))
		return err == nil && isAsBuilt(data)
	}}
	Profile = Kind{"a CPU profile", func(r io.Reader) bool {
		unpacked, err := gzip.NewReader(r)
		if err != nil {
			return false
		}
		data, _ := io.ReadAll(io.LimitReader(unpacked, 64<<20))
		return strings.Contains(string(data), "\x32\x0bnanoseconds") // an entry in its table of strings
	}}
	StatusLog = Kind{"a log of the game's status", func(r io.Reader) bool {
		var first struct{ Screen *string }
		return json.NewDecoder(r).Decode(&first) == nil && first.Screen != nil
	}}
)

func (k Kind) matches(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return k.is(file)
}
