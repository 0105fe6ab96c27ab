package player

import (
	"math"

	"lanternfall/event"
	"lanternfall/physics"
)

const (
	wallSlideSpeed = 3.0
	wallKickSpeed  = 7.0 // away from the wall
	wallKickTicks  = 9   // without air control, or the stick would undo the kick
	wallGraceTicks = 7   // a kick still works this long after letting go
	wallLean       = 0.3 // the most Y that a wall's normal may have
	wallPress      = 0.2 // the least stick into a wall that holds on to it

	// Faces closer than this in direction (a cosine) and depth (metres) are one wall.
	sameWallCos   = 0.9
	sameWallDepth = 0.75
)

// wallGrip is the hero's dealings with walls.
type wallGrip struct {
	sliding   bool
	held      wallFace // the one last pressed into
	kicked    wallFace // the one last jumped from, until the hero lands
	graceLeft int      // ticks in which held can be kicked
	kickLeft  int      // ticks without air control
}

// A wallFace is a wall as a plane, so that flush boxes make one wall.
type wallFace struct {
	normal physics.Vec2
	at     physics.Vec2
	solid  int
}

func (f wallFace) same(other wallFace) bool {
	return f.normal.Dot(other.normal) > sameWallCos &&
		(f.solid == other.solid || math.Abs(f.at.Sub(other.at).Dot(f.normal)) < sameWallDepth)
}

// touchWall takes hold of a wall that the hero presses into while in the air.
func (h *Hero) touchWall(contacts physics.Contacts, s step) {
	h.wall.sliding = false
	if !contacts.Wall || h.body.Grounded {
		return
	}
	normal := contacts.WallNormal.XZ().Unit()
	h.platformVel = h.platformVel.Sub(normal.Scale(min(0, h.platformVel.Dot(normal))))
	if !h.state.Free() || math.Abs(contacts.WallNormal.Y) > wallLean {
		return
	}

	// On the way up from the ground, jump must stay the air jump that clears the
	// wall. Between two walls the kick is wanted at once, wherever the stick is.
	h.wall.sliding = h.body.Vel.Y <= 0 && s.stick.Dot(normal) < -wallPress
	if h.wall.sliding || h.wall.kicked != (wallFace{}) {
		h.wall.held = wallFace{normal, h.body.Pos.XZ(), contacts.WallSolid}
		h.wall.graceLeft = wallGraceTicks + 1
	}
	if h.wall.sliding {
		h.body.Vel.Y = max(h.body.Vel.Y, -wallSlideSpeed)
	}
}

func (h *Hero) canKick() bool {
	return h.wall.graceLeft > 0 && !h.level.Solids[h.wall.held.solid].Gate && !h.wall.held.same(h.wall.kicked)
}

func (h *Hero) kick(s step) {
	away := h.wall.held.normal
	pace := h.body.Vel.XZ()
	h.setPace(pace.Add(away.Scale(wallKickSpeed - pace.Dot(away))))
	h.launch(jumpSpeed)
	h.facing, h.platformVel = away, physics.Vec2{}
	h.wall.kicked, h.wall.kickLeft = h.wall.held, wallKickTicks
	h.emit(s.events, event.Event{Kind: event.WallJump})
}
