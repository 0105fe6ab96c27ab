// Package menus keeps the stack of screens, and holds those that need no run in
// progress: dialogs, settings, bindings, levels, saves and credits. Package ui
// draws them.
package menus

import (
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// The screens' names, which tests and the web page go by.
const (
	TitleScreen    = "title"
	DemoScreen     = "demo"
	LevelsScreen   = "levels"
	LevelScreen    = "level"
	MarketScreen   = "market"
	JournalScreen  = "journal"
	SavesScreen    = "saves"
	SettingsScreen = "settings"
	ListenScreen   = "listen"
	CreditsScreen  = "credits"
	DialogScreen   = "dialog"
	LoadingScreen  = "loading"
	PlayScreen     = "play"
	PauseScreen    = "pause"
	ResultsScreen  = "results"
	EndingScreen   = "ending"
)

// A Screen is one entry of the stack. Only the top one is shown.
type Screen struct {
	Name string
	Show func(*ui.Page) // lays it out, each frame
	Back func()         // leaves it; nil if there is nowhere to go
	Dim  float64        // how much it darkens the scene

	Page   ui.Page
	Frames int // since it last came to the top
}

const behindPanel = 0.5 // how much a panel dims the scene

// Menus is the stack of screens, with the devices that work them.
type Menus struct {
	UI       ui.UI
	Controls *input.Controls
	Input    input.Frame // as of the last Read

	screens []*Screen
	size    ui.Display // as of the last Lay
}

// Read takes a frame's input from the devices.
func (m *Menus) Read(size ui.Display, dt float64) { m.Input = m.Controls.Update(size.W, size.H, dt) }

// Lay lays out the top screen and then the overlay, and carries out what the player chose.
func (m *Menus) Lay(size ui.Display, dt float64, overlay func()) {
	top := m.Top()
	top.Frames++
	m.size = size
	m.UI.Begin(size, m.menuInput(), dt)
	top.Show(&top.Page)
	overlay()
	m.UI.End()
}

// Top returns the screen that is showing.
func (m *Menus) Top() *Screen { return m.screens[len(m.screens)-1] }

// Bottom returns the screen that the others lie over.
func (m *Menus) Bottom() *Screen { return m.screens[0] }

// Push opens a screen over the others.
func (m *Menus) Push(s *Screen) { m.screens = append(m.screens, s) }

// Pop closes the top screen, unless it is the only one.
func (m *Menus) Pop() {
	if len(m.screens) > 1 {
		m.screens[len(m.screens)-1] = nil
		m.screens = m.screens[:len(m.screens)-1]
		m.Top().Frames = 0
	}
}

// Only replaces the whole stack.
func (m *Menus) Only(s *Screen) {
	m.Controls.StopListening()
	m.screens = []*Screen{s}
}

// Confirm asks before doing what cannot be undone. It starts on Cancel.
func (m *Menus) Confirm(question, consequence, verb string, do func()) {
	m.dialog(question, consequence, ui.Item{Label: words.T("Cancel"), Do: m.Pop}, ui.Item{Label: verb, Do: func() {
		m.Pop()
		do()
	}})
}

// Report says something that the player must acknowledge.
func (m *Menus) Report(title, text string) {
	m.dialog(title, text, ui.Item{Label: words.T("OK"), Do: m.Pop})
}

func (m *Menus) dialog(title, text string, items ...ui.Item) {
	m.Push(&Screen{Name: DialogScreen, Dim: behindPanel, Back: m.Pop, Show: func(p *ui.Page) { m.UI.Dialog(p, title, text, items, m.Pop) }})
}

// Credits opens the credits.
func (m *Menus) Credits() {
	m.Push(&Screen{Name: CreditsScreen, Dim: behindPanel, Back: m.Pop, Show: func(p *ui.Page) { m.UI.Credits(p, m.Pop) }})
}
