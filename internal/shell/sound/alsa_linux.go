//go:build !android

package sound

import "github.com/ebitengine/purego"

// hushALSA stops ALSA from printing a page of complaints on a machine with no
// sound card, where silence is all that a player should notice.
func hushALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler must be a C function that ignores its arguments, and this one does.
	if harmless, err := purego.Dlsym(library, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
