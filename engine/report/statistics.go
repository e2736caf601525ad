package report

import "math"

// Estimate is a mean number of discs a game, with the range that holds the true mean 95
// times in 100. A game counts as one observation, since its moves depend on each other.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// estimate gives a range of no width for a single game, which says nothing of the spread.
func estimate(discs []float64) Estimate {
	const eachTail = 0.025
	m, margin := mean(discs), 0.0
	if len(discs) > 1 {
		margin = studentQuantile(eachTail, len(discs)-1) * standardError(discs)
	}
	return Estimate{tenths(m), tenths(max(0, m-margin)), tenths(m + margin)}
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(max(len(values), 1))
}

// standardError is that of the mean of two values or more.
func standardError(values []float64) float64 {
	m, squares, n := mean(values), 0.0, float64(len(values))
	for _, v := range values {
		squares += (v - m) * (v - m)
	}
	return math.Sqrt(squares / (n - 1) / n)
}

// sample holds, game by game, the discs that one side lost to something, and those that
// it lost to all things of that sort.
type sample struct{ part, whole []float64 }

// shares returns a value for each game. Their mean is the part's share of the whole, and
// their spread gives that share's error to first order.
func (s sample) shares() []float64 {
	values, whole := make([]float64, len(s.part)), mean(s.whole)
	if whole == 0 {
		return values
	}
	share := mean(s.part) / whole
	for i := range values {
		values[i] = share + (s.part[i]-share*s.whole[i])/whole
	}
	return values
}

// exceeds is a one-sided paired t-test, which chance alone passes with that probability.
func exceeds(own, usual []float64, chance float64) bool {
	gaps := make([]float64, len(own))
	for i := range gaps {
		gaps[i] = own[i] - usual[i]
	}
	return mean(gaps) > studentQuantile(chance, len(gaps)-1)*standardError(gaps)
}

// studentQuantile returns the value that Student's t exceeds with the probability tail.
//
// With t = √freedom × tan θ, the density of θ is proportional to cos θ to the power of
// freedom − 1. That is summed from the far end until it reaches the tail.
func studentQuantile(tail float64, freedom int) float64 {
	const steps = 2000
	const width = math.Pi / 2 / steps
	n := float64(freedom)
	above, _ := math.Lgamma((n + 1) / 2)
	below, _ := math.Lgamma(n / 2)
	scale := math.Exp(above-below) / math.SqrtPi
	for angle := math.Pi / 2; angle > 0; angle -= width {
		slice := scale * math.Pow(math.Cos(angle-width/2), n-1) * width
		if slice >= tail {
			return math.Sqrt(n) * math.Tan(angle-width*tail/slice)
		}
		tail -= slice
	}
	return 0
}
