package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

var distTargets = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "web"}

const readme = `Lanternfall %s

Cross the floating islands at dusk and relight their lanterns.

%s

WASD moves, Shift walks, the mouse looks, Space jumps, a left click attacks,
a right click dodges and Esc pauses. A gamepad works too.

"lanternfall help" in a terminal lists the other commands.
`

var howToStart = map[string]string{
	"linux":   "Run ./lanternfall. It needs X11 or XWayland, and OpenGL (on Debian and Ubuntu:\nlibx11-6 libgl1 libgl1-mesa-dri).",
	"windows": "Double-click lanternfall.exe. It is not signed, so Windows may ask first.",
	"darwin":  "Run ./lanternfall in Terminal. It is not notarised; if macOS refuses it, run\n\"xattr -d com.apple.quarantine lanternfall\" first.",
}

func distCommand(args []string) error {
	flags := flag.NewFlagSet("dist", flag.ExitOnError)
	dir := flags.String("o", "dist", "the folder to write")
	only := flags.String("only", strings.Join(distTargets, ","), "the targets to build")
	_ = flags.Parse(args) // it exits on an error

	var sums []byte
	for name := range strings.SplitSeq(*only, ",") {
		archive, err := buildArchive(name)
		if err != nil {
			return err
		}
		path := filepath.Join(*dir, archive.name)
		if err := writeFile(path, archive.data); err != nil {
			return err
		}
		fmt.Printf("%s: %.1f MB\n", path, float64(len(archive.data))/1e6)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return writeFile(filepath.Join(*dir, "SHA256SUMS"), sums)
}

func buildArchive(name string) (file, error) {
	if !slices.Contains(distTargets, name) {
		return file{}, fmt.Errorf("there is no target %q; choose from %s", name, strings.Join(distTargets, ", "))
	}
	base := "lanternfall-" + version() + "-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(name)
	if name == "web" {
		files, err := webFiles()
		if err != nil {
			return file{}, err
		}
		return zipArchive(base, "", files) // itch.io wants index.html at the top
	}
	system, arch, _ := strings.Cut(name, "/")
	t, err := newTarget(system, arch)
	if err != nil {
		return file{}, err
	}
	program, err := t.compile(".")
	if err != nil {
		return file{}, err
	}
	files, err := licenceFiles(t, ".")
	if err != nil {
		return file{}, err
	}
	files = append(files, file{name: "README.txt", data: fmt.Appendf(nil, readme, version(), howToStart[t.os])})
	if t.os == "windows" {
		return zipArchive(base, base+"/", append(files, file{"lanternfall.exe", program, true}))
	}
	return tarArchive(base, append(files, file{"lanternfall", program, true}))
}
