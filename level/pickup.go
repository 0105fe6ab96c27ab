package level

// A Pickup is something to collect.
type Pickup struct {
	Marker
	Type string // Ember, Relic, Heart, Key, or the name of an element
}

// The types of pickup that are not elements.
const (
	Ember = "ember"
	Relic = "relic"
	Heart = "heart"
	Key   = "key"
	Wisp  = "wisp" // it refills the hero in the air, and comes back
)

// Every element but the plain one can be picked up.
var pickupTypes = subtypes{key: "type", known: append([]string{Ember, Relic, Heart, Key, Wisp}, elementNames[1:]...), guesses: map[string]string{
	"coin": Ember, "gem": Ember, "gold": Ember, "star": Relic, "treasure": Relic, "health": Heart, "life": Heart, "potion": Heart,
	"flame": "fire", "ice": "frost", "lightning": "shock", "ammo": "",
}}

var pickupRules = kindRules{kind: KindPickup, point: true, spellChecked: true, properties: []string{"type", "signal"}, read: func(b *builder, o *object) {
	b.Pickups = append(b.Pickups, Pickup{Marker: o.marker(), Type: b.subtype(o, pickupTypes)})
	sender := o.optionalSender(Reach, len(b.Pickups)-1)
	sender.optional = sender.optional && b.Pickups[sender.Index].Type != Key
	b.addSender(sender)
}}
