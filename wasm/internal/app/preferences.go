package app

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// preferences are the address's parameters, so that nothing need be stored. Each is
// empty unless the player has chosen other than its default.
type preferences [len(parameters)]string

const (
	language = iota
	theme
	scheme
	sound
)

var parameters = [...]struct {
	name string
	// values has the default first, as its control names it.
	values []string
}{
	language: {"lang", []string{"", "en", "fr"}},
	theme:    {"theme", []string{"default", "classic"}},
	scheme:   {"scheme", []string{"auto", "light", "dark"}},
	sound:    {"sound", []string{"off", "on"}},
}

// parse returns a preference's value, and whether the text is one of its own.
func parse(preference int, text string) (value string, known bool) {
	if preference == language && text != "" {
		value = string(locale.Parse(text))
		return value, value != ""
	}
	for i, value := range parameters[preference].values {
		if ui.Lowercase(text) == value {
			return ui.Either(i == 0, "", value), true
		}
	}
	return "", text == ""
}

func (a *App) readPreferences(query map[string]string, languages []string) {
	a.page.Catalog = a.catalogs(locale.Pick(append([]string{query["lang"]}, languages...)...))
	for preference, parameter := range parameters {
		value, known := parse(preference, query[parameter.name])
		a.fromLink[preference] = value != ""
		if a.set(preference, value); !known {
			a.sayUnreadable(parameter.name + "=" + query[parameter.name])
		}
	}
}

// writePreferences keeps the player's choices when Back goes to an address from before them.
func (a *App) writePreferences(query map[string]string) {
	for preference, parameter := range parameters {
		if value, _ := parse(preference, query[parameter.name]); value != a.preferences[preference] {
			a.page.Do(ui.SetParameter{Name: parameter.name, Value: a.preferences[preference]})
		}
	}
}

// recallPreferences takes up the remembered choices that the address does not make itself.
// A link's choices last for this visit, and never replace the player's own.
func (a *App) recallPreferences() {
	for preference, parameter := range parameters {
		remembered, _ := parse(preference, a.page.Keep.Choices.Value(parameter.name))
		if remembered == a.preferences[preference] {
			a.fromLink[preference] = false
		} else if !a.fromLink[preference] && a.page.Keep.Choices.Has(parameter.name) {
			a.apply(preference, remembered)
		}
	}
}

// keepPreferences remembers what the address holds when remembering is turned on, since
// that is where a choice from before the last reload is.
func (a *App) keepPreferences() {
	for preference, parameter := range parameters {
		if value := a.preferences[preference]; value != "" {
			a.page.Keep.Choices.Add(parameter.name, keep.Choice{Value: value})
		}
	}
}

func (a *App) set(preference int, value string) {
	a.preferences[preference] = value
	a.page.Theme, a.page.Sound = a.preferences[theme], a.preferences[sound] != ""
}

func (a *App) apply(preference int, value string) {
	a.set(preference, value)
	a.page.Do(ui.SetParameter{Name: parameters[preference].name, Value: value})
	if preference == language && value != "" {
		a.page.Catalog, a.status.Notes = a.catalogs(locale.Language(value)), nil
	}
}

func (a *App) choose(preference int, text string) {
	value, _ := parse(preference, text)
	a.fromLink[preference] = false
	a.page.Keep.Choices.Choose(parameters[preference].name, value)
	a.apply(preference, value)
}

func (a *App) switchLanguage() { a.choose(language, string(a.page.Language().Other())) }

func (a *App) setSound(on bool) {
	a.choose(sound, ui.Either(on, "on", ""))
	a.page.Play(ui.DiscSound)
}

func (a *App) drawOptions(f *mode.Frame) *ui.Node {
	p, s, options := a.page, f.Screen, &f.Screen.Options
	list := func(preference int) *ui.Node {
		parameter, chosen := &parameters[preference], a.preferences[preference]
		return p.Choice(parameter.name, parameter.values, ui.Either(chosen == "", parameter.values[0], chosen), func(text string) { a.choose(preference, text) })
	}
	return ui.Root("options",
		ui.Line("h2", "", p.Text("options")),
		p.Checkbox("aid", options.Aid, options.SetAid),
		p.Sizes("size", s.Game.State().Size(), options.SetSize),
		ui.If(options.Hint != "", p.Paragraph("hint", options.Hint)),
	).Add(f.Options...).Add(
		list(theme), list(scheme),
		p.Checkbox("sound", p.Sound, a.setSound),
		p.Button("help.open", a.openHelp).Quiet())
}

// The paper of each scheme, as in the style sheet.
const lightPaper, darkPaper = "#f4f1ea", "#161719"

// drawHead tells the browser's own surroundings of the preferences.
func (a *App) drawHead(f *mode.Frame) []*ui.Node {
	tag, chosen := string(a.page.Language()), a.preferences[scheme]
	return []*ui.Node{
		ui.Root("page").Set("lang", tag).SetIf("data-theme", a.page.Theme).SetIf("data-scheme", chosen).Flag("data-projector", ui.HasProjector(f.Screen.Place)),
		{ID: "title", Text: ui.Either(f.Title == "", "Reversi", f.Title)},
		ui.Root("light-colour").Set("content", ui.Either(chosen == "dark", darkPaper, lightPaper)),
		ui.Root("dark-colour").Set("content", ui.Either(chosen == "light", lightPaper, darkPaper)),
		ui.Root("manifest").Set("href", ui.Either(a.dialog != nil && a.dialog.Installable, "manifest-here", ui.Join("-", "manifest", tag, a.page.Theme, chosen))+".json"),
	}
}
