// Godot times a level in Godot 3 and then in the game, and prints how they compare.
// It needs a display and Debian's godot3.
//
//	xvfb-run -a -s '-screen 0 1920x1080x24' go run ./tools/godot [-size 1280x720] [-rounds 3] [LEVEL]
//
// Godot has the easier job: it draws the level's meshes with light at the
// vertices and fog, but no sky, figures, effects or HUD. The two take turns, so
// that whatever else the machine is doing weighs on both.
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
	"slices"
	"time"

	"github.com/qmuntal/gltf"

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
	rounds := flag.Int("rounds", 3, "how many times to time each")
	flag.Parse()
	log.SetFlags(0)
	if err := compare(flag.Arg(0), *size, *rounds); err != nil {
		log.Fatal(err)
	}
}

func compare(name, size string, rounds int) (err error) {
	if name == "" {
		if name, err = bench.Busiest(); err != nil {
			return err
		}
	}
	project, err := os.MkdirTemp("", "lanternfall-godot-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(project)
	godot, game := []string{"godot3", "--path", project, "--audio-driver", "Dummy"}, filepath.Join(project, "lanternfall")
	if err := writeProject(project, name); err != nil {
		return err
	}
	if err := importLevel(project, godot); err != nil {
		return err
	}
	if output, err := exec.Command("go", "build", "-o", game, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	ours := []string{game, "bench", "-json", "-renderer", "software", "-size", size, "-quality"}
	commands := [][]string{append(godot, "--resolution", size, "--script", "timer.gd"), append(slices.Clone(ours), "plain", name), append(ours, "fine", name)}
	fmt.Printf("%s at %s, median of whole frames in ms\n%8s %8s %8s %8s %12s %12s\n", name, size, "Godot", "empty", "plain", "fine", "plain/Godot", "fine/Godot")
	for range rounds {
		var reports [3]bench.Report
		for i, command := range commands {
			if err := runForJSON(&reports[i], command); err != nil {
				return err
			}
		}
		theirs, plain, fine := reports[0].Software, reports[1].Software, reports[2].Software
		fmt.Printf("%8.1f %8.1f %8.1f %8.1f %12.2f %12.2f\n", theirs, reports[1].Empty, plain, fine, plain/theirs, fine/theirs)
	}
	return nil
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
	if glb, err = sceneryOf(glb, lvl); err != nil {
		return err
	}
	for file, data := range map[string][]byte{"project.godot": []byte(settings), "timer.gd": timer, "level.glb": glb, "cameras.json": cameras} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, file), data, 0o644))
	}
	return err
}

// sceneryOf takes out of a level's file what the game does not draw. Godot would draw the hidden colliders,
// and look through the first of the cutscenes' cameras.
func sceneryOf(glb []byte, lvl *level.Level) ([]byte, error) {
	var doc gltf.Document
	if err := gltf.NewDecoder(bytes.NewReader(glb)).Decode(&doc); err != nil {
		return nil, err
	}
	for i, node := range doc.Nodes {
		if node.Camera = nil; !slices.ContainsFunc(lvl.Parts, func(p level.Part) bool { return p.Node == i }) {
			node.Mesh = nil
		}
	}
	var scenery bytes.Buffer
	err := gltf.NewEncoder(&scenery).Encode(&doc)
	return scenery.Bytes(), err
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
func importLevel(project string, godot []string) error {
	editor := exec.Command(godot[0], append(godot[1:], "--editor")...)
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
func runForJSON(report *bench.Report, args []string) error {
	command := exec.Command(args[0], args[1:]...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	for line := range bytes.Lines(output) {
		if json.Unmarshal(line, report) == nil {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("%s gave no report:\n%s%s", args[0], output, &complaints), err)
}
