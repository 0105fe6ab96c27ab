// Release builds the game for the web, for download and for phones. Run it from
// the root of the repository, usually through the targets in platforms.mk.
//
//	release web [-o build/web]
//	release serve [-port 8080] [build/web]
//	release dist [-o dist] [-only linux/amd64,web]
//	release android
//	release ios
//
// The version is $VERSION if that is set, and else comes from git. Builds for the
// web, arm64 and phones use a newer Go for its vector loops, unless $VECTORS is off.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"lanternfall/internal/base/wasm"
)

var commands = map[string]func(args []string) error{
	"web": webCommand, "serve": serveCommand, "dist": distCommand, "android": androidCommand, "ios": iosCommand,
}

func main() {
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: release web|serve|dist|android|ios [flags]")
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// version is safe to use in a file's name and on a command line.
func version() string {
	name := os.Getenv("VERSION")
	if name == "" {
		described, err := output(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return "dev" // a source archive has no history
		}
		name = described
	}
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '.' || r == '+' {
			return r
		}
		return '-'
	}, name)
}

// target is a system to build for.
type target struct {
	os, arch string
	vectors  []string // from vectorEnv
}

func newTarget(system, arch string) (t target, err error) {
	t.os, t.arch = system, arch
	if arch != "amd64" { // whose vector loops are assembly, which any Go builds
		t.vectors, err = vectorEnv()
	}
	return t, err
}

func (t target) env() []string {
	return append([]string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch}, t.vectors...)
}

// compile returns the program built from a main package.
func (t target) compile(pkg string, tags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "lanternfall-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := dir + "/program"
	if _, err := output(t.env(), "go", "build", "-trimpath", "-buildvcs=false", "-tags="+strings.Join(tags, ","), "-ldflags=-s -w -X main.version="+version(), "-o", path, pkg); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil || t.arch != "wasm" {
		return program, err
	}
	return wasm.Tune(program)
}

// output runs a program with extra environment variables and returns what it prints.
func output(env []string, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}

// run runs a program in a folder, with extra environment variables, and lets it talk.
func run(dir string, env []string, name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, os.Stdout, os.Stderr
	cmd.Env = append(cmd.Environ(), env...)
	fmt.Println(cmd)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
