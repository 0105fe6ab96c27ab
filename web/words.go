//go:build js && fetchlevels

package main

import "lanternfall/internal/shell/words"

func init() {
	words.File = func(tag string) ([]byte, error) { return await(page.Call("asset", tag+".po")) }
}
