//go:build e2e

package browser

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/ui"
)

// openWithStorage opens the game with these entries, an object in JavaScript, in localStorage.
func (b *tab) openWithStorage(entries string) {
	address := serve(b.t, map[string]http.HandlerFunc{"blank.html": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="icon.png">`)
	}})
	b.open(address + "blank.html")
	eval[bool](b, "void Object.assign(localStorage, "+entries+")")
	b.open(address)
}

func (b *tab) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: middle.x, Y: middle.y, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
}

// chooseByKeys goes down a screen until a control whose name starts so has the focus, and confirms it.
func (b *tab) chooseByKeys(screen, name string) {
	b.t.Helper()
	for presses := 0; !strings.HasPrefix(b.waitForScreen(screen).Focus, name); presses++ {
		if b.press("ArrowDown"); presses > 20 {
			b.t.Fatalf("there is no %q: %+v", name, b.status())
		}
	}
	b.press("Enter")
}

func TestTheFirstReleasesStorageOpensWhole(t *testing.T) {
	released, err := os.ReadFile("../../game/testdata/release-1/browser.json")
	rig.Must(t, err)
	b := newTab(t, desktop)
	b.openWithStorage(string(released))
	// The meadow has been rebuilt, so its ghost is tried, and stays a script.
	b.waitUntil(`localStorage["lanternfall/ghosts/best-meadow.note"] && !/from_version_1|best_ticks/.test(localStorage["lanternfall/save.json"])`)
	b.waitUntil(`((meadow) => meadow.times[0].ticks == 8391 && meadow.embers == 52 && meadow.relics == "Pickup_relic.002")(JSON.parse(localStorage["lanternfall/save.json"]).levels.meadow)`)
	b.waitUntil(fmt.Sprintf(`localStorage["lanternfall/ghosts/best-meadow.txt"] == (%s)["lanternfall/ghosts/best-meadow.txt"]`, released))

	b.do(chromedp.Reload())
	b.chooseByKeys("title", "Continue")
	if got := b.waitForRest(); got.Level != "windmills" || got.Lanterns != 2 ||
		len(got.Notices) != 1 || !strings.Contains(got.Notices[0], "has been rebuilt") {
		t.Errorf("Continue led to %+v", got)
	}
	b.waitForJump(func() { b.press("KeyX") })
	b.waitUntil(`((levels) => levels.meadow.times[0].ticks == 8391 && levels.meadow.embers == 52 && levels.windmills.embers >= 19)(JSON.parse(localStorage["lanternfall/save.json"]).levels)`)
}

func TestADroppedLevelItsRecordAndItsGhostAreThereAfterAReload(t *testing.T) {
	s := scenetest.Level()
	s.Scenes[0].Extras = scenetest.Props{"title": "Short"}
	s.Empty("Goal", scenetest.V(0, 0, -8), nil)
	b := newTab(t, desktop)
	b.open(serve(t, nil))
	b.waitForScreen("title")
	b.drop(s.Save(t))
	b.waitForRest()
	b.keyDown("KeyW")
	finished := b.waitForScreen("results")
	b.keyUp("KeyW")

	b.do(chromedp.Reload())
	b.chooseByKeys("title", "Levels")
	b.chooseByKeys("levels", "dropped/")
	b.waitFor("the level's page", func(s probe.Status) bool {
		return s.ScreenFrames > 6 && slices.ContainsFunc(s.Controls, func(c ui.Control) bool { return c.Name == "Remove" })
	})
	b.screenshot("dropped-level")
	b.waitUntil(fmt.Sprintf(`JSON.parse(localStorage["lanternfall/save.json"]).levels[%q].times[0].ticks == %d`, finished.Level, finished.Tick))
	b.record()
	b.press("Enter")
	b.waitUntil(`seen.some(s => s.title == "Short" && s.screen == "play" && s.ghost)`)
}
