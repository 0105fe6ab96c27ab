package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lanternfall/internal/base/textfile"
	"lanternfall/internal/rules/levelfile"
)

const saveVersion = 2

type versionedSave struct {
	Version json.Number `json:"version"`
	Save
}

// saveFormat is that of save.json, save-2.json or save-3.json.
func saveFormat(slot int) format[Save] {
	name := "save.json"
	if slot > 1 {
		name = fmt.Sprintf("save-%d.json", slot)
	}
	return format[Save]{name: name, defaults: func() Save { return Save{} }, parse: parseSave, encode: encodeSave}
}

func encodeSave(save Save) []byte {
	return encodeJSON(versionedSave{json.Number(fmt.Sprint(saveVersion)), save})
}

// parseSave is strict: the game writes this file, so a wrong value in it is damage,
// and the previous copy is better than a guess.
func parseSave(data []byte) (Save, []string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Save{}, nil, err
	}
	header, _, err := decodeJSON[struct{ Version json.Number }](text)
	if err != nil {
		return Save{}, nil, err
	}
	var file versionedSave
	var warnings []string
	switch version, _ := header.Version.Float64(); {
	case version > saveVersion:
		err = errNewer
	case version == saveVersion:
		file, warnings, err = decodeJSON[versionedSave](text)
	case version == 1:
		file.Save, warnings, err = parseSaveVersion1(text)
	default:
		err = fmt.Errorf(`it has no "version": %d`, saveVersion)
	}
	if err = cmp.Or(err, file.checkNumbers()); err != nil {
		return Save{}, nil, err
	}
	file.respellLevels()
	return file.Save, warnings, nil
}

func (s *Save) checkNumbers() error {
	for name, r := range s.Levels {
		numbers := []int{r.Embers}
		for _, time := range r.Times {
			numbers = append(numbers, time.Ticks-1, time.Deaths)
		}
		if r.Unmatched != nil {
			numbers = append(numbers, r.Unmatched.Relics...)
		}
		if slices.Min(numbers) < 0 {
			return fmt.Errorf("level %.40q has a number that is too small", name)
		}
	}
	return nil
}

// properName gives a built-in level its own name, however that was typed.
func properName(level string) string {
	name, _ := levelfile.BuiltIn(level)
	return cmp.Or(name, level)
}

func (s *Save) respellLevels() {
	s.Last = properName(s.Last)
	for _, typed := range slices.Sorted(maps.Keys(s.Levels)) {
		if other := s.Levels[typed]; properName(typed) != typed && other.Open {
			s.Edit(properName(typed), func(r *Record) {
				r.AddFinds(other.Embers, other.Relics)
				for _, time := range other.Times {
					r.AddTime(time)
				}
				r.Place, r.Unmatched = cmp.Or(r.Place, other.Place), cmp.Or(r.Unmatched, other.Unmatched)
			})
			delete(s.Levels, typed)
		}
	}
}

// decodeJSON warns of a name that T lacks, since a mangled one would otherwise drop its value in silence.
func decodeJSON[T any](text string) (value T, warnings []string, err error) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return value, nil, explainJSON(text, err)
	}
	strict := json.NewDecoder(strings.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(T)); err != nil {
		warnings = []string{fmt.Sprintf("%v is ignored", explainJSON(text, err))}
	}
	return value, warnings, nil
}

func explainJSON(text string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", textfile.LineAt(text, syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %.40q has the wrong sort of value", textfile.LineAt(text, wrong.Offset), strings.TrimPrefix(wrong.Field, "Save."))
	}
	return fmt.Errorf("%.80s", strings.TrimPrefix(err.Error(), "json: "))
}
