package main

import (
	"encoding/json"
	"html"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/leonelquinteros/gotext"
)

const pageFolder = "../../web/page"

// siteWithLevel returns the files of a site, and what its page lists.
func siteWithLevel(t *testing.T, level string) (site map[string]file, listed map[string]listing) {
	files, err := withPage(os.DirFS(pageFolder), []file{{name: "icon.png"}, {name: "assets/a.glb", data: []byte(level)}}, true)
	if err != nil {
		t.Fatal(err)
	}
	site = map[string]file{}
	for _, f := range files {
		site[f.name] = f
	}
	text := regexp.MustCompile(`data-files="([^"]*)"`).FindSubmatch(site["index.html"].data)[1]
	if err := json.Unmarshal([]byte(html.UnescapeString(string(text))), &listed); err != nil {
		t.Fatal(err)
	}
	return site, listed
}

func TestThePageListsEveryFileAsItIsWritten(t *testing.T) {
	site, listed := siteWithLevel(t, "one")
	for name, f := range site {
		if name != "index.html" && name != "worker.js" && listed[name] != list(f) {
			t.Errorf("%s is listed as %+v", name, listed[name])
		}
		if left := regexp.MustCompile(`@[\w.]+@`).Find(f.data); left != nil {
			t.Errorf("%s still has %s", name, left)
		}
	}
	_, next := siteWithLevel(t, "two")
	maps.DeleteFunc(next, func(name string, entry listing) bool { return listed[name].Version == entry.Version })
	if changed := slices.Sorted(maps.Keys(next)); !slices.Equal(changed, []string{"assets/a.glb", "page.js"}) {
		t.Errorf("a changed level gives new addresses to %q", changed)
	}
}

func TestEveryScriptIsShippedAndOnlyOneHasSentences(t *testing.T) {
	paths, _ := filepath.Glob(pageFolder + "/*.js")
	if len(paths) != len(pageScripts)+1 { // and the worker
		t.Errorf("of %q, the page has %q", paths, pageScripts)
	}
	for _, path := range paths {
		script, err := os.ReadFile(path)
		if err != nil || pageSentence.Match(script) != (filepath.Base(path) == "page.js") {
			t.Errorf("%s: tools/words looks for sentences in page.js alone (%v)", path, err)
		}
	}
}

func TestThePageGetsOnlyItsOwnTranslatedSentences(t *testing.T) {
	got, err := pageWords([]byte(`show(t("Say \"%s\"", x), t("Untranslated")); split("Jump")`), func(tag string) (*gotext.Po, error) {
		catalogue := gotext.NewPo()
		catalogue.Set(`Say "%s"`, tag+" %s")
		catalogue.Set("Untranslated", "")
		catalogue.Set("Jump", "Sprung")
		return catalogue, nil
	})
	if want := map[string]string{`Say "%s"`: "ja %s"}; err != nil || len(got) != 9 || !maps.Equal(got["ja"], want) {
		t.Errorf("got %q, %v", got, err)
	}
}
