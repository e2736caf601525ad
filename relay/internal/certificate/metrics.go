package certificate

import "github.com/prometheus/client_golang/prometheus"

// Metrics may be collected once [Keeper.Obtain] has succeeded.
func (k *Keeper) Metrics() []prometheus.Collector {
	return []prometheus.Collector{
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_certificate_expiry_timestamp_seconds", Help: "When the certificate that this relay serves expires.",
		}, func() float64 { return float64(k.current.Load().Leaf.NotAfter.Unix()) }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_certificate_renewal_failing", Help: "1 while the certificate cannot be renewed, and otherwise 0.",
		}, func() float64 {
			if k.failing.Load() {
				return 1
			}
			return 0
		}),
	}
}
