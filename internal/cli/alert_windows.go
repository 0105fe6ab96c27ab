package cli

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// SystemAlert returns a way to show a message and wait for it to be read, or nil if
// standard error will be read.
func SystemAlert() func(message string) {
	// After a double click the console is the program's alone, and goes with it.
	var processes [2]uint32
	sharing, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").
		Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	kind, _ := windows.GetFileType(windows.Stderr)
	if sharing > 1 || kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return nil
	}
	return func(message string) {
		text, _ := windows.UTF16PtrFromString(message)
		title, _ := windows.UTF16PtrFromString("Lanternfall")
		_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // there is nowhere else to say it
	}
}
