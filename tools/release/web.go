package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/content/fonts"
)

const (
	webFolder = "build/web"
	// assetsFolder holds the levels, the models and the program with the builder, which the page fetches when they are needed.
	assetsFolder = "assets/"
	// downloadLimit is in bytes, for all that the first screen needs, with gzip at its usual level.
	downloadLimit = 8_000_000
)

func webCommand(args []string) error {
	flags := flag.NewFlagSet("web", flag.ExitOnError)
	dir := flags.String("o", webFolder, "the folder to write")
	_ = flags.Parse(args) // it exits on an error

	files, err := webFiles()
	if err != nil {
		return err
	}
	for _, f := range files {
		if err := writeFile(filepath.Join(*dir, f.name), f.data); err != nil {
			return err
		}
	}
	size := downloadSize(files)
	fmt.Printf("%s: the first screen needs %.2f MB with gzip\n", *dir, float64(size)/1e6)
	if size > downloadLimit {
		return fmt.Errorf("the download is %d bytes over its limit of %d MB", size-downloadLimit, downloadLimit/1_000_000)
	}
	return nil
}

// webFiles returns the static site. It refers to itself only by relative names.
func webFiles() ([]file, error) {
	webTarget, err := newTarget("js", "wasm")
	if err != nil {
		return nil, err
	}
	program, err := webTarget.compile("./web", "fetchlevels", "nobuilder")
	if err != nil {
		return nil, err
	}
	withBuilder, err := webTarget.compile("./web", "fetchlevels")
	if err != nil {
		return nil, err
	}
	goroot, err := output(webTarget.env(), "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// wasm_exec.js works only with programs from its own toolchain.
	files, err := readFiles(filepath.Join(goroot, "lib/wasm/wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	legal, err := licenceFiles(webTarget, "./web")
	if err != nil {
		return nil, err
	}
	files = append(files, file{name: "lanternfall.wasm", data: program}, file{name: "icon.png", data: assets.Icon()})
	var models bytes.Buffer
	packer := zip.NewWriter(&models)
	if err := errors.Join(packer.AddFS(os.DirFS("assets/models")), packer.Close()); err != nil {
		return nil, err
	}
	files = append(files, file{name: assetsFolder + "models.zip", data: models.Bytes()}, file{name: assetsFolder + "builder.wasm", data: withBuilder})
	for _, name := range []string{fonts.Japanese, fonts.Chinese} {
		files = append(files, file{name: assetsFolder + name, data: fonts.BuiltIn(name).Pack()})
	}
	for _, name := range assets.Levels() {
		data, _ := assets.Level(name)
		files = append(files, file{name: assetsFolder + name + ".glb", data: data})
	}
	catalogues, err := catalogueFiles()
	if err != nil {
		return nil, err
	}
	files = append(files, catalogues...)
	icons, err := readFiles("assets/icons/icon-large.png", "assets/icons/icon-maskable.png")
	if err != nil {
		return nil, err
	}
	for _, icon := range icons {
		files = append(files, file{name: assetsFolder + icon.name, data: icon.data})
	}
	return withPage(os.DirFS("web/page"), append(files, legal...), webTarget.vectors != nil)
}

func downloadSize(files []file) int {
	size := 0
	for _, f := range files {
		if !strings.HasPrefix(f.name, assetsFolder) {
			size += len(gzipped(f.data))
		}
	}
	return size
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer cannot fail
	writer.Close()
	return packed.Bytes()
}

// file is one file of a site or an archive.
type file struct {
	name       string
	data       []byte
	executable bool
}

func readFiles(paths ...string) ([]file, error) {
	var files []file
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: filepath.Base(path), data: data})
	}
	return files, nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
