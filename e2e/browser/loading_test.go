//go:build e2e

package browser

import (
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

func TestProgressIsTheShareThatHasArrivedAndACutDownloadIsReported(t *testing.T) {
	program, err := os.ReadFile(filepath.Join(site, "lanternfall.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	cut := make(chan struct{})
	address := serve(t, map[string]http.HandlerFunc{"lanternfall.wasm": func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = packer.Write(program[:len(program)*2/5])
		packer.Flush()
		w.(http.Flusher).Flush()
		select {
		case <-cut:
		case <-r.Context().Done():
		}
	}})
	b := newTab(t, desktop)
	b.expectErrors = true
	b.open(address)
	b.waitUntil(`Math.abs(document.getElementById("progress").value - 0.4) < 0.001`)
	b.screenshot("loading")
	close(cut)
	b.expectMessage("could not be downloaded")
	b.screenshot("failed")
}

func TestThePageSaysWhyTheGameCannotStart(t *testing.T) {
	b := newTab(t, phone)
	b.expectErrors = true
	for _, name := range []string{"lanternfall.wasm", "wasm_exec.js", "page.js"} {
		b.open(serve(t, map[string]http.HandlerFunc{name: http.NotFound}))
		b.expectMessage("could not be downloaded")
	}
	b.open(serve(t, map[string]http.HandlerFunc{"assets/yard.glb": http.NotFound}) + "?level=yard")
	b.clickButton("trouble-cancel")
	b.expectMessage("yard could not be downloaded")
	b.open("file://" + filepath.ToSlash(site) + "/index.html")
	b.expectMessage("web server")
	b.beforeLoad("HTMLCanvasElement.prototype.getContext = () => null")
	b.open(serve(t, nil))
	b.expectMessage("no WebGL")
	b.beforeLoad("WebAssembly.validate = () => false")
	b.open(serve(t, nil))
	b.expectMessage("no WebAssembly SIMD")
}

func (b *tab) expectMessage(words string) {
	b.t.Helper()
	b.waitUntil(`document.getElementById("cover").innerText.includes(` + strconv.Quote(words) + ")")
}
