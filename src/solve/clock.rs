/// A source of time. The core has none of its own, so it runs the same everywhere.
pub trait Clock {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;

    /// The shortest span that this clock measures well. A shorter solve is repeated until the
    /// total reaches it. The default, 0, times the first run alone.
    fn reliable_span_ms(&self) -> f64 {
        0.0
    }
}

impl<F: Fn() -> f64> Clock for F {
    fn now_ms(&self) -> f64 {
        self()
    }
}
