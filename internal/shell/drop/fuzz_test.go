package drop

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// FuzzRead holds that any two files give something to open, or a reason why not.
func FuzzRead(f *testing.F) {
	const level = `{"asset":{"version":"2.0"},"nodes":[{"name":"Spawn"}]}`
	f.Add("a.gltf", []byte(level), "run.txt", []byte("60 move=0,-1"))
	f.Add("house/a.gltf", []byte(level), "house/pack.json", []byte(`{"levels":["a"]}`))
	f.Add("a.zip", []byte("PK"), "a.blend", []byte("BLENDER"))
	f.Fuzz(func(t *testing.T, name string, data []byte, otherName string, otherData []byte) {
		if !fs.ValidPath(name) || !fs.ValidPath(otherName) || strings.HasPrefix(name, ".") || strings.HasPrefix(otherName, ".") {
			return
		}
		if d, err := Read(fstest.MapFS{name: {Data: data}, otherName: {Data: otherData}}); err == nil && d.Name == "" && d.Script == nil {
			t.Error("it gives nothing, and no reason")
		}
	})
}
