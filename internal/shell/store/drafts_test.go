//go:build !nobuilder

package store

import (
	"strings"
	"testing"

	"lanternfall/internal/rules/plan"
)

func TestTheBuildersFilesOpenHoweverAnEditorSavedThem(t *testing.T) {
	const site = "https://example.org/game/"
	format, draft := draftFormat("a"), Draft{Level: plan.Shared{Plan: plan.Starter()}, Edited: 7}
	for name, saved := range map[string]func(string) string{
		"with a mark": func(text string) string { return "\ufeff" + text },
		"UTF-16":      func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" },
	} {
		s := New(&Memory{files: map[string]string{format.name: saved(string(format.encode(draft))), siteFile: saved(site + "\r\n")}})
		if got := s.Drafts(); len(got) != 1 || got[0].Edited != 7 || !got[0].Level.Equal(draft.Level.Plan) || s.Site() != site {
			t.Errorf("%s: got %v, %q and %v", name, got, s.Site(), s.Notices())
		}
	}
}

func FuzzParseDraft(f *testing.F) {
	format := draftFormat("a")
	f.Add(format.encode(Draft{Level: plan.Shared{Plan: plan.Starter()}, Edited: 7, File: "a.glb", Sum: 9}))
	f.Fuzz(func(t *testing.T, data []byte) {
		draft, _, err := format.parse(data)
		if err != nil {
			return
		}
		written := format.encode(draft)
		if again, _, err := format.parse(written); err != nil || string(format.encode(again)) != string(written) {
			t.Errorf("%v reading back %s", err, written)
		}
	})
}
