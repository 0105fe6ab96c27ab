//go:build e2e

package browser

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/probe"
)

func TestANewGameIsPlayedByKeyboardAndThenByTwoTouchesAtOnce(t *testing.T) {
	b := newTab(t, phone)
	b.open(serve(t, nil))
	b.waitForScreen("title")
	b.tap(b.control("New game"))
	for b.waitFor("the opening", func(s probe.Status) bool { return s.Cutscene }); b.status().Cutscene; {
		b.press("Space")
	}
	start := b.waitForRest()
	b.keyDown("KeyW")
	b.waitForMove(start)
	b.keyUp("KeyW")
	b.waitForJump(func() { b.press("Space") })

	start = b.waitForRest()
	thumb := point{120, 220}
	b.touch("touchStart", thumb)
	thumb = thumb.plus(0, 20)
	b.touch("touchMove", thumb)
	b.waitForJump(func() { b.touch("touchStart", thumb, b.control("jump")) })
	b.waitForMove(start)
	b.touch("touchCancel")
	b.waitForRest()
	b.expectPicture("phone")

	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: new(int64(48)), Bottom: new(int64(20))}})
	b.resize(screen{phone.height, phone.width, phone.density, true})
	b.waitUntil(`document.querySelector("canvas").width == 480 && document.querySelector("canvas").height == 750`)
	if top := b.corner().y; top != 48 {
		t.Errorf("the game starts %v pixels down, under a notch of 48", top)
	}
	b.waitFrames(3)
	b.expectPicture("phone-upright")
	pause := b.control("pause")
	b.tap(pause)
	b.waitForScreen("pause")
	b.screenshot("phone-pause")
	b.waitUntil(shows("fullscreen"))
	if eval[bool](b, fmt.Sprintf(`[-22, 0, 22].some((aside) => document.elementFromPoint(%v + aside, %v)?.closest("button"))`, pause.x, pause.y)) {
		t.Error("a second tap on Pause would press the page's button")
	}

	b.tap(b.control("Resume"))
	b.waitForScreen("play")
	if eval[bool](b, `document.body.classList.contains("mouse-free")`) {
		t.Error("a phone is told to click")
	}
	eval[bool](b, "history.back()")
	b.waitForScreen("pause")
	if eval[int](b, "navigation.currentEntry.index") != 0 {
		t.Error("a second Back would not leave the page")
	}
	aside := 0.0
	b.waitFor("the mouse on Journal, below the notch", func(s probe.Status) bool {
		aside = 20 - aside // it goes on moving, since the menu shifts to make room for the keys' names
		b.mouse("mouseMoved", "none", b.control("Journal").plus(aside, 0))
		return s.Focus == "Journal"
	})
}

func TestTheSaveSettingsAndBindingsAreThereAfterAReload(t *testing.T) {
	meadow, err := levelfile.Open("meadow")
	if err != nil {
		t.Fatal(err)
	}
	// The hero starts at a lantern that is not yet lit, wherever the level has put it.
	lantern := meadow.Checkpoints[1].Pos
	seed, _ := json.Marshal(sim.Progress{Place: &sim.Place{Pos: lantern}})
	b := newTab(t, desktop)
	b.openWithStorage(fmt.Sprintf(`{
		"lanternfall/save.json": JSON.stringify({version: 1, resume: {level: "meadow", progress: %s}}),
		"lanternfall/settings.json": '{"version": 1, "timer": tr',
		"lanternfall/settings.json.bak": '{"version": 1, "run_by_default": true}',
		"lanternfall/keybindings.xml": '<keybindings><action name="jump"><key>X</key><key>LeftCtrl</key></action></keybindings>',
	}`, seed))
	b.waitFor("a notice", func(s probe.Status) bool { return strings.Contains(fmt.Sprint(s.Notices), "settings.json is damaged") })
	b.waitForScreen("title")
	b.press("Enter")
	b.waitUntil(`JSON.parse(localStorage["lanternfall/save.json"]).levels?.meadow.place.progress.lantern`)

	b.do(chromedp.Reload())
	if title := b.waitForScreen("title"); title.Focus != "Continue" || len(title.Notices) > 0 {
		t.Fatalf("the title is at %+v", title)
	}
	b.press("Enter")
	if got := b.waitForRest(); got.Lanterns != 1 || math.Hypot(got.Pos[0]-lantern.X, got.Pos[2]-lantern.Z) > 1.5 {
		t.Errorf("Continue led to %+v, want the lantern at %v", got, lantern)
	}
	b.waitForJump(func() { b.press("KeyX") })
	b.keyDown("KeyW")
	b.waitFor("a run without Shift", func(s probe.Status) bool { return s.State == "run" })
	if !b.gameTakes("ctrl+KeyS") || b.gameTakes("ctrl+Digit2") {
		t.Error("with Ctrl bound, Ctrl+S should be the game's and Ctrl+2 the browser's")
	}
}

func TestTheMouseIsCapturedLooksZoomsAndDodges(t *testing.T) {
	b := newTab(t, desktop)
	b.beforeLoad(`
		addEventListener("contextmenu", (e) => { window.menuOpened ||= !e.defaultPrevented; });
		addEventListener("keydown", (e) => { window.scrolled ||= !e.defaultPrevented; });
		window.AudioContext = class extends AudioContext { constructor(o) { super(o); window.audio = this; } };`)
	b.open(serve(t, nil) + "?level=Yard")
	if status := b.waitForRest(); status.Level != "yard" {
		t.Fatalf("the level is %q", status.Level)
	}
	b.waitUntil(shows("hint"))
	b.expectPicture("desktop")
	if eval[bool](b, `document.querySelector("canvas").getContext("webgl2").getContextAttributes().antialias`) {
		t.Error("the canvas has several samples for each pixel")
	}
	b.click("left", middle)
	b.waitUntil(`document.pointerLockElement && window.audio?.state == "running"`)
	b.waitUntil("!" + shows("hint"))
	before := b.waitFrames(6)
	b.mouse("mouseMoved", "none", middle.plus(100, 0))
	b.waitFor("the camera turn", func(s probe.Status) bool { return math.Abs(s.Orbit[0]-before.Orbit[0]) > 10 })

	// The protocol wants both deltas, and cdproto leaves out a zero.
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: middle.x, Y: middle.y, DeltaX: 0.001, DeltaY: 120})
	b.waitFor("one notch of zoom", func(s probe.Status) bool { return s.Orbit[2] == before.Orbit[2]+0.5 })
	b.record()
	b.click("right", middle)
	b.waitUntil(`seen.some(s => s.state == "dodge")`)
	b.press("Space")
	if eval[bool](b, "window.menuOpened || window.scrolled") {
		t.Error("the browser acted on the right click or on Space")
	}

	b.escapeCapture()
	b.waitForScreen("pause")
	b.screenshot("desktop-pause")
	b.click("left", b.control("Resume"))
	b.waitUntil("document.pointerLockElement")
	b.waitForScreen("play")

	// A real browser refuses the capture when Esc resumes, but not when another key is pressed.
	eval[bool](b, `void (document.querySelector("canvas").requestPointerLock = () => {})`)
	b.escapeCapture()
	b.waitForScreen("pause")
	b.press("Enter")
	b.waitUntil(shows("hint"))
	if !eval[bool](b, `((hint) => (hint.getAnimations().forEach((fade) => fade.finish()), getComputedStyle(hint).opacity == 0))(document.getElementById("hint"))`) {
		t.Error("the hint stays over the top of the game")
	}
	eval[bool](b, `delete document.querySelector("canvas").requestPointerLock`)
	b.press("KeyW")
	b.waitUntil("document.pointerLockElement && !" + shows("hint"))

	eval[bool](b, `Object.defineProperty(document, "hidden", {value: true}) && document.dispatchEvent(new Event("visibilitychange"))`)
	paused := b.waitForScreen("pause")
	if later := b.waitFrames(5); later.Tick != paused.Tick {
		t.Errorf("the clock ran from %d to %d in a hidden tab", paused.Tick, later.Tick)
	}
}

func TestAClickCapturesTheMouseThoughAnEarlierRequestIsRefusedLate(t *testing.T) {
	b := newTab(t, desktop)
	// As Chromium does on a busy machine, the refusal also ends any capture granted since.
	b.beforeLoad(`
		const request = Element.prototype.requestPointerLock;
		Element.prototype.requestPointerLock = function () {
			if (window.refuse) return (window.overlapped ||= !window.refused), request.call(this);
			return new Promise((_, reject) => (window.refuse = () => (window.refused = true, document.exitPointerLock(), reject())));
		};`)
	b.open(serve(t, nil) + "?level=yard")
	b.waitForRest()
	b.waitUntil("window.refuse")
	b.click("left", middle)
	b.waitFrames(2)
	if eval[bool](b, "refuse(), Boolean(window.overlapped)") {
		t.Fatal("a second request was made before the first had its answer")
	}
	b.waitUntil("document.pointerLockElement")
}

func TestItPlaysInAnIframeThatAllowsNeitherCaptureNorStorage(t *testing.T) {
	b := newTab(t, desktop)
	b.expectErrors = true // the browser logs each refusal
	b.game = "frames[0]"
	b.beforeLoad(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }})`)
	b.open(serve(t, map[string]http.HandlerFunc{"host.html": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><body style="margin: 0"><iframe src="./?level=yard" sandbox="allow-scripts allow-same-origin"
			width="640" height="360" style="border: 0; display: block"></iframe>`)
	}}) + "host.html")
	b.waitFor("a notice", func(s probe.Status) bool { return strings.Contains(fmt.Sprint(s.Notices), "will not be kept") })
	b.waitForRest()
	b.expectPicture("iframe")

	b.mouse("mousePressed", "left", middle)
	before := b.waitFrames(6)
	b.mouse("mouseMoved", "left", middle.plus(100, 0))
	b.waitFor("a drag turn the camera", func(s probe.Status) bool { return math.Abs(s.Orbit[0]-before.Orbit[0]) > 10 })
	b.mouse("mouseReleased", "left", middle.plus(100, 0))
	b.keyDown("KeyW")
	b.waitForMove(before)
}

func TestADroppedLevelPlaysWithAGamepadAndAWrongNameIsShownAsText(t *testing.T) {
	b := newTab(t, desktop)
	b.beforeLoad(`
		window.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
			buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
		navigator.getGamepads = () => [window.pad];`)
	b.open(serve(t, nil) + "?level=<b>nowhere")
	b.waitForScreen("title")
	if notice := eval[string](b, `document.getElementById("notice").textContent`); !strings.Contains(notice, `no level "<b>nowhere"`) {
		t.Errorf("the notice is %q", notice)
	}
	b.expectPicture("title")

	path, _ := filepath.Abs("../../level/testdata/courtyard.glb")
	b.drop(path)
	b.waitFor("the courtyard", func(s probe.Status) bool { return strings.Contains(s.Level, "courtyard") })
	start := b.waitForRest()
	eval[float64](b, "pad.axes[1] = -0.6")
	b.waitForMove(start)
	eval[bool](b, "window.pad = null")
	b.waitForScreen("pause")
}
