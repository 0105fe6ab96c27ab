package enemy

import "lanternfall/enemy/navgrid"

// WatchGrid calls asked whenever the navgrid is.
func (c *Crowd) WatchGrid(asked func()) {
	bake := c.roster.grid
	c.roster.grid = func() *navgrid.Grid {
		asked()
		return bake()
	}
}
