package locale_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/locale"
)

func TestTheFirstSpokenWishPicksTheLanguage(t *testing.T) {
	assert.Equal(t, locale.French, locale.Pick("", "de", "FR-ca", "en"))
	assert.Equal(t, locale.English, locale.Pick("fry", "en-GB", "fr"))
	assert.Equal(t, locale.English, locale.Pick("xx"))
}

func TestValuesStayText(t *testing.T) {
	texts := locale.NewCatalog(locale.English, map[string]string{"pair": "{2} and {1}"})
	assert.Equal(t, "{1} and {2}", texts.Text("pair", "{2}", "{1}"))
	assert.Equal(t, "[gone]", texts.Text("gone"))
}

func TestZeroIsSingularInFrenchOnly(t *testing.T) {
	forms := map[string]string{"disc.one": "{1} disc", "disc.many": "{1} discs"}
	assert.Equal(t, "0 discs", locale.NewCatalog(locale.English, forms).Count("disc", 0))
	assert.Equal(t, "1 disc", locale.NewCatalog(locale.English, forms).Count("disc", 1))
	assert.Equal(t, "0 disc", locale.NewCatalog(locale.French, forms).Count("disc", 0))
	assert.Equal(t, "2 discs", locale.NewCatalog(locale.French, forms).Count("disc", 2))
}
