//go:build js && fetchlevels

package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"sync"

	"lanternfall/assets"
	"lanternfall/internal/shell/words"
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
			return nil, words.Errorf("The models could not be downloaded (%w). Check your connection and choose the level again.", err)
		}
		return models, nil
	}
}
