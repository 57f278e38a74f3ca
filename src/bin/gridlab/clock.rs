use cpu_time::ThreadTime;
use gridlab::solve::Clock;

/// The CPU time of the calling thread, so that runs on other cores do not add to it.
pub(crate) struct CpuClock;

impl Clock for CpuClock {
    fn now_ms(&self) -> f64 {
        ThreadTime::now().as_duration().as_secs_f64() * 1000.0
    }

    /// Windows counts CPU time in ticks of 15.6 ms; elsewhere it is exact.
    fn reliable_span_ms(&self) -> f64 {
        if cfg!(windows) { 100.0 } else { 0.0 }
    }
}
