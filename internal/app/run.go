package app

import "lanternfall/internal/shell/desktop"

// Run plays in a window until the player leaves, or SIGINT, SIGTERM or SIGHUP
// arrives. Either way it saves and writes the recording.
func Run(options Options) error {
	return desktop.Run(func() (*App, error) { return New(options) }, func(a *App) {
		SetUpEngine()
		a.OwnWindow()
	})
}
