// Godot times a level in Godot 3 and then in the game, and prints how they compare.
// It needs a display and Debian's godot3.
//
//	xvfb-run -a -s '-screen 0 1920x1080x24' go run ./tools/godot [-size 1280x720] [LEVEL]
//
// Godot has the easier job: it draws the level's meshes with light at the
// vertices and fog, but no sky, figures, effects or HUD.
package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"lanternfall/assets"
	"lanternfall/internal/cli/bench"
	"lanternfall/internal/rules/play"
	"lanternfall/level"
	"lanternfall/physics"
)

//go:embed timer.gd
var timer []byte

const settings = `config_version=4
[display]
window/vsync/use_vsync=false
[rendering]
quality/driver/driver_name="GLES2"
quality/shading/force_vertex_shading=true
`

func main() {
	size := flag.String("size", "1280x720", "the window's width and height in pixels")
	flag.Parse()
	log.SetFlags(0)
	if err := compare(flag.Arg(0), *size); err != nil {
		log.Fatal(err)
	}
}

func compare(name, size string) (err error) {
	if name == "" {
		if name, err = bench.Busiest(); err != nil {
			return err
		}
	}
	theirs, err := timeGodot(name, size)
	if err != nil {
		return err
	}
	fmt.Printf("%s at %s, median of whole frames\n%-16s %6.1f ms\n", name, size, "Godot", theirs)
	for _, quality := range []string{"plain", "fine"} {
		var ours bench.Report
		if err := runForJSON(&ours, "go", "run", ".", "bench", "-json", "-size", size, "-quality", quality, name); err != nil {
			return err
		}
		fmt.Printf("%-16s %6.1f ms, %.2f of Godot's (an empty frame takes %.1f ms)\n", "software, "+quality, ours.Software, ours.Software/theirs, ours.Empty)
	}
	return nil
}

// timeGodot returns Godot's median frame in milliseconds.
func timeGodot(name, size string) (float64, error) {
	project, err := os.MkdirTemp("", "lanternfall-godot-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(project)
	if err := writeProject(project, name); err != nil {
		return 0, err
	}
	godot := []string{"--path", project, "--audio-driver", "Dummy"}
	if err := importLevel(project, godot); err != nil {
		return 0, err
	}
	var report bench.Report
	err = runForJSON(&report, "godot3", append(godot, "--resolution", size, "--script", "timer.gd")...)
	return report.Software, err
}

func writeProject(dir, name string) error {
	glb, builtIn := assets.Level(name)
	if !builtIn {
		return fmt.Errorf("%q is not one of the built-in levels, %v", name, assets.Levels())
	}
	lvl, err := level.Parse(name, glb)
	if err != nil {
		return err
	}
	cameras, err := stations(lvl)
	if err != nil {
		return err
	}
	for file, data := range map[string][]byte{"project.godot": []byte(settings), "timer.gd": timer, "level.glb": glb, "cameras.json": cameras} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, file), data, 0o644))
	}
	return err
}

// stations lists, as JSON, the camera's eye and target at 16 places along the run that bench plays.
func stations(lvl *level.Level) ([]byte, error) {
	const count = 16
	script, err := bench.Course(lvl)
	if err != nil {
		return nil, err
	}
	var cameras [][2]physics.Vec3
	run, cursor := play.New(lvl, script.Options), script.Cursor()
	for in, more := cursor.Next(run); more && !run.Sim.Finished(); in, more = cursor.Next(run) {
		if run.Step(in); run.Sim.Tick() > len(cameras)*script.Ticks()/count {
			cameras = append(cameras, [2]physics.Vec3{run.Camera.View().Eye, run.Camera.View().Target})
		}
	}
	return json.Marshal(cameras)
}

// importLevel opens the project in Godot's editor, which alone reads glTF, until it has done so.
func importLevel(project string, args []string) error {
	editor := exec.Command("godot3", append(args, "--editor")...)
	if err := editor.Start(); err != nil {
		return fmt.Errorf("%w; install Debian's godot3", err)
	}
	defer func() {
		_ = editor.Process.Kill()
		_ = editor.Wait()
	}()
	for range 180 {
		done, _ := filepath.Glob(filepath.Join(project, ".import", "level.glb-*.md5"))
		if time.Sleep(time.Second); len(done) > 0 {
			return nil
		}
	}
	return errors.New("after three minutes Godot has not imported the level; it needs a display")
}

// runForJSON reads a report from the line of a program's output that is a JSON object.
func runForJSON(report *bench.Report, program string, args ...string) error {
	command := exec.Command(program, args...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	for line := range bytes.Lines(output) {
		if json.Unmarshal(line, report) == nil {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("%s gave no report:\n%s%s", program, output, &complaints), err)
}
