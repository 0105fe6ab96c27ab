//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/store"
)

func init() {
	register(command{
		name: "keys", usage: "[FILE]", most: 1, setup: plain(printKeys),
		summary: "print the key bindings in effect, or those that FILE gives",
	})
}

func printKeys(env Env, args []string) error {
	var bindings input.Bindings
	var warnings []string
	if len(args) == 0 {
		bindings, warnings = bindingsInEffect()
	} else {
		var err error
		if bindings, warnings, err = readBindings(args[0]); err != nil {
			return err
		}
	}
	for _, warning := range warnings {
		env.warnf("%s", warning)
	}
	_, err := fmt.Fprint(env.Stdout, bindings)
	return err
}

func bindingsInEffect() (input.Bindings, []string) {
	home, err := store.Home("")
	if err != nil {
		return input.DefaultBindings(), []string{err.Error()}
	}
	return store.PeekBindings(home)
}

func readBindings(path string) (input.Bindings, []string, error) {
	file, err := os.Open(path)
	if err != nil {
		return input.Bindings{}, nil, fmt.Errorf("%w; give the path of a keybindings.xml", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, input.MaxFileSize+1))
	if err != nil {
		return input.Bindings{}, nil, fmt.Errorf("%w; give the path of a keybindings.xml", err)
	}
	bindings, warnings, err := input.ParseBindings(data)
	if errors.Is(err, input.ErrNewer) {
		return input.Bindings{}, nil, fmt.Errorf("%s: %w; update the game to read it", path, err)
	} else if err != nil {
		return input.Bindings{}, nil, fmt.Errorf("%s: %w; mend the file, or delete it to get the defaults", path, err)
	}
	for i, warning := range warnings {
		warnings[i] = path + ": " + warning
	}
	return bindings, warnings, nil
}
