//go:build e2e

// Package processors builds the game for several kinds of processor, and
// compares the hash of every tick and the rasterizer's pictures. It runs on
// amd64 Linux with qemu-user-static, libc6-arm64-cross and Node.js.
package processors

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/base/toolchain"
	wasmfile "lanternfall/internal/base/wasm"
)

// A processor is the environment that makes the go command build for it.
type processor struct {
	name string
	env  []string
}

var (
	amd64   = processor{"amd64", []string{"GOARCH=amd64", "GOAMD64=v1"}}
	amd64v3 = processor{"amd64 v3", []string{"GOARCH=amd64", "GOAMD64=v3"}}
	arm64   = processor{"arm64", []string{"GOARCH=arm64"}}
	wasm    = processor{"wasm", []string{"GOOS=js", "GOARCH=wasm"}}
)

// withVectors builds as the release tool does.
func (p processor) withVectors() processor {
	return processor{p.name + " with vectors", slices.Concat(p.env, toolchain.WithVectors())}
}

func (p processor) goTool(t testing.TB, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), p.env...)
	return strings.TrimSpace(string(output(t, command)))
}

// A program is the command that runs one build.
type program []string

// build runs "go build" or "go test", and returns what that made.
func (p processor) build(t testing.TB, verb string, args ...string) program {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	p.goTool(t, append([]string{verb, "-o", path}, args...)...)
	switch p.goTool(t, "env", "GOARCH") {
	case "arm64":
		return program{"qemu-aarch64-static", "-L", "/usr/aarch64-linux-gnu", path}
	case "wasm":
		tune(t, path)
		return program{"node", "--stack-size=8192", filepath.Join(p.goTool(t, "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), path}
	default:
		return program{path}
	}
}

// tune does to a module what the release tool does.
func tune(t testing.TB, path string) {
	t.Helper()
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = wasmfile.Tune(module)
	}
	if err == nil {
		err = os.WriteFile(path, module, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Go's own tests of defer, recover, iterators and growing stacks resume functions in every way that the runtime has.
func TestTunedWebAssemblyPassesTheRuntimesOwnTests(t *testing.T) {
	const tests = "Defer|Panic|Recover|Goexit|StackGrowth$|Coro|^TestChan$|SelfSelect|Callers"
	report := wasm.withVectors().build(t, "test", "-c", "runtime").run(t, "-test.short", "-test.v", "-test.run", tests)
	if passed := bytes.Count(report, []byte("--- PASS")); passed < 30 {
		t.Errorf("only %d tests ran:\n%s", passed, report)
	}
}

func (p program) run(t testing.TB, args ...string) []byte {
	t.Helper()
	command := exec.Command(p[0], slices.Concat(p[1:], args)...)
	command.Env = []string{"HOME=" + t.TempDir()} // wasm has little room for an environment
	return output(t, command)
}

func output(t testing.TB, command *exec.Cmd) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s\n%.2000s", command, err, &complaints, out)
	}
	return out
}
