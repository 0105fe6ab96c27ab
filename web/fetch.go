//go:build js

package main

import (
	"errors"
	"syscall/js"

	"lanternfall/internal/shell/words"
)

// fetchLevel has the page download a built-in level.
func fetchLevel(name string) ([]byte, error) {
	data, err := await(page.Call("asset", name+".glb"))
	if err != nil {
		return nil, words.Errorf("%s could not be downloaded (%w). Check your connection and choose it again.", name, err)
	}
	return data, nil
}

// await waits for a promise of bytes.
func await(promise js.Value) (data []byte, err error) {
	ended := make(chan struct{})
	arrived := handler(func(args []js.Value) {
		data = make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		close(ended)
	})
	failed := handler(func(args []js.Value) {
		err = errors.New(args[0].Get("message").String())
		close(ended)
	})
	defer arrived.Release()
	defer failed.Release()
	promise.Call("then", arrived, failed)
	<-ended
	return data, err
}
