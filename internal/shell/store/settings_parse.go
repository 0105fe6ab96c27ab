package store

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"lanternfall/internal/base/langtag"
)

const maxWarnings = 20

// parseSettings reads each entry on its own, so that a wrong one costs only itself.
func parseSettings(data []byte) (Settings, []string, error) {
	settings := DefaultSettings()
	settings.RunByDefault = false // what a stored file means by leaving it out; only a new player starts with it on
	entries, err := scanEntries(data)
	understood := 0
	var warnings []string
	seen := map[string]entry{}
	for _, e := range entries {
		key := foldKey(e.key)
		var problem error
		if key == "version" {
			if version, err := parseNumber(e.value); err != nil {
				problem = fmt.Errorf("%.40q is not a number; write %d", e.value, settingsVersion)
			} else if version >= settingsVersion+1 {
				return DefaultSettings(), nil, errNewer
			}
		} else if first, twice := seen[key]; twice && first.value != e.value {
			problem = fmt.Errorf("it is already set on line %d; remove one", first.line)
		} else {
			problem = settings.set(key, e.value)
		}
		if problem == nil {
			seen[key] = e
			understood++
		} else if len(warnings) < maxWarnings {
			warnings = append(warnings, fmt.Sprintf("line %d: %.40q is ignored: %v", e.line, e.key, problem))
		}
	}
	if err == nil && understood == 0 && slices.ContainsFunc(entries, func(e entry) bool { return e.value == "" }) {
		err = errors.New(`it holds no "name": value entries`)
	}
	if err != nil {
		return DefaultSettings(), nil, err
	}
	return settings, warnings, nil
}

func foldKey(key string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune(" \t_-", r) }), ""))
}

// set stores a value in the field whose JSON name folds to key.
func (s *Settings) set(key, text string) error {
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		if foldKey(field.Tag.Get("json")) != key {
			continue
		}
		switch value.Kind() {
		case reflect.Bool:
			return setBool(value, text)
		case reflect.String:
			if field.Tag.Get("oneof") == "" {
				return setLanguage(value, text)
			}
			return setChoice(value, text, strings.Fields(field.Tag.Get("oneof")))
		default:
			return setNumber(value, text, strings.Fields(field.Tag.Get("range")))
		}
	}
	return errors.New("there is no such setting; check its spelling")
}

func setBool(value reflect.Value, text string) error {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		value.SetBool(true)
	case "false", "no", "off", "0":
		value.SetBool(false)
	default:
		return fmt.Errorf("%.40q is not true or false", text)
	}
	return nil
}

func setChoice(value reflect.Value, text string, choices []string) error {
	if !slices.Contains(choices, strings.ToLower(text)) {
		return fmt.Errorf("%.40q is not one of %s", text, strings.Join(choices, ", "))
	}
	value.SetString(strings.ToLower(text))
	return nil
}

func setLanguage(value reflect.Value, text string) error {
	if !langtag.Valid(text) && !strings.EqualFold(text, "auto") {
		return fmt.Errorf("%.40q is not auto, or a language's tag such as de or pt-BR", text)
	}
	value.SetString(langtag.Fold(text))
	return nil
}

func setNumber(value reflect.Value, text string, limits []string) error {
	least, _ := parseNumber(limits[0])
	most, _ := parseNumber(limits[1])
	number, err := parseNumber(text)
	switch {
	case err != nil || !(number >= least && number <= most):
		return fmt.Errorf("%.40q is not a number from %s to %s", text, limits[0], limits[1])
	case value.CanFloat():
		value.SetFloat(number)
	case number != math.Trunc(number):
		return fmt.Errorf("%.40q is not a whole number", text)
	default:
		value.SetInt(int64(number))
	}
	return nil
}

// parseNumber takes a decimal point or a decimal comma.
func parseNumber(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
}
