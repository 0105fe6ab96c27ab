package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestKeysShowsWhatAFileMeansAndWritesNothing(t *testing.T) {
	const wrongEntry = `<keybindings version="1"><action name="jump"><key>X</key><key>Spcae</key></action></keybindings>`
	for _, test := range []struct {
		file        string
		named       bool
		status      int
		shows, says string
	}{
		{`<keybindings version="1"/>`, false, success, "jump        key Space, pad South", ""},
		{wrongEntry, false, success, "jump        key X, pad South", `keybindings.xml: line 1: jump: there is no key "Spcae"`},
		{wrongEntry, true, success, "jump        key X, pad South", `keybindings.xml: line 1: jump: there is no key "Spcae"`},
		{"jump = X", false, success, "jump        key Space", "the defaults are in effect"},
		{"jump = X", true, failure, "", "keybindings.xml: it has no <keybindings"},
		{`<keybindings version="2"/>`, true, failure, "", "update the game"},
	} {
		home := t.TempDir()
		t.Setenv("LANTERNFALL_HOME", home)
		path := filepath.Join(home, "keybindings.xml")
		if err := os.WriteFile(path, []byte(test.file), 0o644); err != nil {
			t.Fatal(err)
		}
		args := []string{"keys"}
		if test.named {
			args = append(args, path)
		}
		var stdout, stderr strings.Builder
		status := Main(args, Env{Stdout: &stdout, Stderr: &stderr})
		if status != test.status || !strings.Contains(stdout.String(), test.shows) || !strings.Contains(stderr.String(), test.says) || (test.says == "") != (stderr.Len() == 0) {
			t.Errorf("%v on %s: status %d\n%s%s", args, test.file, status, &stdout, &stderr)
		}
		if entries, _ := os.ReadDir(home); len(entries) != 1 {
			t.Errorf("%v on %s left %v", args, test.file, entries)
		}
	}
}
