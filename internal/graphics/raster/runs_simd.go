//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import (
	"math/bits"
	"simd/archsimd"
	"unsafe"
)

// runs says where each row of a band passes from one owner to the next. Knowing that
// in advance, the processor can ready one triangle while it finishes another.
type runs struct {
	ends  []uint32      // the column after each run, row by row; a row's last is at its end or beyond
	first [bandRows]int // of each row's
}

// sweep is how many pixels are compared with their neighbours at once.
const sweep = 32

var sweepBits = func() (all [sweep / quad]words) {
	for i := range all {
		all[i] = archsimd.LoadUint32x4([]uint32{1, 2, 4, 8}).ShiftAllLeft(uint64(quad * i))
	}
	return all
}()

// changes has the bit of each pixel, in one quad of a sweep, that has another owner than the next.
func (u unchecked) changes(i int) words {
	return sweepBits[i].AndNot(u.words(quad * i).Equal(*u.words(quad*i + 1)).ToInt32x4().ToBits())
}

// markOwners finds the band's runs, and marks the owner of each.
func (w *worker) markOwners() {
	if !useVectors {
		markPortable(w.owners[:w.rows*w.stride], w.owning)
		return
	}
	r := &w.room.runs
	r.ends = resized(r.ends, w.rows*(w.stride+spareOwners))
	marks, ends, count, width := unsafe.Pointer(&w.owning[0]), uncheck(r.ends), 0, w.stride-lanes
	for row := range w.rows {
		owners := uncheck(w.owners).from(row * w.stride)
		r.first[row], w.owning[owners.word(0)] = count, true
		for column := 0; column < width; column += sweep {
			at := owners.from(column)
			halves := at.changes(0).Or(at.changes(1)).Or(at.changes(2).Or(at.changes(3))).
				Or(at.changes(4).Or(at.changes(5)).Or(at.changes(6).Or(at.changes(7)))).ReshapeToUint64s()
			left := halves.GetElem(0) | halves.GetElem(1)
			left = (left | left>>sweep) & (1<<sweep - 1)
			// How many there are is a toss-up, so they are noted four at a time. Any too many are written over.
			note := func(to unchecked) {
				end := column + 1 + bits.TrailingZeros64(left|1<<sweep)
				*(*uint32)(to.first), *(*bool)(unsafe.Add(marks, owners.word(end))) = uint32(end), true
				left &= left - 1
			}
			to := ends.from(count)
			for count += bits.OnesCount64(left); ; to = to.from(4) {
				note(to)
				note(to.from(1))
				note(to.from(2))
				if note(to.from(3)); left == 0 {
					break
				}
			}
		}
		r.ends[count] = uint32(width)
		count++
	}
}
