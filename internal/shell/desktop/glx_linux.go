//go:build !android

package desktop

import (
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/ebitengine/purego"
)

// glxSwitch is the only thing that turns Ebitengine from OpenGL ES, which it
// takes whenever the library loads and does not give up when EGL then fails.
const glxSwitch = "SteamEnv"

// PreferGLX makes the next window use desktop OpenGL through GLX, if that works
// here, and leaves OpenGL ES otherwise. GLX also presents a frame sooner under
// Mesa. Call restore once the window is open, or has failed to: it puts the
// environment back, and may be called again.
func PreferGLX() (restore func()) {
	if _, set := os.LookupEnv(glxSwitch); set || !glxWorks() || os.Setenv(glxSwitch, "1") != nil {
		return func() {}
	}
	return sync.OnceFunc(func() { os.Unsetenv(glxSwitch) })
}

// glxWorks makes the kind of context that Ebitengine would ask for, and notes whether a graphics card is behind it.
func glxWorks() (works bool) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer func() { _ = recover() }() // RegisterLibFunc panics on a missing function
	x11, errX11 := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	gl, errGL := purego.Dlopen("libGL.so.1", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if errX11 != nil || errGL != nil {
		return false
	}
	var (
		initThreads     func()
		openDisplay     func(name uintptr) uintptr
		defaultScreen   func(display uintptr) int32
		setErrorHandler func(handler uintptr) uintptr
		synchronise     func(display uintptr, discard bool)
		procAddress     func(name string) uintptr
		chooseConfig    func(display uintptr, screen int32, attributes []int32, count *int32) *uintptr
		createContext   func(display, config, share uintptr, direct bool, attributes []int32) uintptr
		destroyContext  func(display, context uintptr)
		extensions      func(display uintptr, screen int32) string
	)
	purego.RegisterLibFunc(&extensions, gl, "glXQueryExtensionsString")
	purego.RegisterLibFunc(&initThreads, x11, "XInitThreads")
	purego.RegisterLibFunc(&openDisplay, x11, "XOpenDisplay")
	purego.RegisterLibFunc(&defaultScreen, x11, "XDefaultScreen")
	purego.RegisterLibFunc(&setErrorHandler, x11, "XSetErrorHandler")
	purego.RegisterLibFunc(&synchronise, x11, "XSync")
	purego.RegisterLibFunc(&procAddress, gl, "glXGetProcAddressARB")
	purego.RegisterLibFunc(&chooseConfig, gl, "glXChooseFBConfig")
	purego.RegisterLibFunc(&destroyContext, gl, "glXDestroyContext")
	purego.RegisterFunc(&createContext, procAddress("glXCreateContextAttribsARB"))

	initThreads()
	// It stays open, since closing it would unload the driver that the window is about to need.
	display := openDisplay(0)
	if display == 0 {
		return false
	}
	// X's own handler ends the process when a context is refused.
	defer setErrorHandler(setErrorHandler(purego.NewCallback(func(_, _ uintptr) uintptr { return 0 })))
	defer synchronise(display, false)

	const doubleBuffer, majorVersion, minorVersion = 5, 0x2091, 0x2092
	var count int32
	configs := chooseConfig(display, defaultScreen(display), []int32{doubleBuffer, 1, 0}, &count)
	if configs == nil || count == 0 {
		return false
	}
	context := createContext(display, *configs, 0, true, []int32{majorVersion, 3, minorVersion, 2, 0})
	if context != 0 {
		destroyContext(display, context)
		// Only Mesa answers this, and it is Mesa that stands in for a card.
		const extension, accelerated = "GLX_MESA_query_renderer", 0x8186
		if strings.Contains(extensions(display, defaultScreen(display)), extension) {
			var queryRenderer func(display uintptr, screen, renderer, attribute int32, value *uint32) bool
			var value uint32
			purego.RegisterFunc(&queryRenderer, procAddress("glXQueryRendererIntegerMESA"))
			noCard.Store(queryRenderer(display, defaultScreen(display), 0, accelerated, &value) && value == 0)
		}
	}
	return context != 0
}
