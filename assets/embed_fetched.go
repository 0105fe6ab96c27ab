//go:build fetchlevels

package assets

import (
	"embed"
	"io/fs"
	"strings"
)

// The web build fetches its levels and models when they are needed, so that its first screen comes sooner.
//
//go:embed runs/*.txt
var embedded embed.FS

// FetchModels gives the folder of models. The program must set it.
var FetchModels func() (fs.FS, error)

func read(name string) ([]byte, error) {
	model, isModel := strings.CutPrefix(name, "models/")
	if !isModel {
		return embedded.ReadFile(name)
	}
	models, err := FetchModels()
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(models, model)
}
