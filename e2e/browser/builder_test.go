//go:build e2e

package browser

import (
	"math"
	"strings"
	"testing"
	"time"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/probe"
	"lanternfall/physics"
)

// inNewLevel returns where a place shows in the builder's first view of a new level.
func inNewLevel(x, y, z float64) point {
	const degree, yaw, pitch, distance, halfView = math.Pi / 180, -25, 33, 27, 25
	ahead := physics.Vec3{X: math.Sin(yaw*degree) * math.Cos(pitch*degree), Y: -math.Sin(pitch * degree), Z: -math.Cos(yaw*degree) * math.Cos(pitch*degree)}
	right := ahead.Cross(physics.Vec3{Y: 1}).Unit()
	to := physics.Vec3{X: x, Y: y, Z: z - 1}.Add(ahead.Scale(distance))
	pixels := float64(desktop.height) / 2 / math.Tan(halfView*degree) / to.Dot(ahead)
	return point{float64(desktop.width)/2 + to.Dot(right)*pixels, float64(desktop.height)/2 - to.Dot(right.Cross(ahead))*pixels}
}

// pointAndClick first waits, since the scene ignores what could be the second half of a double click in a menu.
func (b *tab) pointAndClick(at point) {
	b.mouse("mouseMoved", "none", at)
	time.Sleep(250 * time.Millisecond)
	b.waitFrames(2)
	b.click("left", at)
	b.waitFrames(3)
}

func (b *tab) clickEach(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.pointAndClick(b.control(name))
	}
}

func TestALevelIsBuiltSharedAndFinishedInAnotherProfile(t *testing.T) {
	address, link := serve(t, nil), ""
	t.Run("maker", func(t *testing.T) { link = buildAndShare(t, address) })
	shared, err := plan.Read(link)
	if err != nil || !strings.HasPrefix(link, strings.ReplaceAll(address, " ", "%20")+"#") {
		t.Fatalf("the link %q gives %v", link, err)
	}
	raft, gate := shared.Parts[shared.Find(parts.ByName("Moving raft").ID)], shared.Parts[shared.Find(parts.ByName("Gate").ID)]
	if len(raft.Path) != 2 || len(gate.Wires) != 1 || shared.Find(parts.ByName("Chaser").ID) < 0 || shared.Title != "<b>Mine</b> é" {
		t.Fatalf("%q has the raft %+v and the gate %+v", shared.Title, raft, gate)
	}

	friend := newTab(t, desktop)
	friend.open(strings.Replace(link, "#", "?renderer=software&quality=plain#", 1))
	if status := friend.waitForRest(); status.Title != shared.Title {
		t.Errorf("the friend is playing %q", status.Title)
	}
	friend.keyDown("KeyW")
	friend.waitFor("the hero at the gate", func(s probe.Status) bool { return s.Pos[2] < -1 })
	if status := friend.waitFrames(10); status.Pos[2] < -2 {
		t.Fatalf("the shut gate let the hero through to %v", status.Pos)
	}
	friend.press("KeyJ")
	friend.waitForScreen("results")
	friend.keyUp("KeyW")
	friend.screenshot("builder-finished")
	friend.clickEach("Edit a copy")
	friend.waitFor("the level in the builder", func(s probe.Status) bool { return s.Parts == len(shared.Parts) })
}

func buildAndShare(t *testing.T, address string) (link string) {
	b := newTab(t, desktop)
	b.beforeLoad(`delete Navigator.prototype.clipboard`) // as over plain HTTP, so that the page shows the link
	b.open(address + "?build&renderer=software&quality=plain")
	add := func(group, kind string, at point) {
		t.Helper()
		count := b.waitForScreen("build").Parts
		b.press("Space")
		b.clickEach(group, kind)
		b.pointAndClick(at)
		b.waitFor("the "+kind+" placed", func(s probe.Status) bool { return s.Parts == count+1 })
	}
	add("Platforms", "Moving raft", inNewLevel(14, 0, -2))
	b.press("KeyP")
	b.pointAndClick(inNewLevel(19, 0, -12))
	b.press("Escape")
	add("Signals", "Gate", inNewLevel(0, 0, -2))
	add("Signals", "Switch", inNewLevel(0, 0, -1.5)) // just where a hero who runs into the gate strikes
	b.press("KeyL")
	b.pointAndClick(inNewLevel(-1, 3, -2))
	add("Enemies", "Chaser", inNewLevel(5, 0, -4))
	b.press("Escape")
	b.pointAndClick(inNewLevel(5, 0.8, -4))
	b.screenshot("builder")
	for _, key := range []string{"Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Escape", "Escape"} { // it sees nothing, so it leaves the friend alone
		b.press(key)
	}
	b.clickEach("World", "Title")
	b.waitUntil(`document.getElementById("box").open`)
	eval[bool](b, `document.execCommand("insertText", false, "<b>Mine</b> é")`)
	eval[bool](b, `document.getElementById("box-accept").click(), true`)
	b.waitForScreen("form")
	b.press("Escape")

	eval[bool](b, `window.gaps = [], (function next(last) { requestAnimationFrame((now) => (gaps.push(now - last), next(now))) })(performance.now()), true`)
	b.clickEach("Check")
	b.control("Watch the autopilot's run")
	t.Log("frames during the check, and the median and longest in ms:", eval[[]float64](b, `gaps.sort((a, b) => a - b), [gaps.length, gaps[gaps.length >> 1], gaps.at(-1)]`))
	b.screenshot("builder-check")
	b.press("Escape")

	b.clickEach("Share", "Copy a link")
	b.waitUntil(`document.getElementById("box").open`)
	b.screenshot("builder-share")
	return eval[string](b, `document.getElementById("box-text").value`)
}
