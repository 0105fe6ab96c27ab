package enemy

import (
	"lanternfall/enemy/navgrid"
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	sparkThrow    = 8   // metres from the warden at which a spark comes down
	sparkFlight   = 60  // ticks
	sparkReach    = 1.6 // metres from the hero's feet
	strippedTicks = 190 // for which a flame leaves the warden open
	cageOpenTick  = 200 // of its death
)

// SparkTicks is how long a Spark burns once it has been shed, and again once it is taken up.
const SparkTicks = 420

// A Spark is the flame that strips the warden's shroud. The warden's heavy blows shake one from the
// cage in its chest, and a lit lantern gives one. The zero value is none.
type Spark struct {
	Pos     physics.Vec3 // under it: on the ground, or at the feet of the hero who carries it
	Left    int          // ticks until it goes out
	Carried bool

	flight navgrid.Jump
}

// withSpark makes a move shake a spark loose as well.
func withSpark(m move) move {
	effect := m.effect
	m.effect = func(t *tick, a *actor) {
		if effect(t, a); a.stateTicks == 0 && a.shrouded() && a.boss.spark.Left == 0 {
			t.shedSpark(a)
		}
	}
	return m
}

// shedSpark throws a spark to one side of the hero, where it will be seen, and to the other side the next time.
func (t *tick) shedSpark(a *actor) {
	side := float64(1 - 2*(a.movesMade/2%2))
	to, found := t.footholdAround(a, a.body.Pos, a.facing.Turn(side, 0), sparkThrow)
	if !found {
		to = a.lastSeen
	}
	a.boss.spark = Spark{Pos: a.chest(), Left: SparkTicks, flight: navgrid.Jump{From: a.chest(), To: to, Peak: 2.5}}
	t.report(a, event.Event{Kind: event.Spark, Pos: a.chest(), Detail: "shed"})
}

// keepSpark flies, hands over and burns down the warden's spark.
func keepSpark(t *tick, a *actor) {
	spark := &a.boss.spark
	age := SparkTicks - spark.Left
	_, atLantern := t.lightAround(t.HeroPos, lightRadius)
	onIt := spark.Left > 0 && !spark.Carried && age >= sparkFlight && within(spark.Pos, t.HeroPos, sparkReach)
	switch {
	case t.HeroAlive && a.shrouded() && (atLantern || onIt):
		if !spark.Carried {
			t.report(a, event.Event{Kind: event.Spark, Pos: t.HeroPos, Detail: "taken"})
		}
		*spark, a.boss.shied = Spark{Pos: t.HeroPos, Left: SparkTicks, Carried: true}, false
	case a.state == Dying && a.stateTicks == cageOpenTick:
		t.report(a, event.Event{Kind: event.Spark, Pos: a.chest(), Detail: "freed"})
	case spark.Left == 0:
	case spark.Left == 1 || !t.HeroAlive:
		t.putOutSpark(a)
	case spark.Carried:
		spark.Pos, spark.Left = t.HeroPos, spark.Left-1
	default:
		spark.Pos, spark.Left = spark.flight.At(min(float64(age)/sparkFlight, 1)), spark.Left-1
	}
}

func (t *tick) putOutSpark(a *actor) {
	t.report(a, event.Event{Kind: event.Spark, Pos: a.boss.spark.Pos, Detail: "out"})
	a.boss.spark = Spark{}
}
