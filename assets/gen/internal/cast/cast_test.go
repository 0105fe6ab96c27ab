package cast

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const creatureClips = "idle walk run windup attack recover hurt dead"

const bossClips = " wake rally leap windup_leap windup_toss attack_toss"

// contracts is what the view relies on.
var contracts = map[string]struct {
	clips     string
	height    float64 // of the body in the simulation
	walk, run float64 // metres a cycle
	triangles int
}{
	"hero":     {"idle walk run jump flutter fall land wall long_jump glide rise attack1 attack2 attack3 air_attack plunge spin dodge hurt dead kindle cheer", 2, 2.4, 4, 2500},
	"chaser":   {creatureClips, 1.2, 1.2, 2, 1200},
	"leaper":   {creatureClips + " leap", 1.3, 1.4, 3, 1200},
	"spitter":  {creatureClips, 1.4, 0.8, 1.2, 1200},
	"shielder": {creatureClips + " windup_heave attack_heave", 1.8, 1.1, 1.6, 1200},
	"flyer":    {"idle windup leap attack recover hurt dead windup_bristle attack_bristle", 0.7, 0, 0, 1200},
	"snuffer":  {creatureClips + " windup_snuff attack_snuff windup_heave attack_heave", 2, 1.5, 3.2, 1200},
	"brute":    {creatureClips, 2.4, 1.6, 2.4, 1200},
	"warden":   {creatureClips + bossClips + " hover windup_sweep attack_sweep windup_volley attack_volley windup_tide attack_tide windup_plummet", 3.6, 2.4, 3.2, 2000},
	"ram":      {creatureClips + bossClips + " windup_charge freed", 2.5, 1.2, 2, 2000},
}

// character plays a baked scene back, as a glTF viewer would.
type character struct {
	glb.Scene
	skin *glb.Skin
	body shape.Mesh
}

var characters = sync.OnceValue(func() map[string]character {
	all := map[string]character{}
	for _, scene := range scenes() {
		if len(scene.Clips) > 0 {
			figure := scene.Nodes[0].Children[1]
			all[scene.Name] = character{scene, figure.Skin, figure.Model.Mesh.Without(func(t shape.Triangle) bool { return t.Normal() == physics.Vec3{} })}
		}
	}
	return all
})

func (c character) clip(t *testing.T, name string) glb.Clip {
	t.Helper()
	i := slices.IndexFunc(c.Clips, func(clip glb.Clip) bool { return clip.Name == name })
	if i < 0 {
		t.Fatalf("%s has no clip %q", c.Name, name)
	}
	return c.Clips[i]
}

func lastKey(clip glb.Clip) int { return len(clip.Tracks[0].Turn) - 1 }

func (c character) bone(name string) int {
	return slices.IndexFunc(c.skin.Bones, func(b glb.Bone) bool { return b.Node.Name == name })
}

// carry returns where a bone takes a point of the model at one key of a clip.
func (c character) carry(clip glb.Clip, key, bone int, p physics.Vec3) physics.Vec3 {
	for p = p.Sub(c.skin.Bones[bone].Rest); bone >= 0; {
		track := clip.Tracks[bone]
		if track.Scale != nil {
			p = shape.V(p.X*track.Scale[key].X, p.Y*track.Scale[key].Y, p.Z*track.Scale[key].Z)
		}
		pos := track.Node.Pos
		if track.Pos != nil {
			pos = track.Pos[key]
		}
		p = track.Turn[key].Apply(p).Add(pos)
		bone = slices.IndexFunc(c.skin.Bones, func(b glb.Bone) bool { return slices.Contains(b.Node.Children, track.Node) })
	}
	return p
}

func (c character) joint(clip glb.Clip, key int, name string) physics.Vec3 {
	return c.carry(clip, key, c.bone(name), c.skin.Bones[c.bone(name)].Rest)
}

// apart returns the farthest that any part of the figure is between two poses.
func (c character) apart(a glb.Clip, keyA int, b glb.Clip, keyB int) float64 {
	most := 0.0
	for _, triangle := range c.body {
		v := triangle.Corners[0]
		most = max(most, c.carry(a, keyA, v.Bones[0], v.Pos).Sub(c.carry(b, keyB, v.Bones[0], v.Pos)).Len())
	}
	return most
}

func TestCharactersHaveTheirClipsAndSizeWithinBudget(t *testing.T) {
	for name, want := range contracts {
		c := characters()[name]
		for clip := range strings.FieldsSeq(want.clips) {
			if tracks := c.clip(t, clip).Tracks; len(tracks) != len(c.skin.Bones) {
				t.Errorf("%s %s keys %d of %d bones", name, clip, len(tracks), len(c.skin.Bones))
			}
		}
		low, high := c.body.Heights()
		if math.Abs(low) > 0.03 || math.Abs(high/want.height-1) > 0.2 || len(c.body) > want.triangles {
			t.Errorf("%s reaches from %.2f to %.2f m, with %d triangles", name, low, high, len(c.body))
		}
	}
}

func TestPlantedFeetDoNotSkate(t *testing.T) {
	for name, want := range contracts {
		c := characters()[name]
		if want.walk == 0 { // it flies
			continue
		}
		for gait, stride := range map[string]float64{"walk": want.walk, "run": want.run} {
			if told := c.Props[gait+"_stride"]; name != "hero" && told != stride {
				t.Errorf("%s tells the game that its %s covers %v m, not %v m", name, gait, told, stride)
			}
			clip := c.clip(t, gait)
			for _, foot := range []string{"foot_l", "foot_r"} {
				ground, planted := c.skin.Bones[c.bone(foot)].Rest.Y+0.002, 0
				for key := range lastKey(clip) {
					from, to := c.joint(clip, key, foot), c.joint(clip, key+1, foot)
					if from.Y > ground || to.Y > ground {
						continue
					}
					planted++
					if slip := to.Sub(from).Add(shape.V(0, 0, stride/float64(lastKey(clip)))).Len(); slip > 0.001 {
						t.Errorf("%s %s: %s slips %.3f m at key %d", name, gait, foot, slip, key)
					}
				}
				if planted < lastKey(clip)/8 {
					t.Errorf("%s %s: %s is planted for only %d keys", name, gait, foot, planted)
				}
			}
		}
	}
}

func TestTheHerosFeetLandWhenTheFootstepsSound(t *testing.T) {
	c := characters()["hero"]
	for _, gait := range []string{"walk", "run"} {
		clip := c.clip(t, gait)
		for foot, key := range map[string]int{"foot_l": lastKey(clip), "foot_r": lastKey(clip) / 2} {
			ground := c.skin.Bones[c.bone(foot)].Rest.Y + 0.002
			if before, at := c.joint(clip, key-1, foot).Y, c.joint(clip, key, foot).Y; before <= ground || at > ground {
				t.Errorf("%s: %s goes from %.3f to %.3f m at key %d", gait, foot, before, at, key)
			}
		}
	}
}

// The last key of a loop is a copy of the first, so a loop that did not close would jump just before it.
func TestLoopsCloseWithoutAJump(t *testing.T) {
	for name, c := range characters() {
		for _, clip := range c.Clips {
			if !slices.Contains(strings.Fields("idle walk run flutter fall wall cheer hover freed"), clip.Name) {
				continue
			}
			last, usual := lastKey(clip), 0.0
			for key := range last - 1 {
				usual = max(usual, c.apart(clip, key, clip, key+1))
			}
			if gap, closing := c.apart(clip, 0, clip, last), c.apart(clip, last-1, clip, last); gap > 0 || closing > 1.25*usual {
				t.Errorf("%s %s: its ends are %.3f m apart, and its last step is %.3f m against %.3f", name, clip.Name, gap, closing, usual)
			}
		}
	}
}

func TestLimbsStayJoinedToHandsAndFeet(t *testing.T) {
	for name, c := range characters() {
		for lower, end := range map[string]string{"lower_leg_l": "foot_l", "lower_leg_r": "foot_r", "lower_arm_l": "hand_l", "lower_arm_r": "hand_r"} {
			for _, clip := range c.Clips {
				for key := 0; key <= lastKey(clip) && c.bone(lower) >= 0; key++ {
					tip := c.carry(clip, key, c.bone(lower), c.skin.Bones[c.bone(end)].Rest)
					if gap := tip.Sub(c.joint(clip, key, end)).Len(); !(gap < 0.002) {
						t.Fatalf("%s %s, key %d: %s is %.3f m from its limb", name, clip.Name, key, end, gap)
					}
				}
			}
		}
	}
}

func TestEveryTellIsPlainWellBeforeTheBlow(t *testing.T) {
	for name, c := range characters() {
		for _, clip := range c.Clips {
			if strings.HasPrefix(clip.Name, "windup") {
				if moved := c.apart(c.clip(t, "idle"), 0, clip, lastKey(clip)/2); moved < contracts[name].height/4 {
					t.Errorf("%s %s: half way through, nothing has moved more than %.2f m", name, clip.Name, moved)
				}
			}
		}
	}
}

func TestTheStaffPassesInFrontAtFullReachDuringTheBlow(t *testing.T) {
	c := characters()["hero"]
	for _, name := range []string{"attack1", "attack2", "attack3", "air_attack", "spin", "counter"} {
		clip, reach := c.clip(t, name), 0.0
		for key := int(blowStarts * float64(lastKey(clip))); key <= int(blowEnds*float64(lastKey(clip))); key++ {
			reach = max(reach, c.joint(clip, key, "staff_tip").Z)
		}
		if reach < 1.6 || reach > 2.3 {
			t.Errorf("%s reaches %.2f m ahead; the blow reaches 2", name, reach)
		}
	}
}

func TestTheEmbeddedFilesAreWhatTheGeneratorWrites(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("fused multiply-add may round a few values the other way")
	}
	files, err := Files()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, _ := os.ReadFile(filepath.Join("..", "..", "..", path)); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run go generate ./assets", path)
		}
	}
}
