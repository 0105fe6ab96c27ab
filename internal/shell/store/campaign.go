package store

import (
	"bytes"
	"sync"
)

// campaignFile notices when another window or tab has saved too, so that
// neither's records are lost.
type campaignFile struct {
	mu      sync.Mutex
	last    []byte // the save as this store last saw it
	foreign Save   // the records that others have written since it was loaded
}

// LoadCampaign reads save.json. Only the campaign calls it, so that playing a
// single level or a script leaves even a damaged save untouched.
func (s *Store) LoadCampaign() Save {
	save := saveFormat.load(s, true)
	s.campaign.mu.Lock()
	defer s.campaign.mu.Unlock()
	s.campaign.last, s.campaign.foreign = saveFormat.encode(save), Save{}
	return save
}

// SaveCampaign writes save.json. The caller may go on changing the save at once.
func (s *Store) SaveCampaign(save Save) {
	data := saveFormat.encode(save)
	s.enqueue(saveFormat.name, func() error { return s.campaign.write(s.storage, data) })
}

func (c *campaignFile) write(storage Storage, data []byte) error {
	save, _, err := parseSave(data)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if there := saveFormat.read(storage); there.problem == nil && !bytes.Equal(saveFormat.encode(there.value), c.last) {
		c.foreign.addAll(there.value)
	}
	save.addAll(c.foreign)
	data = saveFormat.encode(save)
	if err := saveFormat.replace(storage, data); err != nil {
		return err
	}
	c.last = data
	return nil
}

func (s *Save) addAll(other Save) {
	for level, record := range other.Levels {
		if record.Open {
			s.Add(level, record)
		}
	}
}
