package level

import (
	"io/fs"

	"lanternfall/internal/content/gltfio"
)

// Load reads the .glb or .gltf at a path. Its side files must be in the same
// folder or below. An error names the file, the cause and the remedy.
func Load(path string) (*Level, error) { return build(gltfio.Open(path)) }

// LoadFS is Load from a file system.
func LoadFS(files fs.FS, name string) (*Level, error) { return build(gltfio.OpenFS(files, name)) }

// Parse reads a level that needs no side files from memory. The name is used
// in errors, and as the title if the level has none. The Level keeps data.
func Parse(name string, data []byte) (*Level, error) { return build(gltfio.Parse(name, data)) }

// builder gathers a Level from a file.
type builder struct {
	*Level
	objects   []object // by node; those outside the scene are blank
	inScene   []*object
	actions   []*gltfio.Action // by node
	forms     []*form          // by mesh, found on first use
	prisms    []*object        // those that collide as the box or prism that they look like
	groups    map[string]bool  // those that have an enemy
	nameWords map[string]bool  // the first word of every name, found on first use
	ownModels int              // speakers that have one
	refusal   *Error

	signalled    bool           // see usesSignals
	groupSenders map[string]int // by group
	whens        map[wording]When
	wordings     []stated // by When, from 1
}

func build(file *gltfio.File, err error) (*Level, error) {
	if err == nil {
		err = file.FreezeSkins()
	}
	if err != nil {
		return nil, err
	}
	b := &builder{Level: &Level{file: file}, forms: make([]*form, len(file.Meshes)), groups: map[string]bool{}}
	b.signalled, b.groupSenders, b.whens = b.usesSignals(), map[string]int{}, map[wording]When{}
	for _, warning := range file.Warnings {
		b.warn(Warning{Object: warning.Object, Problem: warning.Problem, Remedy: warning.Remedy})
	}
	b.startActions()
	b.readScene()
	b.classify()
	b.readMotions()
	b.readWhens()
	if b.checkLimits(); b.refusal == nil {
		b.readObjects()
	}
	if b.refusal != nil {
		b.refusal.Warnings = b.Warnings
		return nil, b.refusal
	}
	b.Hash = b.hash()
	return b.Level, nil
}

func (b *builder) readObjects() {
	b.readyTerrain()
	for _, o := range b.inScene {
		if o.kind != "" && !o.taken {
			o.kind.rules().read(b, o)
			b.listen(o)
		}
		b.readLamp(o)
		b.readTake(o)
		b.reportName(o)
	}
	b.wire()
	b.linkSpeakers()
	for _, o := range b.inScene {
		o.reportUnread()
		if check := o.kind.rules().check; check != nil && !o.taken && len(b.Warnings) < maxWarnings {
			check(b, o)
		}
	}
	b.checkSpawn()
	b.hollowOut()
}
