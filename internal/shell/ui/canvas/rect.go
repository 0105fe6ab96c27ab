package canvas

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// Centered is a rectangle by its centre and size.
func Centered(x, y, w, h float64) Rect { return Rect{x - w/2, y - h/2, w, h} }

// Right is the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX is the centre's x.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY is the centre's y.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Inset moves the sides in by x and the top and bottom by y.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved shifts the rectangle.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Scaled multiplies every measure.
func (r Rect) Scaled(k float64) Rect { return Rect{r.X * k, r.Y * k, r.W * k, r.H * k} }

// Has reports whether a point is inside.
func (r Rect) Has(x, y float64) bool { return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom() }

// Intersect is the part inside both, which has no area if they are apart.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.Right(), o.Right())-x, 0), max(min(r.Bottom(), o.Bottom())-y, 0)}
}

// Column is the i-th of n equal columns with a gap between neighbours.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// corner counts top left, top right, bottom left, bottom right.
func (r Rect) corner(i int) (x, y float64) {
	return r.X + r.W*float64(i%2), r.Y + r.H*float64(i/2)
}
