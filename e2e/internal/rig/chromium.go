//go:build e2e

package rig

import (
	"cmp"
	"context"
	"os"

	"github.com/chromedp/chromedp"
)

// Chromium returns a tab in a headless browser of its own, whose WebGL runs on the processor, and a function that closes both.
// Set CHROMIUM to use a browser that is not on the PATH as chromium.
func Chromium(more ...chromedp.ExecAllocatorOption) (tab context.Context, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")),
		chromedp.Flag("use-gl", "angle"), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	tab, closeTab := chromedp.NewContext(allocator)
	return tab, func() {
		closeTab()
		stopBrowser()
	}
}
