package camera

import (
	"math"

	"lanternfall/physics"
)

const degree = math.Pi / 180

// Orbit. Lengths are metres, and angles radians.
const (
	lookHeight      = 1.5 // above the feet
	defaultDistance = 5.0
	leastDistance   = 2.0
	mostDistance    = 15.0
	zoomPerNotch    = 0.5
	defaultPitch    = 17 * degree
	leastPitch      = -45 * degree
	mostPitch       = 70 * degree
	turnPerPixel    = 0.003
	defaultFOV      = 60.0 // degrees, top to bottom
)

// Follow. A rate is the k of 1 − exp(−k·dt).
const (
	followRate  = 8.0
	deadZone    = 1.7  // metres above the last ground; a little more than one jump
	launchSpeed = 10.0 // metres a second: a faster rise is no jump, and is followed at once
	mostLag     = 1.5  // metres up or down, so that a long fall stays in view

	crownHeight  = 0.5        // of the hero, above lookHeight
	tiltFrom     = 0.85       // of the way to the picture's top; one jump stays below it
	tiltKnee     = 3 * degree // farther that the crown may get
	steepestLook = 80 * degree
)

// Spring arm.
const (
	probeRadius = 0.3 // less than the hero's, so the probe fits wherever the hero does
	armRate     = 4.0 // easing back out
	postWidth   = 1.0 // the view passes behind a solid no wider than this
	mostNear    = 0.1
	widestShape = 3.6 // of a window whose near plane must fit in the probe

	fadeStart = 1.8 // the distances over which the hero fades
	fadeEnd   = 0.7
)

// Turns that the camera makes by itself.
const (
	recentreRate = 10.0
	swingRate    = 0.1 // radians for each metre run sideways
	swingDelay   = 1.0 // seconds after the player last turned it

	frameRate   = 4.0
	frameOffset = 22 * degree // off the line to the target, so the hero does not hide it
	frameShare  = 0.3         // of the way to the target that the focus moves
	frameReach  = 2.5         // metres, at most
	frameWiden  = 1.0         // metres more distance
)

// Fights.
const (
	fightViewRate = 2.5
	overPitch     = 11 * degree // more, to see a small foe over the hero
	underPitch    = -4 * degree // and for a tall one
	shoulder      = 0.9         // metres that the eye moves aside
	tallestFoe    = 6           // metres above the hero's head, beyond which the eye stands no farther back
	farthestBack  = 6           // more metres that it stands back for a boss on its own side of the hero
	bossLeeway    = 38 * degree // from the line to a boss, before the orbit turns to it
	bossRate      = 2.0
)

// What counts as a view. Distances are from the hero's head.
const (
	clearDistance  = fadeStart // a nearer eye has no clear view
	safeDistance   = 2.4       // a detour keeps this far away if it possibly can,
	roomyDistance  = 3.0       // and this far if it easily can
	returnDistance = 2.6       // what the orbit must offer to end a detour
	chestDrop      = 0.5       // below lookHeight
	lowestJudged   = -15 * degree
)

// Foresight.
const (
	planSeconds   = 0.1
	stepSeconds   = 0.13
	foreseenSteps = 5
	warningSteps  = 3   // trouble so near starts a detour
	riseShare     = 0.5 // of the hero's vertical speed, which never lasts

	longestFrame = 1.0  // seconds; the rest of a longer one is dropped
	instant      = 1e-6 // seconds that are only rounding
)

var heroSize = physics.Capsule{Radius: 0.4, Height: 2}

// Detours.
const (
	hiddenSeconds     = 0.25 // before a hidden hero starts one
	returnSeconds     = 0.8  // of a roomy orbit before the eye returns to it
	lateReturnSeconds = 1.0  // of a script's orbit that is only clear
	detourRate        = 7.0
	returnRate        = 3.5
	fastestTurn       = 200 * degree // a second
	highestEye        = 90 * degree
	steepestGaze      = 84 * degree // straight down has no way up
	leastArm          = 3.0
	longestArm        = 4.0
	growthRate        = 0.5         // metres a second
	flipAngle         = 90 * degree // a larger change of pitch is a cut, if the hero is lost already
	cutAngle          = 20 * degree // a larger change by SetOrbit is a cut

	elbowReach    = 1.3 // walls nearer than this push the focus away,
	elbowShare    = 0.5 // by this much of their nearness,
	headroomShare = 0.7 // and a roof by this much
)

// The search for a view. Costs are for each radian or metre.
const (
	searchTurns  = 24
	shortList    = 8
	crossingStep = 15 * degree
	steepSpan    = 30 * degree // beyond this much steeper, all views cost alike
	easyPitch    = 40 * degree

	riseCost   = 0.7  // as a share of a turn's
	awayCost   = 0.3  // from the orbit
	moveCost   = 0.5  // from the present goal
	steepCost  = 2.2  // above easyPitch, or below the horizon
	askewCost  = 3.0  // for turning such a view, which gains little and skews the stick against a shaft's walls
	frontCost  = 0.08 // for each metre a second that the hero runs at the eye
	crampCost  = 1.3
	closeCost  = 3.0
	hiddenCost = 2.0
	loyalty    = 0.25 // to the present goal, so that the eye does not dither

	endShare  = 0.7 // how much the view counts where the hero is heading,
	stopShare = 0.4 // if the hero stops,
	wayShare  = 0.6 // and at each step on the way
)

// The player comes first.
const (
	lookSeconds = 0.35         // after a turn, in which the player still has the camera
	tiltShare   = 0.25         // a tilt less than this much of the turn is an unsteady hand
	stillSpeed  = 1.0          // metres a second
	heldCosine  = 0.5          // a stick that moves 60° at once is a new push
	stickDrift  = 2.5 * degree // for each metre run with the stick held
)
