package loading

import (
	"runtime"
	"testing"

	"lanternfall/assets"
)

// BenchmarkStart makes each level of the campaign ready, and reports the heap that it then holds.
func BenchmarkStart(b *testing.B) {
	for _, name := range assets.Campaign() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var result Result
			for b.Loop() {
				if result = new(Loader).Open(Named(name)); result.Err != nil {
					b.Fatal(result.Err)
				}
			}
			with := liveHeap()
			runtime.KeepAlive(result)
			b.ReportMetric(with-liveHeap(), "MB-held")
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // frees what the first one's cleanups let go
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
