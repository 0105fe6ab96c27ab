package builder

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"lanternfall/internal/base/breath"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/handover"
	"lanternfall/internal/shell/outfile"
	"lanternfall/internal/shell/words"
)

// OpenNamed opens what the command line names: a sample, a link or a code, a .glb that the builder saved, or one that is yet to be.
func (b *Builder) OpenNamed(name string) error {
	if shared, built, err := plan.Named(name); err != nil {
		return err
	} else if built {
		return b.Open(shared)
	}
	if _, builtIn := levelfile.BuiltIn(name); builtIn {
		return words.Errorf("%s: %w; the builder's samples are %s", name, plan.ErrNotBuilt, plan.SampleNames())
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	data, err := readLimited(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && !strings.EqualFold(filepath.Ext(name), ".glb"):
		return words.Errorf("%s: there is no such file or sample; give a .glb, a link, a code, or one of %s", name, plan.SampleNames())
	case err != nil && !missing:
		return err
	}
	// Edits that were made since the file was saved are in its draft.
	for _, draft := range b.Files.Drafts() {
		if draft.File == path && draft.Sum == crc32.ChecksumIEEE(data) {
			return b.open(draft)
		}
	}
	if data == nil {
		err = b.openNew()
		b.draft.File = path
		return err
	}
	return b.openFile(name, path, data)
}

func readLimited(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, words.Errorf("%s is not a file; give a .glb that the builder saved", name)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, gltfio.MaxBytes+1)) // gltfio names the limit
}

// openFile opens a .glb. Its path is "" if it is on no disk.
func (b *Builder) openFile(name, path string, data []byte) error {
	level, changed, err := plan.FromFile(name, data)
	if err == nil {
		err = b.Open(plan.Shared{Plan: level})
	}
	if err != nil {
		return err
	}
	if b.draft.File, b.draft.Sum = path, crc32.ChecksumIEEE(data); changed {
		b.draft.Sum = 0
		b.Menus.Report(words.T("This file was changed in another program"),
			words.T("The builder shows the level as it was last saved here, without those changes. The file itself is left as it is, and saving makes a new one."))
	}
	return nil
}

// TakesDrops reports whether a file that is dropped on the window is meant for the builder.
func (b *Builder) TakesDrops() bool { return b.Showing() || b.Menus.Top().Name == ShelfScreen }

// Drop opens the first of some dropped files: a .glb that the builder saved, or a text that holds a code.
func (b *Builder) Drop(files fs.FS) {
	b.inBackground(func() func() {
		entries, err := fs.ReadDir(files, ".")
		if err != nil || len(entries) == 0 {
			return func() { b.report(err) }
		}
		name, path := entries[0].Name(), ""
		if onDisk, ok := entries[0].(interface{ AbsPath() string }); ok {
			path = onDisk.AbsPath()
		}
		data, err := readLimited(files, name)
		return func() {
			if extension := strings.ToLower(filepath.Ext(name)); err != nil {
				b.report(err)
			} else if extension == ".glb" || extension == ".gltf" {
				b.report(b.openFile(name, path, data))
			} else {
				b.receive(string(data))
			}
		}
	})
}

// byDevice picks the advice that can be followed, since a finger cannot drop a file.
func (b *Builder) byDevice(usual, onTouch string) string {
	if b.onTouch() {
		return onTouch
	}
	return usual
}

// fileName is a title as a name that every system takes.
func fileName(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(append(words, "level"), "-")) // which also keeps it from being one of Windows's devices
	if len(words) > 0 && strings.EqualFold(words[len(words)-1], "level") {
		name = []rune(strings.Join(words, "-"))
	}
	return strings.ToLower(string(name[:min(len(name), 50)])) + ".glb"
}

func (b *Builder) saveFile() {
	level, draft := b.plan(), b.draft.Name
	b.inBackground(func() func() {
		var data []byte
		var err error
		breath.During(func() { data, err = level.File() })
		return func() {
			if err == nil && handover.Download(fileName(level.Title), data) {
				b.tell(b.byDevice(words.T("The file is in your downloads. Drop it on the builder to open it again."), words.T("The file is in your downloads.")))
				return
			}
			if err == nil && draft == b.draft.Name {
				err = b.writeFile(data)
			}
			if err != nil {
				b.refuse(err)
			}
		}
	})
}

// writeFile replaces only the very file that this level was last opened from or saved as, and otherwise finds a free name.
func (b *Builder) writeFile(data []byte) error {
	path := b.draft.File
	if path == "" {
		if b.Files.LevelsFolder() == "" {
			return words.Errorf("there is no folder for the player's files")
		}
		path = filepath.Join(b.Files.LevelsFolder(), fileName(b.plan().Title))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if old, err := readLimited(os.DirFS(filepath.Dir(path)), filepath.Base(path)); err != nil || path != b.draft.File || crc32.ChecksumIEEE(old) != b.draft.Sum {
		stem := strings.TrimSuffix(path, filepath.Ext(path))
		for n := 2; exists(path); n++ {
			path = fmt.Sprintf("%s-%d.glb", stem, n)
		}
	}
	if err := (outfile.File{Path: path, Kind: outfile.Built}).Write(data); err != nil {
		return err
	}
	b.draft.File, b.draft.Sum = path, crc32.ChecksumIEEE(data)
	b.save()
	b.tell(words.F("It is saved as %s", path))
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
