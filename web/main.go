//go:build js

// Web is the game in a browser. "make web" builds it, with the page in
// web/page that downloads and starts it.
package main

import (
	"encoding/json"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/assets"
	"lanternfall/game"
	"lanternfall/internal/graphics/render"
	_ "lanternfall/internal/graphics/sortbins" // frees 245 MB
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/words"
)

// version is set by "make web".
var version string

var (
	document = js.Global().Get("document")
	page     = js.Global().Get("lanternfall") // see page/page.js
)

func main() {
	levelfile.Fetch = fetchLevel
	g, err := game.New(optionsFromAddress(func(error) {}))
	if err != nil {
		page.Call("failToStart", err.Error())
		return
	}
	optionsFromAddress(notify) // only now is the player's language known
	if link := query().Call("get", "level"); link.Truthy() && isAddress(link.String()) {
		if files, err := fetchLinked(link.String()); err != nil {
			notify(err)
		} else {
			probe.Of(g).Drop(files)
		}
	}
	showShelfIfAsked(g)
	pauseWhenHidden(g)
	page.Call("claimCanvas")
	shown := &onPage{Game: g}
	offerBack(g)
	offerStatus(g)
	offerStill(shown)
	if err := ebiten.RunGame(shown); err != nil {
		js.Global().Get("console").Call("error", err.Error())
		cause, _, _ := strings.Cut(err.Error(), "\n")
		page.Call("stop", cause)
	}
	_ = g.Close() // only a recording can fail, and there is none
}

func notify(err error) { page.Call("notify", err.Error()) }

func query() js.Value {
	return js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
}

// optionsFromAddress reads a shared level's fragment, ?build, ?level=NAME, ?renderer=NAME and ?quality=NAME. A wrong one is
// reported and left out.
func optionsFromAddress(report func(error)) game.Options {
	options := game.Options{Version: version, Warn: func(text string) { js.Global().Get("console").Call("warn", text) }}
	query := query()
	if name := query.Call("get", "level"); name.Truthy() && !isAddress(name.String()) {
		var known bool
		if options.Level, known = levelfile.BuiltIn(name.String()); !known {
			options.Level = ""
			report(words.Errorf("There is no level %q. Try %s.", name.String(), strings.Join(assets.Levels(), ", ")))
		}
	}
	readBuilderOptions(&options, report)
	if name := query.Call("get", "renderer"); name.Truthy() {
		if _, err := render.ParseKind(name.String()); err != nil {
			report(err)
		} else {
			options.Renderer = name.String()
		}
	}
	if name := query.Call("get", "quality"); name.Truthy() {
		if _, err := render.ParseQuality(name.String()); err != nil {
			report(err)
		} else {
			options.Quality = name.String()
		}
	}
	return options
}

// onPage tells the page which screen is up, so that it can lift its loading
// cover, place its own button and leave the browser its shortcuts.
type onPage struct {
	*game.Game
	screen string
	still  bool // see offerStill
}

func (p *onPage) Update() error {
	if p.still {
		return nil
	}
	err := p.Game.Update()
	if screen := probe.Of(p.Game).Screen(); screen != p.screen {
		p.screen = screen
		page.Call("show", screen, strings.Join(probe.Of(p.Game).BoundKeys(), " "))
	}
	return err
}

// handler makes a function for JavaScript to call. It works on a goroutine of
// its own, because a callback that waits for the game stops the whole page.
func handler(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		go do(args)
		return nil
	})
}

func pauseWhenHidden(g *game.Game) {
	document.Call("addEventListener", "visibilitychange", handler(func([]js.Value) {
		if document.Get("hidden").Bool() {
			g.Suspend()
		} else {
			g.Resume()
		}
	}))
}

// offerBack adds lanternfall.back(), a promise of what [game.Game.Back] reports.
func offerBack(g *game.Game) {
	offerPromise("back", func(resolve, _ js.Value) { resolve.Invoke(g.Back()) })
}

// offerPromise adds a function to the page, whose promise settle settles.
func offerPromise(name string, settle func(resolve, reject js.Value)) {
	begin := handler(func(args []js.Value) { settle(args[0], args[1]) })
	page.Set(name, js.FuncOf(func(js.Value, []js.Value) any { return js.Global().Get("Promise").New(begin) }))
}

// offerStatus adds lanternfall.status(), a promise of the game's [probe.Status].
func offerStatus(g *game.Game) {
	offerPromise("status", func(resolve, reject js.Value) {
		if text, err := json.Marshal(probe.Of(g).Status()); err != nil {
			reject.Invoke(err.Error())
		} else {
			resolve.Invoke(js.Global().Get("JSON").Call("parse", string(text)))
		}
	})
}

// offerStill adds lanternfall.still(renderer), which stops the game for good and
// draws its last frame again, so that a test can compare the renderers' pictures.
func offerStill(p *onPage) {
	page.Set("still", handler(func(args []js.Value) {
		if kind, err := render.ParseKind(args[0].String()); err == nil {
			p.still = true
			probe.Of(p.Game).SetRenderer(kind)
		}
	}))
}
