package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"lanternfall/internal/rules/sim"
)

func init() {
	register(command{name: "version", summary: "print the version of the game and of its rules", setup: plain(printVersion)})
}

func printVersion(env Env, _ []string) error {
	_, err := fmt.Fprintf(env.Stdout, "lanternfall %s (rules %d, %s, %s/%s)\n",
		env.version(), sim.RulesVersion, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// version falls back on what the go command knew of the checkout.
func (env Env) version() string {
	if env.Version != "" {
		return env.Version
	}
	if info, found := debug.ReadBuildInfo(); found && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
