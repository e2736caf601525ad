package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachLanguagesTextsStandInTheOrderOfTheKeys(t *testing.T) {
	p := page{catalogs: map[string]map[string]string{"en": {"yes": "Yes", "no": "No"}, "fr": {"yes": "Oui", "no": "Non"}}}
	columns, err := p.columns()
	require.NoError(t, err)
	assert.Equal(t, map[string][]string{"keys": {"no", "yes"}, "en": {"No", "Yes"}, "fr": {"Non", "Oui"}}, columns)

	delete(p.catalogs["fr"], "no")
	_, err = p.columns()
	assert.EqualError(t, err, `there is no text "no" in fr`)
}
