package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lanternfall/internal/content/levelfile"
	"lanternfall/internal/rules/sim"
)

const saveVersion = 1

// Save is save.json: the player's way through the campaign. The zero value is a new player's.
type Save struct {
	Levels map[string]Record `json:"levels,omitempty"`
	// Resume is where Continue starts, or nil.
	Resume *Resume `json:"resume,omitempty"`
}

// Record is the best that the player has done in one level.
type Record struct {
	Open      bool  `json:"open"`
	BestTicks int   `json:"best_ticks,omitempty"` // 0 until the level is finished
	Embers    int   `json:"embers,omitempty"`     // the most in one run
	Relics    []int `json:"relics,omitempty"`     // all ever found, numbered from 0 in the level's order
	Deaths    int   `json:"deaths,omitempty"`     // in the best run
}

// Finished reports whether the level's goal has ever been reached.
func (r Record) Finished() bool { return r.BestTicks > 0 }

// Resume is a run stopped at a lantern.
type Resume struct {
	Level    string       `json:"level"`
	Progress sim.Progress `json:"progress"`
}

// Add opens a level and keeps whatever in a run beats its record. Leave BestTicks
// 0 for a run that is not finished. It reports whether the time is a new best.
func (s *Save) Add(level string, run Record) (best bool) {
	record := s.Levels[level]
	record.Open = true
	if best = run.Finished() && (!record.Finished() || run.BestTicks < record.BestTicks); best {
		record.BestTicks, record.Deaths = run.BestTicks, run.Deaths
	}
	record.Embers = max(record.Embers, run.Embers)
	record.Relics = slices.Concat(record.Relics, run.Relics)
	slices.Sort(record.Relics)
	record.Relics = slices.Compact(record.Relics)
	if s.Levels == nil {
		s.Levels = map[string]Record{}
	}
	s.Levels[level] = record
	return best
}

type versionedSave struct {
	Version int `json:"version"`
	Save
}

var saveFormat = format[Save]{
	name: "save.json", defaults: func() Save { return Save{} }, parse: parseSave,
	encode: func(save Save) []byte { return encodeJSON(versionedSave{saveVersion, save}) },
}

// parseSave is strict: the game writes this file, so a wrong value in it is damage,
// and the previous copy is better than a guess.
func parseSave(data []byte) (Save, []string, error) {
	text, err := decodeText(data)
	if err != nil {
		return Save{}, nil, err
	}
	var header struct{ Version json.Number }
	if err := json.Unmarshal([]byte(text), &header); err != nil {
		return Save{}, nil, explainJSON(text, err)
	}
	if version, _ := header.Version.Float64(); version > saveVersion {
		return Save{}, nil, errNewer
	} else if version != saveVersion {
		return Save{}, nil, errors.New(`it has no "version": 1`)
	}
	var file struct {
		Version json.Number
		Save
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return Save{}, nil, explainJSON(text, err)
	}
	for name, r := range file.Levels {
		if slices.Min(append([]int{r.BestTicks, r.Embers, r.Deaths}, r.Relics...)) < 0 {
			return Save{}, nil, fmt.Errorf("level %.40q has a negative number", name)
		}
	}
	file.respellLevels()
	// A mangled name would otherwise drop its value in silence.
	strict, scratch := json.NewDecoder(strings.NewReader(text)), file
	strict.DisallowUnknownFields()
	scratch.Save = Save{}
	if err := strict.Decode(&scratch); err != nil {
		return file.Save, []string{fmt.Sprintf("%v is ignored", explainJSON(text, err))}, nil
	}
	return file.Save, nil, nil
}

// respellLevels gives built-in levels their own names, however those were typed.
func (s *Save) respellLevels() {
	for _, typed := range slices.Sorted(maps.Keys(s.Levels)) {
		if name, builtIn := levelfile.BuiltIn(typed); builtIn && name != typed && s.Levels[typed].Open {
			s.Add(name, s.Levels[typed])
			delete(s.Levels, typed)
		}
	}
	if s.Resume != nil {
		if name, builtIn := levelfile.BuiltIn(s.Resume.Level); builtIn {
			s.Resume.Level = name
		}
	}
}

func explainJSON(text string, err error) error {
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %.40q has the wrong sort of value", lineAt(wrong.Offset), strings.TrimPrefix(wrong.Field, "Save."))
	}
	return fmt.Errorf("%.80s", strings.TrimPrefix(err.Error(), "json: "))
}
