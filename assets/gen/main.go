// Command gen writes the game's models, levels and icon into the current
// folder. Run it with go generate ./assets.
package main

import (
	"log"
	"os"
	"path/filepath"

	"lanternfall/assets/gen/internal/cast"
)

func main() {
	log.SetFlags(0)
	files, err := cast.Files()
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
