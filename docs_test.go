package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock      = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	linkTarget     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading        = regexp.MustCompile(`(?m)^#+ (.+)$`)
	droppedInLinks = regexp.MustCompile(`[^\pL\pN _-]`)
)

// prose returns a page without its code blocks, whose comments look like headings.
func prose(page []byte) string { return codeBlock.ReplaceAllString(string(page), "") }

// anchors lists a page's headings as GitHub spells them in links.
func anchors(page []byte) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(prose(page), -1) {
		plain := droppedInLinks.ReplaceAllString(strings.ToLower(strings.TrimSpace(found[1])), "")
		names = append(names, strings.ReplaceAll(plain, " ", "-"))
	}
	return names
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	files, pages := os.DirFS("."), []string{"README.md"}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		found, _ := fs.Glob(files, pattern)
		if pages = append(pages, found...); len(found) == 0 {
			t.Errorf("no page matches %s", pattern)
		}
	}
	for _, name := range pages {
		page, err := fs.ReadFile(files, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range linkTarget.FindAllStringSubmatch(prose(page), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			target, anchor, _ := strings.Cut(link[1], "#")
			if target == "" {
				target = path.Base(name)
			}
			target = path.Join(path.Dir(name), target)
			if _, err := fs.Stat(files, target); err != nil {
				t.Errorf("%s links to %s: %v", name, link[1], err)
			} else if linked, _ := fs.ReadFile(files, target); anchor != "" && !slices.Contains(anchors(linked), anchor) {
				t.Errorf("%s links to %s, but that page has only the headings %v", name, link[1], anchors(linked))
			}
		}
	}
}
