package check

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/content/music"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/level"
)

// These words mean nothing to the loader, which only hands them on.

func (r *Report) checkMusic() {
	known := append(music.Names(), "none")
	if name := r.Level.Look.Music; name != "" && path.Ext(name) == "" && !slices.Contains(known, name) {
		r.found = append(r.found, level.Warning{
			Object: "Scene", Problem: fmt.Sprintf("there is no music %.40q, so the usual theme plays", name), Remedy: spelling.Remedy(name, known),
		})
	}
}

var (
	braced      = regexp.MustCompile(`\{([^{}]{1,40})\}`)
	noSeparator = strings.NewReplacer(" ", "", "_", "", "-", "")
)

func (r *Report) checkSigns(controls []string) {
	texts := slices.Clone(r.Level.Signs)
	for _, speaker := range r.Level.Speakers {
		for _, page := range speaker.Pages {
			texts = append(texts, level.Sign{Marker: speaker.Marker, Text: page.Text})
		}
	}
	for _, sign := range texts {
		for _, match := range braced.FindAllStringSubmatch(sign.Text, -1) {
			same := func(control string) bool {
				return strings.EqualFold(noSeparator.Replace(control), noSeparator.Replace(match[1]))
			}
			if controls != nil && !slices.ContainsFunc(controls, same) {
				r.warn(sign.Name, sign.Pos, fmt.Sprintf("its text has %s, which is no control, so it is shown as typed", match[0]),
					spelling.Remedy(match[1], controls))
				break
			}
		}
	}
}

func (r *Report) checkPortals(path string) {
	for _, portal := range r.Level.Portals {
		if _, err := levelfile.Beyond(path, portal.Level); err != nil {
			problem, remedy, _ := strings.Cut(err.Error(), "; ")
			r.warn(portal.Name, portal.Pos, problem, remedy)
		}
	}
}
