package assets_test

import (
	"testing"

	"lanternfall/internal/rules/levelfile"
)

// Players' recordings and best times are filed under these.
func TestUnchangedLevelsKeepTheirReleasedHashes(t *testing.T) {
	for name, want := range map[string]string{
		"../level/testdata/courtyard.glb": "3935d4d128fa95f3",
	} {
		lvl, err := levelfile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if lvl.Hash != want {
			t.Errorf("%s has the hash %s, want %s", name, lvl.Hash, want)
		}
	}
}
