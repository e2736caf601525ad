package keep

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/tree"
)

func treeOf(t *testing.T, text string, comment string) tree.Tree {
	t.Helper()
	parsed, err := tree.Parse(text)
	require.NoError(t, err)
	parsed, err = parsed.WithComment("f5", comment)
	require.NoError(t, err)
	return parsed
}

func TestAStudyLosesNoEditOfTwoTabs(t *testing.T) {
	first, _ := Study{Facts: Facts{Title: {"Tiger", 1}}}.Revised("", treeOf(t, "f5d6", ""))
	here, edition := first.Revised(first.Edition(), treeOf(t, "f5d6c3_1", "Solid"))
	here.Facts[Title] = Fact{"My Tiger", 2}
	there, _ := first.Revised(first.Edition(), treeOf(t, "f5d6(f6e6)", "Usual"))
	there.Facts[EventName] = Fact{"Paris", 3}

	merged := here.Merge(there)
	whole, ok := merged.Tree()
	require.True(t, ok)
	assert.Equal(t, "My Tiger", merged.Name())
	assert.Equal(t, "Paris", merged.Facts[EventName].Text)
	assert.Equal(t, tree.Good, whole.At("f5d6c3").Mark())
	assert.NotNil(t, whole.At("f5f6e6"))
	assert.Equal(t, "Solid\nUsual", whole.At("f5").Comment())

	// A board that was opened before the merge takes away only what it knew.
	merged, _ = merged.Revised(edition, treeOf(t, "f5d6", ""))
	whole, _ = merged.Tree()
	assert.Nil(t, whole.At("f5d6c3"))
	assert.NotNil(t, whole.At("f5f6e6"))
}
