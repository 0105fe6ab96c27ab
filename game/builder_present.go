//go:build !nobuilder

package game

import "lanternfall/internal/shell/builder"

type workshop = *builder.Builder

func (g *Game) newBuilder() workshop {
	return builder.New(builder.Host{
		Menus: g.menus, Files: g.files, Display: g.display, Play: g.playBuilt, Settings: g.showSettings, Leave: g.showTitle,
		Enter: func() {
			g.endRun()
			g.loader.Cancel()
			g.tryout, g.edits = nil, edits{}
		},
	})
}
