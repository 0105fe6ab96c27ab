//go:build e2e

package browser

import (
	"reflect"
	"testing"
)

func TestAPictureOfTheCanvasSizeIsCopiedAndLooksTheSame(t *testing.T) {
	b := newTab(t, desktop)
	b.beforeLoad(`
		const { blitFramebuffer } = WebGL2RenderingContext.prototype;
		WebGL2RenderingContext.prototype.blitFramebuffer = function (...a) { window.copied = a[2]; blitFramebuffer.apply(this, a); };
		window.widthCopiedNext = async () => {
			window.copied = 0;
			for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
			return window.copied;
		};`)
	b.open(serve(t, nil) + "?level=yard&renderer=software&quality=plain")
	b.waitForRest()
	b.waitUntil("window.copied")
	b.resize(screen{500, 300, 1, false})
	b.waitUntil("window.copied == 500")

	eval[bool](b, `lanternfall.still("software"), document.getElementById("hint").style.display = "none", void 0`)
	if width := eval[int](b, "widthCopiedNext()"); width != 500 {
		t.Fatalf("a still picture was copied %d pixels wide", width)
	}
	b.expectPicture("copied")
	copied := b.screenshot("copied")
	eval[bool](b, `delete window.lanternfallShowPixels`)
	if eval[int](b, "widthCopiedNext()") != 0 {
		t.Fatal("the picture is copied in a page that offers no way to")
	}
	if !reflect.DeepEqual(copied, b.screenshot("drawn")) {
		t.Error("the copied picture differs from the one that Ebitengine draws")
	}
}
