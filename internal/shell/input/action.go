package input

import "lanternfall/internal/shell/words"

// Action is something the player asks for, whichever device asks.
type Action int

// The actions, in the order that files and menus list them.
const (
	Forward Action = iota
	Back
	Left
	Right
	Run
	Jump
	Attack
	Dodge
	Lock
	LookUp
	LookDown
	LookLeft
	LookRight
	ZoomIn
	ZoomOut
	Pause
	Retry
	Spin // attack and dodge at once, which one thumb cannot press
	actionCount
)

// actionTable gives each action's name in keybindings.xml, its title in menus
// and its default controls.
var actionTable = [actionCount]struct {
	name, title string
	defaults    []Control
}{
	Forward:   {"forward", words.Mark("Move forward"), []Control{key("W"), pad("LeftStickUp"), raw("Axis1-")}},
	Back:      {"back", words.Mark("Move back"), []Control{key("S"), pad("LeftStickDown"), raw("Axis1+")}},
	Left:      {"left", words.Mark("Move left"), []Control{key("A"), pad("LeftStickLeft"), raw("Axis0-")}},
	Right:     {"right", words.Mark("Move right"), []Control{key("D"), pad("LeftStickRight"), raw("Axis0+")}},
	Run:       {"run", words.Mark("Walk or run"), []Control{key("Shift")}},
	Jump:      {"jump", words.Mark("Jump"), []Control{key("Space"), pad("South"), raw("Button0")}},
	Attack:    {"attack", words.Mark("Attack"), []Control{mouse("Left"), key("J"), pad("West"), raw("Button2")}},
	Dodge:     {"dodge", words.Mark("Dodge"), []Control{mouse("Right"), key("K"), pad("East"), raw("Button1")}},
	Lock:      {"lock", words.Mark("Lock on"), []Control{mouse("Middle"), key("Q"), pad("LeftTrigger"), raw("Button3")}},
	LookUp:    {"look_up", words.Mark("Look up"), []Control{key("ArrowUp"), pad("RightStickUp")}},
	LookDown:  {"look_down", words.Mark("Look down"), []Control{key("ArrowDown"), pad("RightStickDown")}},
	LookLeft:  {"look_left", words.Mark("Look left"), []Control{key("ArrowLeft"), pad("RightStickLeft")}},
	LookRight: {"look_right", words.Mark("Look right"), []Control{key("ArrowRight"), pad("RightStickRight")}},
	ZoomIn:    {"zoom_in", words.Mark("Zoom in"), []Control{key("Equal"), pad("DpadUp")}},
	ZoomOut:   {"zoom_out", words.Mark("Zoom out"), []Control{key("Minus"), pad("DpadDown")}},
	Pause:     {"pause", words.Mark("Pause"), []Control{escapeKey, startButton, raw("Button9")}},
	Retry:     {"retry", words.Mark("Retry a trial"), []Control{key("R"), pad("North")}},
	Spin:      {"spin", words.Mark("Spin attack"), []Control{key("E"), pad("RightBumper"), raw("Button5")}},
}

// Actions returns every action in order.
func Actions() []Action {
	all := make([]Action, actionCount)
	for i := range all {
		all[i] = Action(i)
	}
	return all
}

// String returns the action's name in keybindings.xml, such as "look_up".
func (a Action) String() string { return actionTable[a].name }

// Title returns the action's name in menus, such as "Look up".
func (a Action) Title() string { return words.T(actionTable[a].title) }

func parseAction(name string) (Action, bool) {
	for _, action := range Actions() {
		if fold(action.String()) == fold(name) {
			return action, true
		}
	}
	return 0, false
}
