package relaytest

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
)

// Get returns the status and the body at an address.
func Get(t testing.TB, address string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	require.NoError(t, err)
	request.Close = true // an idle connection would count as a leaked goroutine
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(content)
}

// AwaitHealth waits until /healthz gives a status.
func AwaitHealth(t testing.TB, page string, want int) {
	t.Helper()
	await(t, "/healthz", want, func() int {
		status, _ := Get(t, strings.TrimSuffix(page, "/")+"/healthz")
		return status
	})
}

// Metrics returns a relay's metrics.
func Metrics(t testing.TB, page string) map[string]float64 {
	t.Helper()
	values, err := client.Metrics(t.Context(), page)
	require.NoError(t, err)
	return values
}

// AwaitMetric waits until a metric has a value.
func AwaitMetric(t testing.TB, page, name string, want float64) {
	t.Helper()
	await(t, name, want, func() float64 { return Metrics(t, page)[name] })
}

func await[T comparable](t testing.TB, what string, want T, read func() T) {
	t.Helper()
	found := read()
	for deadline := time.Now().Add(Patience); found != want && time.Now().Before(deadline); found = read() {
		time.Sleep(20 * time.Millisecond)
	}
	require.Equal(t, want, found, what)
}
