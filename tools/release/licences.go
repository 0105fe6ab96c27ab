package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licenceFiles returns our licence and those of everything linked into a package.
func licenceFiles(t target, pkg string) ([]file, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`
	listing, err := output(t.env(), "go", "list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	// The web build has the pixel font as files, and not as a package.
	pixelFont, err := output(nil, "go", "list", "-f", format, "github.com/hajimehoshi/bitmapfont/v4")
	if err != nil {
		return nil, err
	}
	notices, err := collectLicences(listing + "\n" + pixelFont)
	if err != nil {
		return nil, err
	}
	terms, err := openFontLicence()
	if err != nil {
		return nil, err
	}
	notices = fmt.Appendf(notices, "\n%s\nOFL-1.1, the licence of the fonts that bitmapfont marks so\n%[1]s\n\n%s", rule, terms)
	ours, err := os.ReadFile("LICENSE")
	return []file{{name: "LICENSE.txt", data: ours}, {name: "THIRD-PARTY-LICENSES.txt", data: notices}}, err
}

var rule = strings.Repeat("=", 78)

// openFontLicence returns the text that bitmapfont names but lacks. Another module has it, after the notice of a font of its own.
func openFontLicence() (string, error) {
	const title = "SIL OPEN FONT LICENSE Version 1.1"
	dir, err := output(nil, "go", "list", "-f", "{{.Dir}}", "github.com/go-text/typesetting/font")
	if err != nil {
		return "", err
	}
	path := filepath.Join(strings.TrimSpace(dir), "testdata", "OFL.txt")
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	_, terms, found := strings.Cut(string(text), title)
	if !found {
		return "", fmt.Errorf("%s no longer holds the Open Font License", path)
	}
	return title + terms, nil
}

// collectLicences takes lines of "module|its folder|a package's folder". A
// package may bundle others' work, so every folder up to the module's is searched.
func collectLicences(listing string) ([]byte, error) {
	paths := map[string][]string{}
	for line := range strings.Lines(listing) {
		parts := strings.Split(strings.TrimSpace(line), "|")
		if len(parts) != 3 {
			continue
		}
		module, root := parts[0], parts[1]
		for dir := parts[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
			paths[module] = append(paths[module], licencesIn(dir)...)
		}
	}
	text := []byte("Lanternfall includes the following software, under these terms.\n")
	for _, module := range slices.Sorted(maps.Keys(paths)) {
		if len(paths[module]) == 0 {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
		}
		heading := module
		if strings.HasPrefix(module, "golang.org/x/text ") {
			// Some systems install Go without its licence file, and this is the same one.
			heading += "\nand the Go runtime, its standard library and wasm_exec.js"
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n", rule, heading)
		slices.Sort(paths[module])
		for _, path := range slices.Compact(paths[module]) {
			terms, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n", terms)
		}
	}
	return text, nil
}

func licencesIn(dir string) []string {
	var paths []string
	entries, _ := os.ReadDir(dir) // a module with no licence is reported by the caller
	for _, entry := range entries {
		name := strings.ToUpper(entry.Name())
		for _, prefix := range []string{"LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE", "PATENTS", "OFL"} {
			if strings.HasPrefix(name, prefix) && !entry.IsDir() && !strings.HasSuffix(name, ".GO") {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	if filepath.Base(dir) == "gofont" {
		paths = append(paths, filepath.Join(dir, "ttfs", "README")) // the Go fonts' own terms
	}
	if filepath.Base(filepath.Dir(dir)) == "bitmapfont" {
		paths = append(paths, filepath.Join(dir, "README.md")) // the terms of the fonts that it is made from
	}
	return paths
}
