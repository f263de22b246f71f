//! Metric families, recorded with the `prometheus` crate. ts/bridge/metrics.ts shows them in a prom-client registry.

use prometheus::{CounterVec, GaugeVec, HistogramOpts, HistogramVec, Opts, core::Collector, proto::Metric};

#[derive(Clone, Copy)]
pub enum Kind {
    Counter,
    Gauge,
    /// With the default buckets, which are prom-client's too.
    Histogram,
}

pub struct Definition {
    /// The property under which TypeScript holds the family.
    pub key: &'static str,
    pub kind: Kind,
    pub name: &'static str,
    pub help: &'static str,
    pub labels: &'static [&'static str],
}

enum Series {
    Counter(CounterVec),
    Gauge(GaugeVec),
    Histogram(HistogramVec),
}

pub struct Family {
    pub definition: &'static Definition,
    series: Series,
}

/// One line of the exposition format.
pub struct Sample {
    pub suffix: &'static str,
    /// A bucket's upper bound.
    pub bound: Option<f64>,
    pub labels: Vec<(String, String)>,
    pub value: f64,
}

impl Family {
    pub fn new(definition: &'static Definition) -> prometheus::Result<Self> {
        let Definition { kind, name, help, labels, .. } = *definition;
        let series = match kind {
            Kind::Counter => Series::Counter(CounterVec::new(Opts::new(name, help), labels)?),
            Kind::Gauge => Series::Gauge(GaugeVec::new(Opts::new(name, help), labels)?),
            Kind::Histogram => Series::Histogram(HistogramVec::new(HistogramOpts::new(name, help), labels)?),
        };
        Ok(Self { definition, series })
    }

    /// Adds to a counter or gauge, or observes in a histogram. `labels` follow the definition's order.
    pub fn record(&self, labels: &[&str], amount: f64) {
        match &self.series {
            Series::Counter(series) => series.with_label_values(labels).inc_by(amount),
            Series::Gauge(series) => series.with_label_values(labels).add(amount),
            Series::Histogram(series) => series.with_label_values(labels).observe(amount),
        }
    }

    pub fn reset(&self) {
        match &self.series {
            Series::Counter(series) => series.reset(),
            Series::Gauge(series) => series.reset(),
            Series::Histogram(series) => series.reset(),
        }
    }

    pub fn samples(&self) -> Vec<Sample> {
        let collected = match &self.series {
            Series::Counter(series) => series.collect(),
            Series::Gauge(series) => series.collect(),
            Series::Histogram(series) => series.collect(),
        };
        collected.iter().flat_map(|family| family.get_metric().iter().flat_map(|one| self.samples_of(one))).collect()
    }

    fn samples_of(&self, metric: &Metric) -> Vec<Sample> {
        let labels: Vec<_> = metric.get_label().iter().map(|pair| (pair.name().into(), pair.value().into())).collect();
        let sample = |suffix, bound, value| Sample { suffix, bound, labels: labels.clone(), value };
        match self.definition.kind {
            Kind::Counter => vec![sample("", None, metric.get_counter().get_value())],
            Kind::Gauge => vec![sample("", None, metric.get_gauge().get_value())],
            Kind::Histogram => {
                let histogram = metric.get_histogram();
                let count = histogram.get_sample_count() as f64;
                let buckets = histogram.get_bucket().iter();
                buckets
                    .map(|bucket| sample("_bucket", Some(bucket.upper_bound()), bucket.cumulative_count() as f64))
                    .chain([
                        sample("_bucket", Some(f64::INFINITY), count),
                        sample("_sum", None, histogram.get_sample_sum()),
                        sample("_count", None, count),
                    ])
                    .collect()
            }
        }
    }
}
