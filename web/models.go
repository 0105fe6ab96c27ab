//go:build js && fetchlevels

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"sync"

	"lanternfall/assets"
)

func init() {
	var (
		mu     sync.Mutex
		models *zip.Reader
	)
	assets.FetchModels = func() (fs.FS, error) {
		mu.Lock()
		defer mu.Unlock()
		if models != nil {
			return models, nil
		}
		data, err := await(page.Call("asset", "models.zip"))
		if err == nil {
			models, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
		}
		if err != nil {
			return nil, fmt.Errorf("the models could not be downloaded (%w); check your connection and choose the level again", err)
		}
		return models, nil
	}
}
