//go:build js

package main

import "lanternfall/internal/shell/ui/typeset"

func init() {
	typeset.Download = func(name string) ([]byte, error) { return await(page.Call("asset", name)) }
}
