package builder

import (
	"cmp"
	"net/url"

	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/handover"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

func (b *Builder) showShare() {
	run := b.ghost.of(b.plan())
	shared, page := plan.Shared{Plan: b.plan(), Ghost: run}, cmp.Or(handover.Page(), b.Files.Site())
	code := shared.Code()
	askPage := func(then func()) {
		b.write(words.T("The game's web address"), cmp.Or(page, "https://"), 500, false, func(address string) {
			if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
				b.Menus.UI.Warn(words.T("That is not the address of a web page. Share the code instead, or give one that starts with https://."))
				return
			}
			if err := b.Files.SaveSite(address); err != nil {
				b.refuse(err)
			}
			page = address
			then()
		})
	}
	copyLink := func() { b.copy(shared.Link(page), words.T("The link is copied. Send it to a friend.")) }
	b.showForm(words.T("Share"), func() []ui.Line {
		lines := []ui.Line{
			{Label: words.T("Copy a link"), Picture: art.Share, Do: copyLink},
			{Label: words.T("Copy a code"), Picture: art.Copy, Do: func() { b.copy(code, words.T("The code is copied. Your friend chooses Build, and pastes it there.")) }},
			{Label: words.T("Finish the level from its start, and your ghost can go with it.")},
			{Label: words.F("The whole level is in these %d characters, and nothing is sent to a server.", len(code))},
		}
		if run != nil {
			lines[2] = ui.Line{Label: words.T("Your ghost"), Value: words.T("Left out"), Step: func(int) {
				if shared.Ghost == nil {
					shared.Ghost = run
				} else {
					shared.Ghost = nil
				}
				code = shared.Code()
			}}
			if shared.Ghost != nil {
				lines[2].Value = ui.Clock(float64(run.Ticks()) * physics.TickSeconds)
			}
		}
		if page == "" {
			lines[0].Do = func() { askPage(copyLink) }
			lines[0], lines[1] = lines[1], lines[0]
			lines = append(lines, ui.Line{Label: words.T("A link needs the address of a web page that serves the game. A code works anywhere.")})
		} else if handover.Page() == "" {
			lines = append(lines, ui.Line{Label: words.T("Links lead to"), Value: page, Do: func() { askPage(func() {}) }})
		}
		return lines
	})
}

// copy puts text on the clipboard, or else where the player can get at it.
func (b *Builder) copy(text, copied string) {
	b.inBackground(func() func() {
		if handover.Copy(text) == nil {
			return func() { b.tell(copied) }
		}
		return func() {
			if b.ask(handover.Words{Title: words.T("Copy this, and send it to a friend"), Text: text, Accept: words.T("Copy"), Cancel: words.T("Close")}, true, func(string) { b.tell(copied) }) {
				return
			}
			if where, err := b.Files.SaveShared(text); err != nil {
				b.refuse(err)
			} else {
				b.Menus.Report(words.T("It is in a file"), words.F("The clipboard could not be reached, so it was written to %s. On Linux, the clipboard needs xclip, xsel or wl-clipboard.", where))
			}
		}
	})
}

func (b *Builder) paste() {
	if b.ask(handover.Words{Title: words.T("Paste a link or a code"), Accept: words.T("Open"), Cancel: words.T("Cancel")}, false, b.receive) {
		return
	}
	b.inBackground(func() func() {
		text, err := handover.Paste()
		if err != nil {
			return func() {
				b.Menus.Report(words.T("The clipboard could not be read"), b.byDevice(
					words.T("It may be empty. On Linux, it needs xclip, xsel or wl-clipboard. You can also drop a text file that holds the code on this window."),
					words.T("Open the link in a browser instead.")))
			}
		}
		if !plan.IsCode(text) {
			return func() {
				b.Menus.Report(words.T("There is no code on the clipboard"), words.T("Copy a link or a code, and choose this again. You can also drop a text file that holds one on this window, or a .glb that the builder saved."))
			}
		}
		return func() { b.receive(text) }
	})
}

func (b *Builder) receive(text string) {
	level, err := plan.Read(text)
	if b.report(err); err == nil {
		b.offer(level, words.T("Play this level, or build on a copy of it."))
	}
}
