package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/scanner"

	"lanternfall/internal/base/textfile"
)

const maxJSONSize = 1 << 20 // bytes

// entry is one "key": value of a flat JSON object, with its quotes removed.
type entry struct {
	line       int
	key, value string
}

type token struct {
	line int
	text string
}

var plainPunctuation = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "\u00a0", " ", "\u200b", "")

// scanEntries reads a JSON object as people type one. encoding/json refuses a
// whole file for one comment, bare word or stray comma; here an entry simply ends
// at a comma or at the end of its line. With an error come the entries before it.
func scanEntries(data []byte) ([]entry, error) {
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	tokens := tokenize(plainPunctuation.Replace(text))
	if len(tokens) == 0 || tokens[0].text != "{" {
		return nil, errors.New("it does not begin with {")
	}
	var entries []entry
	for tokens = tokens[1:]; len(tokens) > 0; {
		switch tokens[0].text {
		case "}":
			if len(tokens) > 1 && tokens[1].text != "," || len(tokens) > 2 {
				return entries, fmt.Errorf("line %d: there is more after the closing }", tokens[1].line)
			}
			return entries, nil
		case ",":
			tokens = tokens[1:]
		default:
			length := entryLength(tokens)
			entries, tokens = append(entries, newEntry(tokens[:length])), tokens[length:]
		}
	}
	return entries, errors.New("it ends before the closing }")
}

func decodeText(data []byte) (string, error) {
	if len(data) > maxJSONSize {
		return "", fmt.Errorf("it is over %d MB", maxJSONSize>>20)
	}
	return textfile.Decode(data)
}

func tokenize(text string) []token {
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Error = func(*scanner.Scanner, string) {} // a bad token is reported with its entry
	var tokens []token
	for kind := s.Scan(); kind != scanner.EOF; kind = s.Scan() {
		if kind != '#' {
			tokens = append(tokens, token{s.Line, s.TokenText()})
			continue
		}
		for s.Peek() != '\n' && s.Peek() != scanner.EOF {
			s.Next()
		}
	}
	return tokens
}

// entryLength counts the tokens of the entry that tokens begins with.
func entryLength(tokens []token) int {
	var open []string // brackets
	for i := 1; i < len(tokens); i++ {
		now, before := tokens[i], tokens[i-1]
		startsEntry := i+1 < len(tokens) && tokens[i+1].text == ":" && i > 2
		decimalComma := i+1 < len(tokens) && isDigit(before.text[0]) && isDigit(tokens[i+1].text[0])
		switch {
		case now.text == "{" || now.text == "[":
			open = append(open, now.text)
		case len(open) > 0 && (now.text == "}" || now.text == "]"):
			open = open[:len(open)-1]
		case len(open) == 1 && open[0] == "[" && startsEntry:
			return i // the list was never closed
		case len(open) > 0:
		case now.text == "}", startsEntry, now.text == "," && !decimalComma:
			return i
		case now.line != before.line && before.text != ":" && now.text != ":":
			return i
		case i == 2 && now.line != before.line && i+1 < len(tokens) && tokens[i+1].text == ":":
			return i // the value was left out
		}
	}
	return len(tokens)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func newEntry(tokens []token) entry {
	var key, value strings.Builder
	part := &key
	for _, t := range tokens {
		if part == &key && (t.text == ":" || t.text == "=") {
			part = &value
			continue
		}
		if part.Len() > 0 && isDigit(t.text[0]) && isDigit(part.String()[part.Len()-1]) {
			part.WriteByte(' ') // two numbers in a row are not one
		}
		part.WriteString(unquote(t.text))
	}
	return entry{tokens[0].line, strings.TrimSpace(key.String()), strings.TrimSpace(value.String())}
}

func unquote(text string) string {
	var plain string
	if text[0] == '"' && json.Unmarshal([]byte(text), &plain) == nil {
		return plain
	}
	return strings.Trim(text, `"'`)
}

// encodeJSON is for our own types, which hold nothing that JSON cannot.
func encodeJSON[T any](value T) []byte {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		panic("store: " + err.Error())
	}
	return append(data, '\n')
}
