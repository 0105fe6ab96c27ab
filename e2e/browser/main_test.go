//go:build e2e

// Package browser plays the web build in headless Chromium.
//
// Set CHROMIUM to use a browser that is not on the PATH as chromium, and
// LANTERNFALL_SHOTS to a folder to keep the tests' screenshots.
package browser

import (
	"compress/gzip"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/shell/probe"
)

// site is the folder that "make web" would write.
var site string

func TestMain(m *testing.M) { rig.WithSite(m, &site) }

const subPath = "/games/my game/"

// serve puts the site below a sub-path on loopback, with some paths replaced,
// and returns its address.
func serve(t testing.TB, replaced map[string]http.HandlerFunc) string {
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(site)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handle, ok := replaced[r.URL.Path[min(len(subPath), len(r.URL.Path)):]]; ok {
			handle(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + subPath
}

type counter int

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}

func TestTheFirstScreenNeedsAtMost8MBWithGzip(t *testing.T) {
	arrive := make(chan struct{})
	held := func(w http.ResponseWriter, r *http.Request) {
		<-arrive
		http.ServeFile(w, r, filepath.Join(site, "assets", path.Base(r.URL.Path)))
	}
	b := newTab(t, desktop)
	b.open(serve(t, map[string]http.HandlerFunc{"assets/meadow.glb": held, "assets/models.zip": held}))
	b.chooseByKeys("title", "Credits")
	b.waitForScreen("credits")
	close(arrive)
	b.waitFor("a level behind the menus", func(s probe.Status) bool { return s.Level != "" })

	var size counter
	names, _ := fs.Glob(os.DirFS(site), "*")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == "assets" }) {
		data, err := fs.ReadFile(os.DirFS(site), name)
		if err != nil {
			t.Fatal(err)
		}
		packer := gzip.NewWriter(&size)
		_, _ = packer.Write(data) // a counter cannot fail
		packer.Close()
	}
	if t.Logf("%d bytes in %v", size, names); size < 1_000_000 || size > 8_000_000 {
		t.Fail()
	}
}
