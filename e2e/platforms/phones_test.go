//go:build e2e

// Package platforms checks the downloads, and as much of the phone apps as can
// be checked without the Android SDK or Xcode.
package platforms

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/base/toolchain"
)

const (
	root     = "../.."
	android  = root + "/mobile/android/app/src/main"
	activity = android + "/java/org/lanternfall/app/MainActivity.java"
	ios      = root + "/mobile/ios"
	viewPkg  = "github.com/hajimehoshi/ebiten/v2/mobile/ebitenmobileview"
)

// run runs a program in a folder, with extra environment variables, and returns what it prints.
func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectAll(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q", what, want)
		}
	}
}

type listedPackage struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

// The compiler and vet need each SDK's C compiler. The type checker does not.
func TestOurCodeTypeChecksForEveryPhone(t *testing.T) {
	for _, target := range []string{"android/arm", "android/arm64", "ios/arm64"} {
		goos, arch, _ := strings.Cut(target, "/")
		listing := run(t, root, []string{"CGO_ENABLED=1", "GOOS=" + goos, "GOARCH=" + arch}, "go", "list", "-deps", "-json", "./mobile")
		checked := map[string]*types.Package{"unsafe": types.Unsafe}
		fileSet := token.NewFileSet()
		for packages := json.NewDecoder(strings.NewReader(listing)); packages.More(); { // dependencies come first
			var pkg listedPackage
			if err := packages.Decode(&pkg); err != nil {
				t.Fatal(err)
			}
			if checked[pkg.ImportPath] != nil {
				continue
			}
			config := types.Config{
				Sizes: types.SizesFor("gc", arch), FakeImportC: true, IgnoreFuncBodies: !pkg.Module.Main,
				Importer: importer(func(path string) (*types.Package, error) { return checked[cmp.Or(pkg.ImportMap[path], path)], nil }),
				Error: func(err error) {
					if pkg.Module.Main {
						t.Errorf("%s: %v", target, err)
					}
				},
			}
			checked[pkg.ImportPath], _ = config.Check(pkg.ImportPath, fileSet, parse(t, fileSet, pkg), nil)
		}
		if checked["lanternfall/mobile"] == nil || checked[viewPkg] == nil {
			t.Errorf("%s: the phone's own packages were not checked", target)
		}
	}
}

func parse(t *testing.T, fileSet *token.FileSet, pkg listedPackage) []*ast.File {
	var files []*ast.File
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		file, err := parser.ParseFile(fileSet, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

func TestTheHostsCallWhatGobindGenerates(t *testing.T) {
	out := t.TempDir()
	run(t, root, toolchain.WithVectors(), "go", "tool", "gobind", "-lang=go,java,objc", "-javapkg=org.lanternfall", "-outdir="+out, "./mobile")
	java, header := read(t, out+"/java/org/lanternfall/mobile/Mobile.java"), read(t, out+"/src/gobind/Mobile.objc.h")
	expectAll(t, "Mobile.java", java, "void start(String dataFolder) throws Exception", "void suspend()", "void resume()", "boolean back()")
	expectAll(t, "Mobile.objc.h", header, "BOOL MobileStart(NSString* _Nullable dataFolder, NSError*", "void MobileSuspend(void)", "void MobileResume(void)")

	calls := func(pattern, path string) (names []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(read(t, path), -1) {
			names = append(names, " "+match[1])
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	fromJava, fromObjC := calls(`\bMobile\.(\w+\()`, activity), calls(`\b(Mobile\w+\()`, ios+"/Lanternfall/main.m")
	if len(fromJava) != 6 || len(fromObjC) != 5 {
		t.Errorf("the hosts call %q and %q", fromJava, fromObjC)
	}
	// Overriding this is the only way for a host to learn of an error in a frame.
	expectAll(t, "the activity", read(t, activity), "void onErrorOnGameUpdate(Exception ", "Mobile.failed(")
	expectAll(t, "main.m", read(t, ios+"/Lanternfall/main.m"), "onErrorOnGameUpdate:(NSError *)", "MobileFailed(")
	expectAll(t, "Mobile.java", java, fromJava...)
	expectAll(t, "Mobile.objc.h", header, fromObjC...)

	// The activity's imports cannot be resolved without the SDK, so javac stops after parsing.
	run(t, ".", nil, "javac", "-proc:none", "-XDshould-stop.ifError=PARSE", "-XDshould-stop.ifNoError=PARSE", "-d", t.TempDir(),
		activity, out+"/java/org/lanternfall/mobile/Mobile.java")
}

func TestTheAndroidManifestAndIconPackage(t *testing.T) {
	// Gradle adds the package's name and the SDK levels from build.gradle.
	expectAll(t, "build.gradle", read(t, android+"/../../build.gradle"), `namespace = "org.lanternfall.app"`, "minSdk = 21")
	dir := t.TempDir()
	manifest := strings.Replace(read(t, android+"/AndroidManifest.xml"), "<manifest ", `<manifest package="org.lanternfall.app" `, 1)
	if err := os.WriteFile(dir+"/AndroidManifest.xml", []byte(manifest), 0o644); err != nil {
		t.Fatal(err)
	}
	framework := cmp.Or(os.Getenv("ANDROID_FRAMEWORK_RES"), "/usr/share/android-framework-res/framework-res.apk")
	run(t, ".", nil, "aapt", "package", "-M", dir+"/AndroidManifest.xml", "-S", android+"/res", "-I", framework, "--min-sdk-version", "21", "-F", dir+"/app.apk")
	expectAll(t, "the package", run(t, ".", nil, "aapt", "dump", "badging", dir+"/app.apk"),
		"launchable-activity: name='org.lanternfall.app.MainActivity'", "label='Lanternfall'", "/icon.png'",
		"android.hardware.screen.landscape", "android.permission.VIBRATE")
}

func TestTheXcodeProjectIsWellFormedAndItsFilesExist(t *testing.T) {
	project := read(t, ios+"/Lanternfall.xcodeproj/project.pbxproj")
	for _, id := range regexp.MustCompile(`\b[0-9A-F]{24}\b`).FindAllString(project, -1) {
		if count := strings.Count(project, id+" = {isa = "); count != 1 {
			t.Errorf("object %s is defined %d times", id, count)
		}
	}
	for _, path := range regexp.MustCompile(`Lanternfall/[\w.]+`).FindAllString(project, -1) {
		if _, err := os.Stat(filepath.Join(ios, path)); err != nil {
			t.Error(err)
		}
	}
	icons := ios + "/Lanternfall/Assets.xcassets/AppIcon.appiconset/"
	if !json.Valid([]byte(read(t, icons+"Contents.json"))) || !strings.HasPrefix(read(t, icons+"icon.png"), "\x89PNG") {
		t.Error("the icon set is broken")
	}
	plist := read(t, ios+"/Lanternfall/Info.plist")
	expectAll(t, "Info.plist", plist, "UIInterfaceOrientationLandscapeLeft", "<string>SceneDelegate</string>")
	for tokens := xml.NewDecoder(strings.NewReader(plist)); ; {
		if _, err := tokens.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal("Info.plist:", err)
		}
	}
}
