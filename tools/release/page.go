package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"strconv"
	"strings"

	"lanternfall/internal/shell/words"
)

// pageScripts are joined into page.js in this order, so that the page needs one request for them.
var pageScripts = []string{"words.js", "features.js", "downloads.js", "offline.js", "hands.js", "canvas.js", "page.js"}

// listing is what the page knows of a file, so that it can tell it from the same file of another build.
type listing struct {
	Size    int    `json:"size"`
	Hash    string `json:"hash"`
	Version string `json:"version"` // goes into its address
}

func list(f file) listing {
	hash := sha256.Sum256(f.data)
	return listing{Size: len(f.data), Hash: base64.StdEncoding.EncodeToString(hash[:]), Version: fmt.Sprintf("%.6x", hash)}
}

// withPage adds the page to the other files of a site. The page lists them all, and keeps all that it lists for offline play.
func withPage(source fs.FS, files []file, vectors bool) ([]file, error) {
	var failure error
	read := func(name string) file {
		data, err := fs.ReadFile(source, name)
		failure = errors.Join(failure, err)
		return file{name: name, data: data}
	}
	index, worker, script := read("index.html"), read("worker.js"), file{name: "page.js", data: []byte(`"use strict";` + "\n")}
	files = append(files, read("page.css"), read("manifest.json"))
	for _, name := range pageScripts {
		script.data = append(append(script.data, '\n'), read(name).data...)
	}
	sentences, err := pageWords(script.data, words.Catalogue)
	if err = errors.Join(failure, err); err != nil {
		return nil, err
	}

	listed := map[string]listing{}
	for _, f := range files {
		listed[f.name] = list(f)
	}
	translations := attribute(sentences)
	build := list(file{data: fmt.Append(nil, listed, list(index), list(script), translations)}).Version
	script.data = bytes.ReplaceAll(script.data, []byte("@BUILD@"), []byte(build))
	listed[script.name] = list(script)

	values := []string{"@BUILD@", build, "@FILES@", attribute(listed), "@WORDS@", translations, "@VECTORS@", strconv.FormatBool(vectors)}
	for name, entry := range listed {
		values = append(values, "@"+name+"@", name+"?v="+entry.Version)
	}
	index.data = []byte(strings.NewReplacer(values...).Replace(string(index.data)))
	return append(files, script, worker, index), nil
}

// attribute returns JSON that can stand between quotes in HTML.
func attribute[V listing | map[string]string](values map[string]V) string {
	text, _ := json.Marshal(values) // strings and numbers cannot fail
	return html.EscapeString(string(text))
}
