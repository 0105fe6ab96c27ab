package level

import (
	"slices"
	"testing"
)

func TestEveryKindHasOneRowThatReadsIt(t *testing.T) {
	for i, row := range kinds {
		if row.kind == "" || row.read == nil || slices.Index(allKinds, string(row.kind)) != i {
			t.Errorf("row %d, %q, needs a reader and a kind of its own", i, row.kind)
		}
	}
}
