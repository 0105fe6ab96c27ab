package words

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/leonelquinteros/gotext"

	"lanternfall/internal/base/langtag"
	"lanternfall/internal/base/textfile"
)

// A Translation is one of the game's languages.
type Translation struct {
	Tag  string // which also names its file in the folder "languages"
	Name string // in the language itself
}

// Translations lists them, English first.
var Translations = []Translation{
	{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"pl", "Polski"},
	{"pt-BR", "Português (Brasil)"}, {"ru", "Русский"}, {"ja", "日本語"}, {"ko", "한국어"}, {"zh-Hans", "简体中文"},
}

type language struct {
	tag       string
	wanted    []string
	catalogue *gotext.Po
}

var (
	current atomic.Pointer[language]
	reading sync.Mutex // makes downloads take turns, so that the last choice stands
)

func init() { current.Store(&language{"en", []string{"en"}, gotext.NewPo()}) }

// Language returns the tag of the language in use, as [Translations] has it.
func Language() string { return current.Load().tag }

// Wanted returns the tags to look for among a level's own translations: the one in
// use, after any that the player would rather have.
func Wanted() []string { return current.Load().wanted }

// Match returns the index in [Translations] of a tag's language, or −1.
func Match(tag string) int {
	return slices.IndexFunc(Translations, func(t Translation) bool { return langtag.Language(t.Tag) == langtag.Language(tag) })
}

// Use changes to the first of some languages that the game has, or else to English.
// In a browser it waits for a download. After an error the language is as it was.
func Use(tags ...string) error {
	reading.Lock()
	defer reading.Unlock()
	tags = append(slices.Clone(tags), "en")
	at := slices.IndexFunc(tags, func(tag string) bool { return Match(tag) >= 0 })
	translation, next := Translations[Match(tags[at])], *current.Load()
	if translation.Tag != next.tag {
		catalogue, err := Catalogue(translation.Tag)
		if err != nil {
			return fmt.Errorf("%s: %w", translation.Name, err)
		}
		next.tag, next.catalogue = translation.Tag, catalogue
	}
	next.wanted = tags[:at+1]
	current.Store(&next)
	return nil
}

// Catalogue reads the catalogue of one of the [Translations]. English has an empty one.
func Catalogue(tag string) (*gotext.Po, error) {
	catalogue := gotext.NewPo()
	if tag == "en" {
		return catalogue, nil
	}
	data, err := File(tag)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(data)
	catalogue.Parse([]byte(text))
	catalogue.Set("", "") // or an empty text would be translated as the header
	return catalogue, err
}

// System gives the tags of the languages that the player has told the system, the
// best first. A phone's app replaces it before the game starts.
var System = func() []string {
	return slices.DeleteFunc(systemLanguages(), func(tag string) bool { return !langtag.Valid(tag) })
}

// Preferred returns the tags to [Use] for a value of the setting, which is a tag or "auto".
func Preferred(setting string) []string {
	if setting == "" || strings.EqualFold(setting, "auto") {
		return System()
	}
	return []string{setting}
}
