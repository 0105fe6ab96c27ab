//go:build !js

package cli

import "lanternfall/game"

func init() {
	register(command{
		name: "build", usage: "[LEVEL]", summary: "open the level builder, on a .glb that it saved, a link, a code or a sample", most: 1,
		setup: plain(alerting(func(env Env, args []string) error {
			options := game.Options{Build: true}
			if len(args) > 0 {
				options.Level = args[0]
			}
			return runGame(env, options)
		})),
	})
}
