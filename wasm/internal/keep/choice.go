package keep

// Choice is a setting, or the player's name.
type Choice struct {
	Value string
	// Count is how many times it was chosen on this device. So a value from a file or
	// a link never replaces one that the player has chosen.
	Count int
}

// Merge keeps the one that was chosen last.
func (c Choice) Merge(other Choice) Choice { return later(c, other, c.Count, other.Count) }

func (c Choice) imported() Choice { return Choice{Value: c.Value} }

func (c Choice) fields() fields {
	return fields("").with("value", c.Value).withNumber("count", c.Count)
}

func decodeChoice(f fields) Choice { return Choice{f.text("value"), f.number("count")} }

// Choices holds the choices by name. The empty value is the default of each.
type Choices struct{ Collection[Choice] }

// The names of the choices, beside those of the address's parameters.
const (
	PlayerName       = "name"
	LegalMoveAid     = "aid"
	ComputerSettings = "computer"
	HiddenValues     = "hide-values"
	TournamentCount  = "tournament-count"
	MutedPhrases     = "mute"
)

// Value returns what was chosen.
func (c Choices) Value(name string) string {
	choice, _ := c.Get(name)
	return choice.Value
}

// Choose records the player's own choice.
func (c Choices) Choose(name, value string) {
	if was, _ := c.Get(name); was.Value != value || was.Count == 0 && value != "" {
		c.Set(name, Choice{value, was.Count + 1})
	}
}

// IsOn reads a choice that is a checkbox.
func (c Choices) IsOn(name string) bool { return c.Value(name) != "" }

// Switch records one.
func (c Choices) Switch(name string, on bool) {
	if on {
		c.Choose(name, "on")
	} else {
		c.Choose(name, "")
	}
}
