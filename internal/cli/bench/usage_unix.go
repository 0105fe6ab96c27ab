//go:build unix

package bench

import (
	"runtime"
	"syscall"
	"time"
)

func processUsage() usage {
	var r syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &r) != nil {
		return usage{}
	}
	unit := 1024.0
	if runtime.GOOS == "darwin" || runtime.GOOS == "ios" {
		unit = 1
	}
	return usage{cpu: time.Duration(r.Utime.Nano() + r.Stime.Nano()), peakBytes: float64(r.Maxrss) * unit}
}
