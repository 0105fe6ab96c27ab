//go:build e2e && linux && amd64

package platforms

import (
	"debug/pe"
	"encoding/binary"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"lanternfall/e2e/internal/rig"
)

var wine = flag.Bool("wine", false, "also run the Windows build, which needs Debian's wine and wine64")

func TestTheWindowsBuildPlaysUnderWine(t *testing.T) {
	if !*wine {
		t.Skip("needs -wine")
	}
	prefix, program := t.TempDir(), filepath.Join(t.TempDir(), "lanternfall.exe")
	run(t, root, []string{"GOOS=windows"}, "go", "build", "-o", program, ".")
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml=")                      // or Wine offers to download them
	t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() }) // only this prefix's
	run(t, ".", nil, "wineboot", "--init")
	library := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil { // Go needs it, and Wine 8 lacks it
		rig.Must(t, os.WriteFile(library, forwardingDLL(t, "ProcessPrng", "advapi32.SystemFunction036"), 0o644))
	}

	onLinux := run(t, root, nil, "go", "run", ".", "sim", "meadow", "assets/runs/meadow.txt")
	if got := run(t, root, nil, "wine", program, "sim", "meadow", "assets/runs/meadow.txt"); got != onLinux {
		t.Errorf("the stored run ends\n%s\nand on Linux\n%s", got, onLinux)
	}
	_ = playASecond(t, "wine", program, "play", "-renderer", "software", "meadow") // Wine does not pass a signal on, so it ends badly
}

// forwardingDLL is a library with no code, whose one function is another library's.
func forwardingDLL(t *testing.T, name, target string) []byte {
	const page, headerAt, tablesAt, namesAt = 0x1000, 0x40, 0x1000 + 40, 0x1000 + 52
	file := make([]byte, 2*page)
	put := func(at int, parts ...any) {
		for _, part := range parts {
			n, err := binary.Encode(file[at:], binary.LittleEndian, part)
			rig.Must(t, err)
			at += n
		}
	}
	put(0, slices.Concat([]byte("MZ"), make([]byte, headerAt-6)), uint32(headerAt), []byte("PE\x00\x00"),
		pe.FileHeader{
			Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(pe.OptionalHeader64{})),
			Characteristics: pe.IMAGE_FILE_EXECUTABLE_IMAGE | pe.IMAGE_FILE_LARGE_ADDRESS_AWARE | pe.IMAGE_FILE_DLL,
		},
		pe.OptionalHeader64{
			Magic: 0x20b, ImageBase: 0x190000000, SectionAlignment: page, FileAlignment: page, SizeOfImage: 2 * page, SizeOfHeaders: page,
			NumberOfRvaAndSizes: 16, DataDirectory: [16]pe.DataDirectory{pe.IMAGE_DIRECTORY_ENTRY_EXPORT: {VirtualAddress: page, Size: page}},
		},
		pe.SectionHeader32{VirtualAddress: page, VirtualSize: page, PointerToRawData: page, SizeOfRawData: page, Characteristics: pe.IMAGE_SCN_MEM_READ})
	// The export directory, its tables of functions, names and ordinals, and the two names.
	put(page, []uint32{3: namesAt, 1, 1, 1, tablesAt, tablesAt + 4, tablesAt + 8},
		[]uint32{namesAt + uint32(len(name)) + 1, namesAt, 0}, []byte(name+"\x00"+target))
	return file
}
