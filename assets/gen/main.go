// Command gen writes the game's models, levels and icon into the current
// folder. Run it with go generate ./assets.
//
// Given names, it writes only those assets. From the assets folder:
//
//	go run ./gen meadow hero
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lanternfall/assets/gen/internal/cast"
	"lanternfall/assets/gen/internal/levels"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("gen: ")
	if _, err := os.Stat("assets.go"); err != nil {
		log.Fatal("run this in the assets folder, or with go generate ./assets")
	}
	files, err := build(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	for file, content := range files {
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// build returns the named assets, or all of them, by path.
func build(names []string) (map[string][]byte, error) {
	wanted := func(file string) bool { return len(names) == 0 || slices.Contains(names, nameOf(file)) }
	files, err := cast.Files()
	if err != nil {
		return nil, err
	}
	for _, plan := range levels.All() {
		file := "levels/" + plan.Name + ".glb"
		if files[file] = nil; wanted(file) {
			built, err := plan.Build()
			if err != nil {
				return nil, err
			}
			files[file] = built.File
		}
	}
	var known []string
	for file := range files {
		known = append(known, nameOf(file))
	}
	slices.Sort(known)
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("no asset is called %q; there are %s", name, strings.Join(known, ", "))
		}
	}
	maps.DeleteFunc(files, func(file string, _ []byte) bool { return !wanted(file) })
	return files, nil
}

func nameOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
