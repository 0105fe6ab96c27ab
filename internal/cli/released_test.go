package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryReleasedCommandKeepsItsFlags(t *testing.T) {
	for command, flags := range map[string]string{
		"play": "hero record renderer", "shot": "debug hero o renderer size", "solve": "time", "check": "map time",
		"bench": "dense json profile size", "levels": "", "sim": "", "keys": "", "version": "", "help": "",
	} {
		help := invoke("", "help", command)
		help.expect(t, 0, command, "")
		for flag := range strings.FieldsSeq(flags) {
			if !regexp.MustCompile(`(?m)^ +-` + flag + `\b`).MatchString(help.stdout) {
				t.Errorf("%s has lost -%s", command, flag)
			}
		}
	}
}
