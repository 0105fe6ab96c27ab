//go:build e2e

package browser

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lanternfall/e2e/internal/rig"
)

const (
	// keptPage is an expression for the page that would start offline.
	keptPage = `(await (await caches.match(new URL(".", location)))?.text() ?? "")`
	// keptYards is one for how many versions of the yard are kept.
	keptYards = `(await caches.open((await caches.keys())[0]).then((cache) => cache.keys("assets/yard.glb", {ignoreSearch: true}))).length`
)

func TestItCanBeInstalledAndAllOfItPlaysOfflineAfterOneVisit(t *testing.T) {
	h, b := newHost(t), newTab(t, desktop)
	b.expectErrors = true // each request that fails is one
	b.saveData(false)
	b.beforeLoad(`addEventListener("animationstart", (event) => { window.announced ||= event.target.id == "kept"; })`)
	const quick = "?renderer=software&quality=plain"
	b.open(h.address + quick + "#chapter-2")
	b.waitForScreen("title")
	b.waitUntil("window.announced && navigator.serviceWorker.controller")
	b.screenshot("offline-ready")
	refusals, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	rig.Must(t, err)
	for _, refusal := range refusals.InstallabilityErrors {
		t.Errorf("it cannot be installed: %+v", refusal)
	}
	asked := h.requests()
	if !slices.Contains(asked[:slices.Index(asked, "worker.js")], "lanternfall.wasm") {
		t.Errorf("a fragment that is no level loaded the builder: %q", asked)
	}
	rig.Must(t, fs.WalkDir(os.DirFS(site), ".", func(name string, entry fs.DirEntry, err error) error {
		first := slices.Index(asked, name)
		if !entry.IsDir() && (first < 0 || strings.HasSuffix(name, ".wasm") && slices.Contains(asked[first+1:], name)) {
			t.Errorf("%s was not downloaded just once: %q", name, asked)
		}
		return err
	}))

	h.hangUpOn(everything)
	b.open(h.address + "index.html" + quick + "&level=trial-7")
	b.playALittle()
	b.escapeCapture()
	b.chooseByKeys("pause", "Quit")
	b.waitForScreen("title")
	b.click("left", b.control("Build"))
	b.waitForScreen("shelf")
	b.screenshot("offline-shelf")
	if notices := b.status().Notices; len(notices) > 0 || eval[bool](b, shows("trouble")) {
		t.Errorf("something is missing offline: %q", notices)
	}
}

func TestAnUpdateIsTakenWholeOrNotAtAll(t *testing.T) {
	h, b := newHost(t), newTab(t, desktop)
	b.expectErrors = true
	b.saveData(false)
	b.withoutGame()
	expectBuild := func(when string, next bool) {
		t.Helper()
		if build, mark := eval[string](b, "document.body.dataset.build"), eval[int](b, yardMark); (build == nextBuild) != next || (mark == nextMark) != next {
			t.Fatalf("%s, the build is %s and its yard ends with %d", when, build, mark)
		}
	}
	b.openPage(h.address)
	b.waitUntil(keptPage + " && navigator.serviceWorker.controller")
	eval[string](b, `localStorage["lanternfall/save.json"] = "mine"`)
	eval[bool](b, `void (await caches.open("another game")).put("its file", new Response())`)

	h.replace(nextBuildFiles(t))
	expectBuild("in a tab that was open during the update", false)

	h.hangUpOn("assets/yard.glb")
	h.requests()
	b.openPage(h.address)
	b.waitUntil(`document.body.dataset.build == "` + nextBuild + `" && performance.getEntries().some(({name}) => name.includes("yard.glb"))`)
	h.hangUpOn(everything)
	b.openPage(h.address)
	expectBuild("offline after half an update", false)

	// This stands for a second tab that is still playing the old build.
	oldTab := eval[string](b, "lockName")
	h.hangUpOn()
	b.open(h.address)
	eval[bool](b, `new Promise((held) => navigator.locks.request("`+oldTab+`", {mode: "shared"}, () => new Promise(() => held(true))))`)
	b.waitUntil(`window.arrived && !lanternfall.show("title", "")`)
	b.waitUntil(keptPage + `.includes("` + nextBuild + `")`)
	asked := h.requests()
	h.hangUpOn(everything)
	b.openPage(h.address)
	expectBuild("offline after the update", true)
	if eval[int](b, keptYards) != 2 {
		t.Error("the old build was cleared away under an open tab")
	}
	if slices.Contains(asked, "lanternfall.wasm") || slices.Contains(asked, "assets/meadow.glb") {
		t.Errorf("files that did not change were downloaded again: %q", asked)
	}

	h.hangUpOn()
	b.openPage(h.address)
	b.waitUntil(keptYards + " == 1")
	if !eval[bool](b, `localStorage["lanternfall/save.json"] == "mine" && Boolean(await caches.match("its file"))`) {
		t.Error("the update has lost what was not its own")
	}
}

func TestADownloadIsTriedAgainAndAFileOfAnotherBuildIsRefused(t *testing.T) {
	for _, name := range []string{"127.0.0.1", insecureHost} {
		t.Run(name, func(t *testing.T) {
			h, b := newHost(t), newTab(t, desktop)
			b.expectErrors = true
			b.withoutGame()
			b.openPage(strings.Replace(h.address, "127.0.0.1", name, 1))
			h.hangUpOn("assets/trial-1")
			eval[bool](b, `void (window.setTimeout = ((real) => (f, ms) => ms < 10000 && real(f, ms))(setTimeout))`) // or the page might retry before the click
			progress := eval[string](b, `lanternfall.asset("trial-1.glb").then((bytes) => window.got = bytes.length), document.querySelector("#fetching").textContent`)
			if progress != "Downloading… 0%" {
				t.Errorf("the progress reads %q", progress)
			}
			b.waitUntil(shows("trouble"))
			b.screenshot("retry")
			h.hangUpOn()
			b.clickButton("trouble-retry")
			b.waitUntil("window.got && !" + shows("trouble") + " && !" + shows("fetching"))
			if got, want := eval[int](b, "got"), len(siteFile(t, "assets/trial-1.glb")); got != want {
				t.Errorf("%d of %d bytes arrived", got, want)
			}

			h.replace(nextBuildFiles(t))
			eval[bool](b, `void lanternfall.asset("yard.glb").then(() => window.mixed = true)`)
			b.waitUntil(`window.mixed || document.getElementById("trouble").innerText.includes("updated")`)
			if eval[bool](b, "window.mixed") {
				t.Fatal("the page took a level of another build")
			}
			b.clickButton("trouble-retry")
			b.waitUntil(`document.body?.dataset.build == "` + nextBuild + `" && window.arrived && ` + fmt.Sprint(yardMark, " == ", nextMark))
			if asked := h.requests(); slices.Contains(asked, "worker.js") {
				t.Errorf("a player who saves data was sent the offline copy: %q", asked)
			}
		})
	}
}

func TestTheCopyStandsInForASilentServerAndGivesWayToTheSaves(t *testing.T) {
	var silent atomic.Bool
	address := serve(t, map[string]http.HandlerFunc{"": func(w http.ResponseWriter, r *http.Request) {
		if silent.Load() {
			<-r.Context().Done()
			return
		}
		_, _ = w.Write(siteFile(t, "index.html"))
	}})
	b := newTab(t, desktop)
	b.saveData(false)
	b.withoutGame()
	b.openPage(address)
	b.waitUntil(keptPage + " && navigator.serviceWorker.controller")
	silent.Store(true)
	b.open(address + "?again")
	b.waitUntil("window.arrived")

	silent.Store(false)
	eval[bool](b, `Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError")), lanternfall.show("title", "")`)
	b.waitUntil("!(await caches.keys()).length")
}
