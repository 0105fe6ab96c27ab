package plan

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Named reports whether a name stands for one of the builder's levels, and returns that. It may be a link
// or a code, a .txt file that holds one, or the name of a sample if no file has that name.
func Named(name string) (level Shared, is bool, err error) {
	text, what := name, "this link or code"
	if info, err := os.Stat(name); err == nil {
		if !strings.EqualFold(filepath.Ext(name), ".txt") || !info.Mode().IsRegular() {
			return level, false, nil
		}
		text, what = readStart(name), name
	} else if !strings.ContainsAny(name, `./\`) {
		for _, sample := range Samples() {
			if strings.EqualFold(name, sample.Name) {
				return Shared{Plan: sample.Plan}, true, nil
			}
		}
	}
	if !IsCode(text) {
		return level, false, nil
	}
	if level, err = Read(text); err != nil {
		err = fmt.Errorf("%s cannot be opened: %w", what, err)
	}
	return level, true, err
}

// readStart returns a little more of a file than any code can be. One that cannot be read is left for the reader of levels to report.
func readStart(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, LongestCode+1))
	return string(data)
}
