package words

import (
	"runtime"
	"slices"
	"testing"
)

func use(t *testing.T, tags ...string) {
	t.Cleanup(func() { _ = Use() }) // English needs no file
	if err := Use(tags...); err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstLanguageThatTheGameHasIsUsed(t *testing.T) {
	for want, tags := range map[string][]string{"en": {"it", "en-GB", "de"}, "pt-BR": {"PT"}, "zh-Hans": {"zh_CN.GB2312"}, "ru": {"uk", "ru_RU@x"}} {
		if use(t, tags...); Language() != want || Wanted()[0] != tags[0] || slices.Contains(Wanted(), "de") {
			t.Errorf("%q gave %s, wanting %q", tags, Language(), Wanted())
		}
	}
}

func TestACountTakesItsLanguagesPluralForm(t *testing.T) {
	for _, c := range []struct {
		tag   string
		count int
		want  string
	}{
		{"en", 1, "1 line"}, {"en", 0, "0 lines"}, {"fr", 0, "0 ligne"}, {"fr", 2, "2 lignes"},
		{"ru", 21, "21 строка"}, {"ru", 22, "22 строки"}, {"ru", 112, "112 строк"}, {"pl", 21, "21 linii"}, {"pl", 24, "24 linie"},
	} {
		if use(t, c.tag); N("%d line", "%d lines", c.count) != c.want {
			t.Errorf("%+v gave %q", c, N("%d line", "%d lines", c.count))
		}
	}
}

func TestATextWithNoTranslationStaysAsItIs(t *testing.T) {
	use(t, "de")
	for _, text := range []string{"100%s sure {jump}", ""} {
		if T(text) != text || In(Story, text) != text {
			t.Errorf("%q became %q and %q", text, T(text), In(Story, text))
		}
	}
	if In(Story, "Settings") != "Settings" || T("Settings") == "Settings" {
		t.Error("a level's words are taken for a menu's")
	}
}

func TestTheSystemsLanguagesComeAsGettextReadsThem(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux keeps them in the environment")
	}
	t.Setenv("LC_MESSAGES", "")
	t.Setenv("LANG", "de_DE.UTF-8")
	t.Setenv("LANGUAGE", "ca:es")
	for all, want := range map[string][]string{"": {"ca", "es", "de_DE.UTF-8"}, "fr_FR": {"ca", "es", "fr_FR"}, "C": nil} {
		if t.Setenv("LC_ALL", all); !slices.Equal(System(), want) {
			t.Errorf("LC_ALL=%s gave %q", all, System())
		}
	}
}
