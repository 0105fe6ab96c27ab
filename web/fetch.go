//go:build js

package main

import (
	"fmt"
	"syscall/js"
)

// fetchLevel has the page download a built-in level, and waits for it.
func fetchLevel(name string) (data []byte, err error) {
	ended := make(chan struct{})
	arrived := handler(func(args []js.Value) {
		data = make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		close(ended)
	})
	failed := handler(func(args []js.Value) {
		err = fmt.Errorf("%s could not be downloaded (%s); check your connection and choose it again", name, args[0].Get("message").String())
		close(ended)
	})
	defer arrived.Release()
	defer failed.Release()
	page.Call("level", name).Call("then", arrived, failed)
	<-ended
	return data, err
}
