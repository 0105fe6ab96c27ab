package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/base/textfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	maxBytes = 96 << 20 // four hours fit, with a line for every tick
	maxLine  = 1 << 12  // bytes, comment aside
)

// buttonNames is in the order of player.Buttons' bits.
var buttonNames = []string{"jump", "attack", "dodge", "lock", "recall", "glide"}

var (
	errTooLong  = errors.New("the script is over the limit of four hours (864000 ticks); shorten it")
	errTooLarge = errors.New("the script is over the limit of 96 MB; shorten it")
)

// Load reads the script at a path, or from standard input if the path is "-".
func Load(path string) (*Script, error) {
	if path == "-" {
		return Read("standard input", os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return Read(path, file)
}

// Read reads a script from a stream. The name is used in messages.
func Read(name string, r io.Reader) (*Script, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, readError(name, err)
	}
	return Parse(name, data)
}

func readError(name string, err error) error {
	var failure *fs.PathError
	if errors.As(err, &failure) {
		err = failure.Err
	}
	return fmt.Errorf("%s: the script cannot be read (%w); check the path", name, err)
}

// Parse reads a script. An error names the line and the remedy.
func Parse(name string, data []byte) (*Script, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: %w", name, errTooLarge)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: this is not a script (%w); the level comes first, then the script", name, err)
	}
	script, number := &Script{Name: name}, 0
	for line := range strings.Lines(text) {
		number++
		if err := script.parseLine(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", name, number, err)
		}
	}
	if script.Rules > 0 && script.Rules < sim.RulesVersion {
		script.Options.Rules = script.Rules
	}
	script.Options.FirstFooting = script.Rules == 1 && script.footing < footing
	return script, nil
}

func (s *Script) parseLine(line string) error {
	if header, found := strings.CutPrefix(line, headerMark); found {
		return s.parseHeader(header)
	}
	line, _, _ = strings.Cut(line, "#")
	if len(line) > maxLine {
		return errors.New("the line is too long to be part of a script; give each span of ticks its own line")
	}
	words := splitWords(strings.ToLower(line))
	if len(words) == 0 {
		return nil
	}
	ticks, err := strconv.ParseInt(words[0], 10, 32)
	if errors.Is(err, strconv.ErrRange) && ticks > 0 || int(ticks) > MaxTicks-s.ticks {
		return errTooLong
	}
	if err != nil || ticks < 0 {
		return fmt.Errorf(`%.40q is not a number of ticks; start the line with a whole number, as in "60 move=0,-1 jump"`, words[0])
	}
	next := span{ticks: int(ticks)}
	var given []string
	for _, word := range words[1:] {
		key, value, hasValue := strings.Cut(word, "=")
		if hasValue && slices.Contains(given, key) {
			return fmt.Errorf("%q is given twice; keep one, or split the line", key)
		}
		given = append(given, key)
		if err := next.set(key, value, hasValue); err != nil {
			return err
		}
	}
	s.add(next)
	return nil
}

// splitWords splits at spaces, except those typed round an equals sign or a comma.
func splitWords(line string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(line, unicode.IsSpace) {
		if last := len(words) - 1; last >= 0 && (isJoiner(word[0]) || isJoiner(words[last][len(words[last])-1])) {
			words[last] += word
		} else {
			words = append(words, word)
		}
	}
	return words
}

func isJoiner(c byte) bool { return c == '=' || c == ',' }

func (s *span) set(key, value string, hasValue bool) error {
	button := slices.Index(buttonNames, key)
	switch {
	case key == "move":
		xz, ok := parseNumbers(value, 2)
		if !ok {
			return fmt.Errorf("move needs two numbers, not %.40q; write X,Z with decimal points, as in move=0.5,-1", value)
		}
		s.input = player.NewInput(physics.Vec2{X: xz[0], Z: xz[1]}, s.input.Buttons)
	case key == "view":
		view, ok := parseNumbers(value, 3)
		if !ok {
			return fmt.Errorf("view needs three numbers, not %.40q; write YAW,PITCH,DISTANCE, as in view=90,30,8", value)
		}
		s.view = &orbit{view[0], view[1], view[2]}
	case button >= 0 && hasValue:
		return fmt.Errorf("%s takes no value; write it alone to hold it", key)
	case button >= 0:
		s.input.Buttons |= 1 << button
	default:
		return fmt.Errorf("%.40q is not a word of a script; %s", key, spelling.Remedy(key, slices.Concat([]string{"move", "view"}, buttonNames)))
	}
	return nil
}

func parseNumbers(list string, count int) (numbers [3]float64, ok bool) {
	parts := strings.Split(strings.ReplaceAll(list, "−", "-"), ",")
	if len(parts) != count {
		return numbers, false
	}
	for i, part := range parts {
		number, err := strconv.ParseFloat(part, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return numbers, false
		}
		numbers[i] = number
	}
	return numbers, true
}
