package game

import "runtime"

// In a browser Ebitengine runs each frame on a new goroutine, whose stack would be moved three times
// as it grew. Go starts a stack at the mean size of those in use, so one deep sleeper spares every frame that.
func init() {
	go func() {
		var ballast [120 << 10]byte
		<-make(chan struct{})
		runtime.KeepAlive(&ballast)
	}()
}
