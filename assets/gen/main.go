// Command gen writes the game's models, levels and icon into the current
// folder. Run it with go generate ./assets.
//
// Given names, it writes only those assets. From the assets folder:
//
//	go run ./gen meadow hero
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"lanternfall/assets/gen/internal/cast"
	"lanternfall/assets/gen/internal/levels"
	"lanternfall/internal/content/atlas"
)

func main() {
	if err := generate(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

// generate writes the named assets, or all of them.
func generate(names []string) error {
	if _, err := os.Stat("assets.go"); err != nil {
		return errors.New("run this in the assets folder, or with go generate ./assets")
	}
	files, err := cast.Files()
	if err != nil {
		return err
	}
	// The builder reads it from a file, since painting it would stop a browser for seconds.
	if files["atlas.png"], err = atlas.PNG(); err != nil {
		return err
	}
	for _, plan := range levels.All() {
		level, err := plan.Build()
		if err != nil {
			return err
		}
		files["levels/"+plan.Name+".glb"] = level.File
	}
	unknown := slices.Clone(names)
	for file, content := range files {
		name := strings.TrimSuffix(path.Base(file), path.Ext(file))
		unknown = slices.DeleteFunc(unknown, func(other string) bool { return other == name })
		if len(names) == 0 || slices.Contains(names, name) {
			err = errors.Join(err, os.MkdirAll(path.Dir(file), 0o755), os.WriteFile(file, content, 0o644))
		}
	}
	if len(unknown) > 0 {
		return fmt.Errorf("no asset is called %q; the files are %s", unknown[0], slices.Sorted(maps.Keys(files)))
	}
	return err
}
