package game

import (
	"archive/zip"
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
)

// twoRooms is a pack whose order is not that of its names.
func twoRooms(t *testing.T, folder string) fstest.MapFS {
	return files(folder+"a.glb", string(scenetest.Corridor(t, "Attic")), folder+"b.glb", string(scenetest.Corridor(t, "Basement")),
		folder+"pack.json", `{"version": 1, "title": "The House", "levels": ["b.glb", "a.glb"]}`)
}

func zipped(t *testing.T, folder fstest.MapFS) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	must(t, w.AddFS(folder))
	must(t, w.Close())
	return data.Bytes()
}

func (r *rig) ownTitles() (titles []string) {
	for _, src := range loading.Own(r.files, r.campaign.Save()) {
		r.until("a title", func(Status) bool { return r.loader.About(src).Hash != "" })
		titles = append(titles, r.loader.About(src).Title)
	}
	return titles
}

func TestAPackIsPlayedInItsOrderAndKeepsItsRecordsWhereverItCameFrom(t *testing.T) {
	for how, bring := range map[string]func(r *rig){
		"a dropped zip":    func(r *rig) { r.takeDrop(files("House.ZIP", string(zipped(t, twoRooms(t, "house/"))))) },
		"a dropped folder": func(r *rig) { r.takeDrop(twoRooms(t, "house/")) },
		"a zip among the levels": func(r *rig) {
			scenetest.Write(t, filepath.Join(r.files.LevelsFolder(), "house.zip"), zipped(t, twoRooms(t, "")))
			r.chooseEach("Levels", "levels/house.zip/b.glb")
		},
		"a folder among the levels": func(r *rig) {
			must(t, os.CopyFS(r.files.LevelsFolder(), twoRooms(t, "house/")))
			r.chooseEach("Levels", "levels/house/b.glb")
		},
	} {
		home := corridorHome(t)
		r := launch(t, Options{Home: home})
		bring(r)
		r.until("the pack's first level", func(s Status) bool { return s.Title == "Basement" })
		r.finish("W")
		r.choose("Next level")
		r.until("its second", func(s Status) bool { return s.Title == "Attic" })
		r.close()

		r = launch(t, Options{Home: home})
		own := slices.DeleteFunc(loading.Own(r.files, r.campaign.Save()), func(src loading.Source) bool { return src.Pack == nil })
		if len(own) != 2 || own[0].Pack.Title != "The House" || !r.campaign.Record(own[0].Name).Finished() || r.campaign.Record(own[1].Name).Finished() {
			t.Errorf("after %s, the levels are %+v and the save is %+v", how, own, r.campaign.Save())
		}
	}
}

func TestPlayTakesAPack(t *testing.T) {
	r := launch(t, Options{Home: t.TempDir(), Level: scenetest.Write(t, filepath.Join(t.TempDir(), "house.zip"), zipped(t, twoRooms(t, "")))})
	r.finish("W")
	r.choose("Next level")
	r.until("the second level", func(s Status) bool { return s.Title == "Attic" && s.Screen == menus.PlayScreen })
}

func TestDroppingSeveralLevelsKeepsEachThatIsGoodWithAPictureOfIt(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	night := scenetest.Level()
	night.Scenes[0].Extras = scenetest.Props{"title": "Night", "sky": "stars"}
	r.takeDrop(files("0.glb", "broken", "1.glb", string(scenetest.Corridor(t, "Day")), "2.glb", string(night.GLB(t))))
	r.wantNotice("0.glb")
	r.files.Flush()
	if titles := r.ownTitles(); !slices.Equal(titles, []string{"The Corridor", "Day", "Night"}) {
		t.Fatalf("the player's levels are %q", titles)
	}
	var skies []uint32
	for _, src := range loading.Own(r.files, r.campaign.Save())[1:] {
		var photo image.Image
		r.until("a picture", func(Status) bool {
			photo = r.loader.Thumbnail(r.files, src)
			return photo != nil
		})
		red, _, _, _ := photo.At(40, 2).RGBA()
		skies = append(skies, red>>8)
	}
	if skies[0] < skies[1]+20 {
		t.Errorf("the skies of the day and the night have the reds %v", skies)
	}
}
