package sound

import (
	"io"
	"sync/atomic"
	"syscall/js"
	"time"

	"lanternfall/internal/content/synth"
)

// webSpeaker queues short pieces with Web Audio. oto asks for more only when half of its
// buffer is left, so to outlast a slow frame it would have to be nearly half a second late.
type webSpeaker struct {
	context           js.Value
	suspended, closed atomic.Bool
}

func openSpeaker(samples io.Reader) (speaker, error) {
	w := &webSpeaker{context: js.Global().Get("AudioContext").New(map[string]any{"sampleRate": synth.SampleRate})}
	// Only a gesture may start the sound, at first and after a phone call.
	start := js.FuncOf(func(js.Value, []js.Value) any {
		defer func() { _ = recover() }()
		if !w.suspended.Load() && !w.running() {
			w.context.Call("resume")
		}
		return nil
	})
	for _, gesture := range []string{"touchend", "keyup", "mouseup"} {
		js.Global().Get("document").Call("addEventListener", gesture, start, true)
	}
	go w.play(samples)
	return w, nil
}

// runningState is compared as it is, since fetching a string from JavaScript is slow.
var runningState = js.ValueOf("running")

func (w *webSpeaker) running() bool { return w.context.Get("state").Equal(runningState) }

func (w *webSpeaker) play(samples io.Reader) {
	defer func() { _ = recover() }() // a browser's refusal arrives as a panic
	var table timetable
	piece := make([]byte, pieceLength*frameBytes)
	for ; !w.closed.Load(); time.Sleep(10 * time.Millisecond) {
		// The clock is read once, so that a machine too slow to mix still gets to draw.
		now := int(w.context.Get("currentTime").Float() * synth.SampleRate)
		for w.running() {
			start, due := table.next(now)
			if !due {
				break
			}
			if _, err := io.ReadFull(samples, piece); err != nil {
				return
			}
			w.queue(piece, start)
		}
	}
}

// queue plays interleaved samples from a frame of the context's clock.
func (w *webSpeaker) queue(piece []byte, start int) {
	const sampleBytes = frameBytes / 2
	buffer := w.context.Call("createBuffer", 2, pieceLength, synth.SampleRate)
	var side [pieceLength * sampleBytes]byte
	for channel := range 2 {
		for i := range pieceLength {
			*(*[sampleBytes]byte)(side[i*sampleBytes:]) = [sampleBytes]byte(piece[i*frameBytes+channel*sampleBytes:])
		}
		bytes := js.Global().Get("Uint8Array").New(len(side))
		js.CopyBytesToJS(bytes, side[:])
		buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(bytes.Get("buffer")), channel)
	}
	source := w.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", w.context.Get("destination"))
	source.Call("start", float64(start)/synth.SampleRate)
}

func (w *webSpeaker) Suspend() error {
	w.suspended.Store(true)
	w.context.Call("suspend")
	return nil
}

func (w *webSpeaker) Resume() error {
	w.suspended.Store(false)
	w.context.Call("resume")
	return nil
}

func (w *webSpeaker) Close() error {
	w.closed.Store(true)
	return w.Suspend()
}
