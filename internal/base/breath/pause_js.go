package breath

import "syscall/js"

// pause waits for the page's own timer. A sleep could be over before Go had found nothing else to do, and the browser would get no turn.
func pause() {
	woken := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(woken)
		return nil
	})
	defer wake.Release()
	js.Global().Call("setTimeout", wake, 0)
	<-woken
}
