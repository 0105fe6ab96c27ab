package parts

import (
	"bytes"
	"errors"
	"sync"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets"
)

// Atlas returns the PNG that every part shows, which must not be changed. It is
// taken from a built-in level, since painting it would stop a browser for seconds.
var Atlas = sync.OnceValues(func() ([]byte, error) {
	for _, name := range assets.Levels() {
		var doc gltf.Document
		if file, embedded := assets.Level(name); embedded && gltf.NewDecoder(bytes.NewReader(file)).Decode(&doc) == nil && len(doc.Images) > 0 {
			png, err := modeler.ReadBufferView(&doc, doc.BufferViews[*doc.Images[0].BufferView])
			return bytes.Clone(png), err
		}
	}
	return nil, errors.New("this build holds no level to take the parts' picture from")
})
