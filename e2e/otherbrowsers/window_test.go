//go:build e2e && linux

package otherbrowsers

import (
	"bufio"
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/shell/probe"
)

const screenSize = "640x400"

// report is what the reporter sends.
type report struct {
	probe.Status
	Loaded                 float64 // when the page was
	Jumped                 bool    // in any frame since then
	Captured, Hinted, Kept bool
	Cover                  string
	Errors                 []string
}

const reporter = `<script>{
	const seen = {loaded: performance.timeOrigin, errors: []};
	addEventListener("error", (event) => seen.errors.push(String(event.message)));
	addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason)));
	addEventListener("keyup", (event) => event.code == "KeyB" && history.back());
	let status;
	(async function look() {
		status = await window.lanternfall?.status?.();
		seen.jumped ||= status?.state == "jump";
		requestAnimationFrame(look);
	})();
	(async function send() {
		seen.captured = Boolean(document.pointerLockElement);
		seen.hinted = getComputedStyle(document.getElementById("hint")).display != "none";
		seen.cover = document.getElementById("cover").innerText;
		seen.kept ||= Boolean(navigator.serviceWorker.controller && await caches.match(new URL(".", location)));
		await fetch("report", {method: "POST", body: JSON.stringify({...status, ...seen})}).catch(() => {});
		setTimeout(send, 100);
	})();
}</script>`

// window is a browser on a display of its own, and the server that it gets the game from.
type window struct {
	t       *testing.T
	env     []string
	log     string
	latest  atomic.Pointer[report]
	offline atomic.Bool // the server takes reports, and hangs up on all else
}

func open(t *testing.T, start launcher, query string) *window {
	home, err := os.MkdirTemp("", "lanternfall-profile-")
	rig.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(home) }) // t.TempDir would fail the test if a dying process still wrote there
	w := &window{t: t, log: filepath.Join(home, "log")}
	w.latest.Store(&report{})
	server := httptest.NewServer(w)
	t.Cleanup(server.Close)

	display := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screenSize+"x24")
	announced, err := display.StdoutPipe()
	rig.Must(t, err)
	w.start(display, syscall.SIGTERM)
	number, err := bufio.NewReader(announced).ReadString('\n')
	rig.Must(t, err)
	w.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "DISPLAY=:" + strings.TrimSpace(number), "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"}

	// Without a window manager, no window has the focus.
	ready := filepath.Join(home, "ready")
	w.start(exec.Command("openbox", "--startup", "touch "+ready), syscall.SIGKILL)
	w.await("a window manager", func(report) bool { _, err := os.Stat(ready); return err == nil })
	page, err := url.Parse(server.URL + "/" + query)
	rig.Must(t, err)
	w.start(start(t, home, page), syscall.SIGKILL)
	return w
}

func (w *window) ServeHTTP(reply http.ResponseWriter, r *http.Request) {
	reply.Header().Set("Cache-Control", "no-store")
	switch {
	case r.URL.Host != "":
		http.Error(reply, "this proxy leads nowhere", http.StatusForbidden)
	case r.URL.Path == "/report":
		var sent report
		if json.NewDecoder(r.Body).Decode(&sent) == nil {
			w.latest.Store(&sent)
		}
	case w.offline.Load():
		panic(http.ErrAbortHandler)
	case r.URL.Path == "/":
		page, _ := os.ReadFile(filepath.Join(site, "index.html")) // without it, nothing reports
		_, _ = reply.Write(bytes.Replace(page, []byte("</body>"), []byte(reporter+"</body>"), 1))
	default:
		http.FileServer(http.Dir(site)).ServeHTTP(reply, r)
	}
}

// start runs a program until the test ends, when it and its children get the signal.
func (w *window) start(program *exec.Cmd, stop syscall.Signal) {
	log, err := os.OpenFile(w.log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	rig.Must(w.t, err)
	defer log.Close()
	program.Env, program.Stderr, program.SysProcAttr = w.env, log, &syscall.SysProcAttr{Setpgid: true}
	rig.Must(w.t, program.Start())
	w.t.Cleanup(func() {
		_ = syscall.Kill(-program.Process.Pid, stop) // it may have ended already
		_ = program.Wait()
	})
}

func (w *window) run(name string, args ...string) []byte {
	w.t.Helper()
	program := exec.Command(name, args...)
	program.Env = w.env
	output, err := program.Output()
	if err != nil {
		w.t.Fatalf("%s: %v", program, err)
	}
	return output
}

func (w *window) xdotool(args ...string) { w.run("xdotool", args...) }

// await waits for a report that passes a check. Any error in the page fails the test.
func (w *window) await(what string, reached func(report) bool) report {
	w.t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		latest := *w.latest.Load()
		if len(latest.Errors) > 0 || time.Since(start) > rig.Patience {
			w.screenshot("failed")
			log, _ := os.ReadFile(w.log) // it only helps to explain
			w.t.Fatalf("waiting for %s, the page is at %+v\n%s", what, latest, log)
		}
		if reached(latest) {
			w.t.Logf("%s after %.1f s", what, time.Since(start).Seconds())
			return latest
		}
	}
}

// repeat is await for what a slow frame can miss. It runs xdotool again every few seconds.
func (w *window) repeat(what string, reached func(report) bool, args ...string) {
	w.t.Helper()
	var last time.Time
	w.await(what, func(r report) bool {
		if !reached(r) && time.Since(last) > 4*time.Second {
			w.xdotool(args...)
			last = time.Now()
		}
		return reached(r)
	})
}

func (w *window) screenshot(name string) image.Image {
	data := w.run("import", "-silent", "-window", "root", "png:-")
	if dir := os.Getenv("LANTERNFALL_SHOTS"); dir != "" {
		rig.Must(w.t, os.WriteFile(filepath.Join(dir, w.t.Name()+"-"+name+".png"), data, 0o644))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	rig.Must(w.t, err)
	return picture
}
