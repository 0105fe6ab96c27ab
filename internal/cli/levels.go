package cli

import (
	"fmt"

	"lanternfall/assets"
)

func init() {
	register(command{name: "levels", summary: "list the built-in levels", setup: plain(listLevels)})
}

func listLevels(env Env, _ []string) error {
	for _, name := range assets.Levels() {
		if _, err := fmt.Fprintln(env.Stdout, name); err != nil {
			return err
		}
	}
	return nil
}
