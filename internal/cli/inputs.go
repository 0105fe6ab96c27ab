package cli

import (
	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/pack"
	"lanternfall/internal/rules/plan"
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
	return builtIn || pack.IsLevel(name)
}

// openNamed loads whatever a LEVEL may be: a built-in level, a file, or one of the builder's links, codes or samples.
func openNamed(name string) (*level.Level, error) {
	if shared, built, err := plan.Named(name); err != nil {
		return nil, err
	} else if built {
		return shared.Level()
	}
	return levelfile.Open(name)
}
