//go:build e2e

package main

import (
	"syscall/js"
	"time"
)

// processorTime is what Node.js has used so far.
func processorTime() time.Duration {
	used := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(used.Get("user").Float()+used.Get("system").Float()) * time.Microsecond
}
