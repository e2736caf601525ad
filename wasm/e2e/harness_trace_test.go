//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// span is an event of Chromium's trace. Its times are in microseconds.
type span struct {
	Name     string
	Pid, Tid int
	Start    float64 `json:"ts"`
	Length   float64 `json:"dur"`
	// Used is the part of Length for which the thread had a processor.
	Used float64 `json:"tdur"`
	Args struct {
		Data struct{ Type any }
		// ElementCount is how many elements had their style worked out again.
		ElementCount int
	}
}

func (s span) end() float64 { return s.Start + s.Length }

func (s span) isClick() bool { return s.Name == "EventDispatch" && s.Args.Data.Type == "click" }

// timeline is what a page's main thread did, in order.
type timeline []span

// trace records the page while some clicks happen in it.
func (p *player) trace(clicks func()) timeline {
	p.t.Helper()
	var batches [][]byte
	collected := p.chromium().page.EachEvent(
		func(e *proto.TracingDataCollected) {
			batch, err := json.Marshal(e.Value)
			require.NoError(p.t, err)
			batches = append(batches, batch)
		},
		func(e *proto.TracingTracingComplete) bool {
			require.False(p.t, e.DataLossOccurred, "the trace is not whole")
			return true
		})
	p.call(proto.TracingStart{TraceConfig: &proto.TracingTraceConfig{
		IncludedCategories: []string{"devtools.timeline", "disabled-by-default-devtools.timeline"},
		ExcludedCategories: []string{"*"},
	}})
	clicks()
	p.call(proto.TracingEnd{})
	collected()

	var all timeline
	for _, batch := range batches {
		var spans []span
		require.NoError(p.t, json.Unmarshal(batch, &spans))
		all = append(all, spans...)
	}
	at := slices.IndexFunc(all, span.isClick)
	require.GreaterOrEqual(p.t, at, 0, "the trace has no click")
	click := all[at]
	all = slices.DeleteFunc(all, func(s span) bool { return s.Pid != click.Pid || s.Tid != click.Tid })
	slices.SortStableFunc(all, func(a, b span) int { return cmp.Compare(a.Start, b.Start) })
	return all
}

// busyMs adds up the processor time of whole tasks, from the one that holds a moment to the one
// that holds another. Unlike their length, it owes little to what else the machine is doing.
func (t timeline) busyMs(from, to float64) (ms float64) {
	for _, s := range t {
		if s.Name == "RunTask" && s.end() > from && s.Start <= to {
			ms += s.Used / 1000
		}
	}
	return ms
}
