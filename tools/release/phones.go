package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/image/draw"

	"lanternfall/assets"
)

const (
	javaPackage = "org.lanternfall"
	androidIcon = "mobile/android/app/src/main/res/mipmap-xxxhdpi/icon.png"
	iosIcon     = "mobile/ios/Lanternfall/Assets.xcassets/AppIcon.appiconset/icon.png"
)

func androidCommand([]string) error {
	if err := writeIcon(androidIcon, 192); err != nil {
		return err
	}
	if err := refuse("Android", missingForAndroid()); err != nil {
		return err
	}
	const library = "mobile/android/app/libs/lanternfall.aar"
	if err := os.MkdirAll(filepath.Dir(library), 0o755); err != nil {
		return err
	}
	if err := bind(library, largePages(), "-target=android", "-androidapi=21", "-javapkg="+javaPackage); err != nil {
		return err
	}
	if !installed("gradle") {
		fmt.Println("Gradle is not on the PATH. Open mobile/android in Android Studio to build the app.")
		return nil
	}
	return assemble("mobile/android")
}

// largePages lets the library load on phones with pages of 16 KB, which NDK 27 and older do not by default.
// It is not an -extldflags, because ebitenmobile has one of its own and the linker keeps only the last.
func largePages() []string {
	return []string{"CGO_LDFLAGS=" + strings.TrimSpace(os.Getenv("CGO_LDFLAGS")+" -Wl,-z,max-page-size=16384")}
}

// assemble builds an Android project with the Gradle that it pins. The installed one, of any
// version, only writes the wrapper, and does so in an empty project that it cannot fail to read.
func assemble(project string) error {
	const pinFile = "gradle/wrapper/gradle-wrapper.properties"
	pin, err := os.ReadFile(filepath.Join(project, pinFile))
	if err != nil {
		return err
	}
	empty, err := os.MkdirTemp("", "lanternfall-gradle-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(empty)
	if err := writeFile(filepath.Join(empty, "settings.gradle"), nil); err != nil {
		return err
	}
	if err := run(empty, nil, "gradle", "--no-daemon", "wrapper"); err != nil {
		return err
	}
	if err := writeFile(filepath.Join(empty, pinFile), pin); err != nil {
		return err
	}
	return run(project, nil, filepath.Join(empty, "gradlew"), "assembleDebug") // Windows adds .bat
}

func iosCommand([]string) error {
	if err := writeIcon(iosIcon, 1024); err != nil {
		return err
	}
	if err := refuse("iOS", missingForIOS()); err != nil {
		return err
	}
	if err := bind("mobile/ios/Mobile.xcframework", nil, "-target=ios", "-iosversion=13.0"); err != nil {
		return err
	}
	return run("mobile/ios", nil, "xcodebuild", "-target", "Lanternfall", "-sdk", "iphonesimulator", "CODE_SIGNING_ALLOWED=NO")
}

func bind(out string, env []string, flags ...string) error {
	vectors, err := vectorEnv()
	if err != nil {
		return err
	}
	flags = append(flags, "-o", out, "-trimpath", "-ldflags=-s -w -X lanternfall/mobile.version="+version(), "./mobile")
	return run("", append(vectors, env...), "go", append([]string{"tool", "ebitenmobile", "bind"}, flags...)...)
}

func missingForAndroid() (missing []string) {
	sdk := os.Getenv("ANDROID_HOME")
	if sdk == "" || !exists(filepath.Join(sdk, "platforms", "android-*", "android.jar")) {
		missing = append(missing, "the Android SDK with platform 35: install it with Android Studio and set ANDROID_HOME")
	}
	ndk := os.Getenv("ANDROID_NDK_HOME")
	inSDK := sdk != "" && (exists(filepath.Join(sdk, "ndk", "*", "toolchains")) || exists(filepath.Join(sdk, "ndk-bundle", "toolchains")))
	if !inSDK && (ndk == "" || !exists(filepath.Join(ndk, "toolchains"))) {
		missing = append(missing, "the Android NDK: install it with the SDK Manager, or set ANDROID_NDK_HOME")
	}
	if !installed("javac") {
		missing = append(missing, "a JDK, 17 or later: put javac on the PATH")
	}
	return missing
}

func missingForIOS() (missing []string) {
	if runtime.GOOS != "darwin" {
		missing = append(missing, "macOS: Apple's tools run nowhere else")
	}
	if _, err := output(nil, "xcrun", "--sdk", "iphoneos", "--show-sdk-path"); err != nil {
		missing = append(missing, "Xcode with the iOS SDK: install it from the App Store and select it with xcode-select")
	}
	return missing
}

func refuse(system string, missing []string) error {
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("cannot build for %s. Missing:\n  - %s\nSee docs/platforms.md", system, strings.Join(missing, "\n  - "))
}

func exists(pattern string) bool {
	matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	return len(matches) > 0
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// writeIcon keeps a host project's icon in step with the game's. It is opaque,
// as the App Store requires.
func writeIcon(path string, side int) error {
	source, err := png.Decode(bytes.NewReader(assets.Icon()))
	if err != nil {
		return err
	}
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(icon, icon.Rect, image.Black, image.Point{}, draw.Src)
	draw.BiLinear.Scale(icon, icon.Rect, source, source.Bounds(), draw.Over, nil)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, icon); err != nil {
		return err
	}
	return writeFile(path, encoded.Bytes())
}
