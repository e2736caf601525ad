package main

import (
	"encoding/json"
	"maps"
	"strings"

	"reversi/static/src/texts"
)

// pushSentences returns the texts of notifications as JSON, by language.
func pushSentences() (string, error) {
	byLanguage := map[string]map[string]string{}
	for _, language := range texts.Languages() {
		catalog, err := texts.Load(language)
		if err != nil {
			return "", err
		}
		maps.DeleteFunc(catalog, func(key, _ string) bool { return !strings.HasPrefix(key, "push.") })
		byLanguage[language] = catalog
	}
	listing, err := json.MarshalIndent(byLanguage, "", "  ")
	return string(listing), err
}
