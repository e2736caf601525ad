package simulation

import (
	"flag"
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	firstSeed = flag.Uint64("first", 0, "the first seed")
	seeds     = flag.Uint64("seeds", 600, "how many seeds to run")
	failures  = flag.Int("failures", 1, "how many different failures to report before stopping")
	replay    = flag.String("steps", "", "steps for TestReplay, with semicolons between them")
)

func TestSeeds(t *testing.T) { runSeeds(t, generate, *seeds) }

func TestSeedsOfEvents(t *testing.T) {
	const share = 10
	runSeeds(t, generateForEvents, *seeds/share)
}

func runSeeds(t *testing.T, generate func(uint64) []string, count uint64) {
	const progressEvery = 1000
	defer debug.SetGCPercent(debug.SetGCPercent(600)) // a run keeps little, and draws a lot
	reported := map[string]bool{}
	for seed := *firstSeed; seed < *firstSeed+count && len(reported) < *failures; seed++ {
		if found := run(generate(seed), nil); found != nil {
			steps, found := shrink(generate(seed), found)
			if scenario := strings.Join(steps, "; "); !reported[scenario] {
				reported[scenario] = true
				t.Errorf("seed %d: %s\n-steps '%s'", seed, found, scenario)
			}
		}
		if done := seed + 1 - *firstSeed; done%progressEvery == 0 {
			t.Logf("%d seeds have run", done)
		}
	}
}

// TestReplay tells all that happens in the steps of a failure.
func TestReplay(t *testing.T) {
	if *replay == "" {
		t.Skip("it needs -steps")
	}
	mustHold(t, *replay, t.Logf)
}

func TestFailuresOfThePastStayMended(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/simulation.txt")
	require.NoError(t, err)
	stories := strings.Split(string(file), "\n== ")[1:]
	require.NotEmpty(t, stories)
	for _, story := range stories {
		title, steps, _ := strings.Cut(story, "\n")
		t.Run(title, func(t *testing.T) { mustHold(t, steps, nil) })
	}
}

func mustHold(t *testing.T, text string, trace func(string, ...any)) {
	var steps []string
	for step := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		steps = append(steps, strings.TrimSpace(step))
	}
	if found := run(steps, trace); found != nil {
		t.Error(found)
	}
}
