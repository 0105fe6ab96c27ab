package render

import (
	"math"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"

	"lanternfall/internal/graphics/raster"
)

// nearest is the least distance of the near plane, in metres.
const nearest = 0.01

// lens is a camera's view for one frame.
type lens struct {
	eye              tetra3d.Vector3
	turn             tetra3d.Matrix4 // the camera's rotation
	degrees          float32         // from the top of the view to its bottom
	near, far        float32
	world            raster.Projection // from world space
	view             raster.Projection // from world space to view space, as [raster.Light] has that
	spreadX, spreadY float32
	sides            [5][4]float32 // the near, left, right, bottom and top planes, facing inward
}

func newLens(camera *tetra3d.Camera, width, height int) lens {
	transform := camera.Transform()
	l := lens{eye: transform.RowAsVector3(3), near: max(camera.Near(), nearest), far: camera.Far()}
	l.turn, l.degrees = transform.DecomposeRotation(), camera.FieldOfView()
	zoom := float32(1 / math.Tan(float64(l.degrees)*math.Pi/360))
	// The camera looks along its own -Z.
	for i, scale := range [3]float32{zoom * float32(height) / float32(width), zoom, -1} {
		axis := l.turn.RowAsVector3(i).Scale(scale)
		l.world[i] = [4]float32{axis.X, axis.Y, axis.Z, -axis.Dot(l.eye)}
	}
	l.spreadX, l.spreadY = float32(width)/float32(height)/zoom, 1/zoom
	l.view = stretched(l.world, l.spreadX, l.spreadY)
	x, y, w := l.world[0], l.world[1], l.world[2]
	for i := range 4 {
		l.sides[0][i] = w[i]
		l.sides[1][i], l.sides[2][i] = w[i]+x[i], w[i]-x[i]
		l.sides[3][i], l.sides[4][i] = w[i]+y[i], w[i]-y[i]
	}
	return l
}

// stretched returns a projection that gives X and Y so many times as large.
func stretched(p raster.Projection, x, y float32) raster.Projection {
	for i := range 4 {
		p[0][i], p[1][i] = x*p[0][i], y*p[1][i]
	}
	return p
}

func projected(p *raster.Projection, at tetra3d.Vector3) raster.Vec3 {
	return raster.Vec3{X: above(&p[0], &at), Y: above(&p[1], &at), Z: above(&p[2], &at)}
}

// turned is projected for a direction.
func turned(p *raster.Projection, d tetra3d.Vector3) raster.Vec3 {
	return raster.Vec3{X: along(&p[0], &d), Y: along(&p[1], &d), Z: along(&p[2], &d)}
}

func along(row *[4]float32, d *tetra3d.Vector3) float32 { return row[0]*d.X + row[1]*d.Y + row[2]*d.Z }

// compose returns the projection of a model that the transform puts in the projection's space.
func compose(projection *raster.Projection, transform *tetra3d.Matrix4) raster.Projection {
	var composed raster.Projection
	for i, row := range projection {
		for j := range 4 {
			composed[i][j] = row[0]*transform[j][0] + row[1]*transform[j][1] + row[2]*transform[j][2]
		}
		composed[i][3] += row[3]
	}
	return composed
}

// sky projects a model that is centred on the eye and very far away.
func (l *lens) sky(transform *tetra3d.Matrix4) raster.Projection {
	var centred raster.Projection
	for i, row := range l.world {
		centred[i] = [4]float32{row[0] * skyScale, row[1] * skyScale, row[2] * skyScale, 0}
	}
	return compose(&centred, transform)
}

// box is an upright box in the world.
type box struct{ centre, half tetra3d.Vector3 }

func boxAround(local tetra3d.Dimensions, m *tetra3d.Matrix4) box {
	half := local.Size().Scale(0.5)
	reach := func(axis int) float32 {
		return math32.Abs(m[0][axis])*half.X + math32.Abs(m[1][axis])*half.Y + math32.Abs(m[2][axis])*half.Z
	}
	return box{TransformPoint(m, local.Center()), tetra3d.Vector3{X: reach(0), Y: reach(1), Z: reach(2)}}
}

// with returns the box round two.
func (b box) with(other box) box {
	low, otherLow, high, otherHigh := b.centre.Sub(b.half), other.centre.Sub(other.half), b.centre.Add(b.half), other.centre.Add(other.half)
	low = tetra3d.Vector3{X: min(low.X, otherLow.X), Y: min(low.Y, otherLow.Y), Z: min(low.Z, otherLow.Z)}
	high = tetra3d.Vector3{X: max(high.X, otherHigh.X), Y: max(high.Y, otherHigh.Y), Z: max(high.Z, otherHigh.Z)}
	return box{low.Add(high).Scale(0.5), high.Sub(low).Scale(0.5)}
}

// against returns how far the box's centre is above a plane, and how far its corners reach from that.
func (b *box) against(plane *[4]float32) (height, reach float32) {
	reach = math32.Abs(plane[0])*b.half.X + math32.Abs(plane[1])*b.half.Y + math32.Abs(plane[2])*b.half.Z
	return above(plane, &b.centre), reach
}

// above returns how far a point is above a plane.
func above(plane *[4]float32, p *tetra3d.Vector3) float32 {
	return plane[0]*p.X + plane[1]*p.Y + plane[2]*p.Z + plane[3]
}

// sees reports whether any of the box may be in view, at any distance.
func (l *lens) sees(b *box) bool {
	for i := range l.sides {
		if height, reach := b.against(&l.sides[i]); height+reach < 0 {
			return false
		}
	}
	return true
}

// reaches reports whether any of the box is nearer than the camera's Far.
func (l *lens) reaches(b *box) bool {
	distance, reach := b.against(&l.world[2])
	return distance-reach <= l.far
}

// TransformPoint is Matrix4.MultVec, which would copy the matrix on every call.
func TransformPoint(m *tetra3d.Matrix4, p tetra3d.Vector3) tetra3d.Vector3 {
	turned := transformDirection(m, p)
	return tetra3d.Vector3{X: turned.X + m[3][0], Y: turned.Y + m[3][1], Z: turned.Z + m[3][2]}
}

func transformDirection(m *tetra3d.Matrix4, d tetra3d.Vector3) tetra3d.Vector3 {
	return tetra3d.Vector3{
		X: m[0][0]*d.X + m[1][0]*d.Y + m[2][0]*d.Z,
		Y: m[0][1]*d.X + m[1][1]*d.Y + m[2][1]*d.Z,
		Z: m[0][2]*d.X + m[1][2]*d.Y + m[2][2]*d.Z,
	}
}

// volume is what the transform makes of a unit cube's. It is negative if the transform mirrors.
func volume(m *tetra3d.Matrix4) float32 {
	return m.RowAsVector3(0).Cross(m.RowAsVector3(1)).Dot(m.RowAsVector3(2))
}
