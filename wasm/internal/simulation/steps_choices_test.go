package simulation

func (t *tab) turnOn(string) {
	if t.dismiss(); !t.remembers() && t.device.erasing == nil {
		t.device.remembered = true
		t.press(remember)
	}
}

// chooses records a choice, which takes the place of the others of its kind.
func (t *tab) chooses(name, value string, others ...string) {
	for _, other := range others {
		t.does(thing{choice, name + " " + other}, either(other == value, owned, removed))
	}
}

func (t *tab) chooseAppearance(value string) {
	if t.dismiss(); t.Field("Appearance") != value {
		t.Fill("Appearance", value)
		t.chooses("appearance", value, "dark", "light")
	}
}

// visitStyledLink opens someone's link that carries their language and appearance, and closes it.
func (t *tab) visitStyledLink(string) {
	t.load(func() { t.Visit("?lang=fr&scheme=light") })
	t.device.world.settleWhole()
	t.close()
}
