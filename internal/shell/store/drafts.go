//go:build !nobuilder

package store

import (
	"errors"
	"slices"
	"strings"

	"lanternfall/internal/base/textfile"
	"lanternfall/internal/rules/plan"
)

const (
	draftFolder = "builder"
	draftSuffix = ".json"
	siteFile    = draftFolder + "/site.txt"
)

// A Draft is a level that is being built.
type Draft struct {
	Name   string      `json:"-"` // of its file, with no folder or suffix
	Level  plan.Shared `json:"-"`
	Edited int64       `json:"edited"` // in Unix seconds
	// The .glb that it was last saved as, and that file's checksum.
	File string `json:"file,omitempty"`
	Sum  uint32 `json:"sum,omitempty"`
}

type draftFile struct {
	Draft
	Code string `json:"code"`
}

func draftFormat(name string) format[Draft] {
	return format[Draft]{
		name: draftFolder + "/" + name + draftSuffix, defaults: func() Draft { return Draft{} },
		encode: func(d Draft) []byte { return encodeJSON(draftFile{d, d.Level.Code()}) },
		parse: func(data []byte) (Draft, []string, error) {
			text, err := textfile.Decode(data)
			if err != nil {
				return Draft{}, nil, err
			}
			file, _, err := decodeJSON[draftFile](text)
			if err == nil {
				file.Name = name
				file.Level, err = plan.Read(file.Code)
			}
			if errors.Is(err, plan.ErrNewer) {
				err = errNewer
			}
			return file.Draft, nil, err
		},
	}
}

// Drafts returns the levels that are being built, the latest first. It may wait for a browser.
func (s *Store) Drafts() (drafts []Draft) {
	names, _ := s.storage.List(draftFolder) // a storage that fails has said so at the write
	for _, name := range names {
		if name, is := strings.CutSuffix(strings.TrimPrefix(name, draftFolder+"/"), draftSuffix); is {
			if draft, _ := draftFormat(name).load(s); draft.Name != "" {
				drafts = append(drafts, draft)
			}
		}
	}
	slices.SortStableFunc(drafts, func(a, b Draft) int { return int(b.Edited - a.Edited) })
	return drafts
}

// SaveDraft writes a draft in the background, where it is also encoded.
func (s *Store) SaveDraft(d Draft) {
	f := draftFormat(d.Name)
	s.enqueue(f.name, func() error { return f.replace(s.storage, f.encode(d)) })
}

// RemoveDraft deletes a draft and its backup.
func (s *Store) RemoveDraft(name string) {
	file := draftFormat(name).name
	s.enqueue(file, func() error { return errors.Join(s.storage.Remove(file), s.storage.Remove(file+backupSuffix)) })
}

// SaveShared writes a code or a link under a new name, for where there is no clipboard, and returns where it is.
func (s *Store) SaveShared(text string) (where string, err error) {
	name, err := writeNumbered(s.storage, "shared/level-", ".txt", []byte(text+"\n"))
	return s.storage.Where(name), err
}

// Site returns the address of the page that the player's links lead to, or "".
func (s *Store) Site() string {
	data, _ := s.storage.Read(siteFile) // most players have none
	text, _ := textfile.Decode(data)
	return strings.TrimSpace(text)
}

// SaveSite keeps the address that Site returns.
func (s *Store) SaveSite(address string) error {
	return s.storage.Write(siteFile, []byte(address+"\n"))
}
