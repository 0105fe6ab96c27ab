//go:build e2e

package browser

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
)

func TestALinkToAPackOnAnotherSitePlaysAndOneThatFailsSaysWhy(t *testing.T) {
	level := scenetest.Corridor(t, "From afar")
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/private.glb" {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		}
		switch r.URL.Path {
		case "/gone.glb":
			http.NotFound(w, r)
		case "/page.glb":
			_, _ = w.Write([]byte("<!doctype html>"))
		default:
			packer := zip.NewWriter(w)
			entry, _ := packer.Create("one.glb")
			_, _ = entry.Write(level)
			packer.Close()
		}
	}))
	defer other.Close()
	b, address := newTab(t, desktop), serve(t, nil)+"?renderer=software&level="
	b.expectErrors = true
	for path, why := range map[string]string{"/gone.glb": "404", "/page.glb": "web page", "/private.glb": "Access-Control-Allow-Origin"} {
		b.open(address + url.QueryEscape(other.URL+path))
		b.waitUntil(`document.getElementById("notice").innerText.includes("` + why + `")`)
	}
	b.open(address + url.QueryEscape(other.URL+"/download?id=7"))
	b.waitFor("the linked level", func(s probe.Status) bool { return s.Screen == "play" && s.Title == "From afar" })
}
