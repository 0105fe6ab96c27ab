//go:build e2e

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// insecureHost leads to this machine, but the browser does not trust it as it does localhost.
const insecureHost = "lanternfall.test"

// playALittle clicks, which starts the sound and the capture, and walks.
func (b *tab) playALittle() {
	b.t.Helper()
	start := b.waitForRest()
	b.click("left", middle)
	b.keyDown("KeyW")
	b.waitForMove(start)
	b.keyUp("KeyW")
}

func TestItPlaysWithSoundOverPlainHTTP(t *testing.T) {
	b := newTab(t, desktop)
	b.beforeLoad(`
		const copy = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
			window.heard ||= samples.some(s => Math.abs(s) > 0.01);
			copy.call(this, samples, ...rest);
		};`)
	b.open(strings.Replace(serve(t, nil), "127.0.0.1", insecureHost, 1) + "?level=yard")
	if eval[bool](b, "isSecureContext") {
		t.Fatal("the page is trusted")
	}
	b.playALittle()
	b.waitUntil("window.heard")
}

func TestItPlaysInAnIframeThatIsAllowedNoFeature(t *testing.T) {
	b := newTab(t, desktop)
	b.game = "frames[0]"
	b.open(serve(t, map[string]http.HandlerFunc{"host.html": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="icon.png"><body style="margin: 0"><iframe src="./?level=yard" width="640" height="360" style="border: 0"
			allow="gamepad 'none'; keyboard-map 'none'; autoplay 'none'; fullscreen 'none'"></iframe>`)
	}}) + "host.html")
	steps := eval[int](b, "history.length")
	b.playALittle()
	if eval[int](b, "history.length") != steps || eval[int](b, "(await caches.keys()).length") > 0 {
		t.Error("the game has changed its host's history, or kept files")
	}
}

func TestItPlaysWhenOptionalFeaturesThrowOrAreMissing(t *testing.T) {
	const features = `[[Navigator.prototype, "getGamepads"], [Navigator.prototype, "vibrate"], [Keyboard.prototype, "getLayoutMap"],
		[Element.prototype, "requestPointerLock"], [Document.prototype, "exitPointerLock"], [window, "matchMedia"],
		[AudioContext.prototype, "resume"], [%s]]`
	for name, script := range map[string]string{
		"throwing, sound at once": fmt.Sprintf(features, `window, "AudioContext"`) + ".forEach(([o, n]) => o[n] = function () { throw new Error(n) })",
		"throwing, sound later":   fmt.Sprintf(features, `AudioContext.prototype, "createBuffer"`) + ".forEach(([o, n]) => o[n] = function () { throw new Error(n) })",
		"missing":                 fmt.Sprintf(features, `window, "AudioContext"`) + ".forEach(([o, n]) => delete o[n])",
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, desktop)
			b.beforeLoad(script)
			b.open(serve(t, nil) + "?level=yard")
			b.playALittle()
			eval[bool](b, `(() => {
				const dataTransfer = new DataTransfer();
				dataTransfer.items.add(new File([""], "from another page.png"));
				document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
			})()`)
			b.waitUntil(`document.getElementById("notice").innerText.includes("Drop a .glb")`)
			b.waitFrames(3)
		})
	}
}
