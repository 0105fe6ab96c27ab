package typeset

import (
	"errors"
	"sync"
	"time"

	"lanternfall/internal/content/fonts"
)

// Download fetches one of the web build's files. The program must set it.
var Download = func(string) ([]byte, error) { return nil, errors.ErrUnsupported }

type download struct {
	pixels fonts.Pixels
	failed bool
}

var (
	downloading sync.Mutex
	downloads   map[string]*download
)

// pixelsNamed starts a pixel font's download when it is first asked for.
func pixelsNamed(name string) (pixels fonts.Pixels, coming bool) {
	downloading.Lock()
	defer downloading.Unlock()
	d := remember(&downloads, name, func() *download {
		d := &download{}
		go d.keepTrying(name)
		return d
	})
	return d.pixels, d.pixels == nil && !d.failed
}

func (d *download) keepTrying(name string) {
	for pause := time.Second; ; pause = min(2*pause, time.Minute) {
		var pixels fonts.Pixels
		file, err := Download(name)
		if err == nil {
			pixels, err = fonts.Unpack(file)
		}
		downloading.Lock()
		d.pixels, d.failed = pixels, err != nil
		downloading.Unlock()
		if fontsArrived.Add(1); err == nil {
			return
		}
		time.Sleep(pause)
	}
}
