//go:build !js

package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/outfile"
)

func init() {
	register(command{
		name: "kit", usage: "[-land NAME] DIR", summary: "write the built-in parts into a folder, one .glb each, for use in Blender", least: 1, most: 1,
		setup: func(flags *flag.FlagSet) action {
			var lands []string
			for _, land := range plan.Lands {
				lands = append(lands, strings.ToLower(land.Label))
			}
			land := flags.String("land", lands[0], "colour the parts as the land `NAME`: "+strings.Join(lands, ", "))
			return func(env Env, args []string) error {
				i := slices.Index(lands, strings.ToLower(*land))
				if i < 0 {
					return usagef("there is no land %q; choose one of %s", *land, strings.Join(lands, ", "))
				}
				return writeKit(env, args[0], plan.Lands[i].Value)
			}
		},
	})
}

// writeKit writes nothing unless it can write everything. It replaces only files that it wrote and that nobody has changed.
func writeKit(env Env, folder string, palette *kit.Palette) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return fmt.Errorf("the kit's folder cannot be made: %w", err)
	}
	var files []outfile.File
	var contents [][]byte
	for _, kind := range parts.All() {
		name, data, err := plan.KitFile(kind, palette)
		if err != nil {
			return err
		}
		files, contents = append(files, outfile.File{Path: filepath.Join(folder, name), Kind: outfile.Built}), append(contents, data)
		if err := files[len(files)-1].Check(); err != nil {
			return err
		}
	}
	for i, file := range files {
		if err := file.Write(contents[i]); err != nil {
			return err
		}
	}
	env.sayf("wrote %d parts into %s", len(files), folder)
	return nil
}
