package cli

import (
	"path/filepath"
	"strings"

	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/level"
)

// openLevel loads a LEVEL argument and prints its warnings.
func (env Env) openLevel(name string) (*level.Level, error) {
	lvl, err := openNamed(name)
	if err != nil {
		return nil, err
	}
	for _, warning := range check.Warnings(lvl) {
		env.warnf("%s: %v", name, warning)
	}
	return lvl, nil
}

// openScript loads a SCRIPT argument, where "-" is standard input, and warns
// if it was recorded in another level or under other rules.
func (env Env) openScript(name string, lvl *level.Level) (script *replay.Script, err error) {
	if name == "-" {
		script, err = replay.Read("standard input", env.Stdin)
	} else {
		script, err = replay.Load(name)
	}
	if err != nil {
		return nil, err
	}
	for _, mismatch := range script.Mismatches(lvl) {
		env.warnf("%s", mismatch)
	}
	return script, nil
}

func isLevel(name string) bool {
	_, builtIn := levelfile.BuiltIn(name)
	extension := strings.ToLower(filepath.Ext(name))
	return builtIn || extension == ".glb" || extension == ".gltf"
}
