// Words collects all that a player reads into the translators' template, and brings
// each language's catalogue into line with it. Run it from the repository's root:
//
//	go run ./tools/words
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"lanternfall/internal/shell/words"
)

const folder = "internal/shell/words/languages"

func main() {
	log.SetFlags(0)
	messages, err := collect(".")
	if err != nil {
		log.Fatal(err)
	}
	save("messages.pot", template(messages))
	for _, language := range words.Translations[1:] {
		name := language.Tag + ".po"
		old, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			log.Fatal(err)
		}
		merged, missing, err := merge(old, messages)
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		save(name, merged)
		fmt.Printf("%s: %d of %d texts have no translation\n", name, len(missing), len(messages))
	}
}

func save(name, text string) {
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}
