//go:build e2e

package browser

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lanternfall/e2e/internal/rig"
)

// host is a server of the site that can break down, and be given another build.
// It forbids the browser's own cache, so that only the game's copy can stand in for it.
type host struct {
	address string

	mu       sync.Mutex
	replaced map[string][]byte
	broken   []string // the starts of the names that it hangs up on
	asked    []string
}

func newHost(t *testing.T) *host {
	h := &host{}
	server := httptest.NewServer(http.StripPrefix(subPath, h))
	t.Cleanup(server.Close)
	h.address = server.URL + subPath
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.URL.Path, "index.html")
	h.mu.Lock()
	h.asked = append(h.asked, name)
	data, broken := h.replaced[name], slices.ContainsFunc(h.broken, func(start string) bool { return strings.HasPrefix(name, start) })
	h.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case broken:
		panic(http.ErrAbortHandler)
	case data != nil:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	default:
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}
}

const everything = ""

// hangUpOn takes the starts of names. With none, the host works again.
func (h *host) hangUpOn(starts ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.broken = starts
}

func (h *host) replace(files map[string][]byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.replaced = files
}

// requests returns the names that have been asked for since it was last called.
func (h *host) requests() (names []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	names, h.asked = h.asked, nil
	return names
}

func siteFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(site, name))
	rig.Must(t, err)
	return data
}

const (
	nextBuild = "0123456789ab"
	// yardMark is an expression for the last byte of the yard, which is nextMark in the next build.
	yardMark = `(await lanternfall.asset("yard.glb")).at(-1)`
	nextMark = 171
)

// nextBuildFiles returns the files that differ in a build whose yard has one other byte.
func nextBuildFiles(t *testing.T) map[string][]byte {
	index := string(siteFile(t, "index.html"))
	build := regexp.MustCompile(`data-build="(\w+)"`).FindStringSubmatch(index)[1]
	yard := siteFile(t, "assets/yard.glb")
	yard[len(yard)-1] = nextMark
	files := map[string][]byte{"assets/yard.glb": yard, "page.js": bytes.ReplaceAll(siteFile(t, "page.js"), []byte(build), []byte(nextBuild))}
	changes := []string{build, nextBuild}
	for name, data := range files {
		old, next := sha256.Sum256(siteFile(t, name)), sha256.Sum256(data)
		changes = append(changes, base64.StdEncoding.EncodeToString(old[:]), base64.StdEncoding.EncodeToString(next[:]), fmt.Sprintf("%.6x", old), fmt.Sprintf("%.6x", next))
	}
	files["index.html"] = []byte(strings.NewReplacer(changes...).Replace(index))
	return files
}
