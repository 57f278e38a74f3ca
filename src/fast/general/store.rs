//! The values that each variable has left, and how to get earlier ones back.

use crate::csp::{Domain, Variable};

/// No solution is left in the store.
#[derive(Debug)]
pub(super) struct DeadEnd;

pub(super) type Outcome = Result<(), DeadEnd>;

/// A moment to which a [`Store`] can go back.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    changes: usize,
    counts: usize,
}

#[derive(Clone)]
pub(super) struct Store {
    pub(super) domains: Vec<Domain>,
    /// The effort so far, in ticks: a tick is about one look at a domain.
    pub(super) work: u64,
    /// Each change with the domain before it. Those from `announced` on are the queue of news too.
    trail: Vec<(Variable, Domain)>,
    announced: usize,
    /// Where each variable's latest change is on the trail.
    latest: Vec<usize>,
    /// Numbers that go back with the domains, such as how many rows of a table are left.
    counts: Vec<usize>,
    count_trail: Vec<(usize, usize)>,
}

impl Store {
    /// Every variable starts as news.
    pub(super) fn new(domains: Vec<Domain>) -> Self {
        Self {
            work: 0,
            trail: domains.iter().copied().enumerate().collect(),
            announced: 0,
            latest: (0..domains.len()).collect(),
            counts: Vec::new(),
            count_trail: Vec::new(),
            domains,
        }
    }

    /// Leaves a variable only those of its values that are in `allowed`.
    #[inline]
    pub(super) fn keep(&mut self, variable: Variable, allowed: Domain) -> Outcome {
        let before = self.domains[variable];
        let after = before & allowed;
        if after != before {
            if after.is_empty() {
                return Err(DeadEnd);
            }
            self.domains[variable] = after;
            self.latest[variable] = self.trail.len();
            self.trail.push((variable, before));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn remove(&mut self, variable: Variable, values: Domain) -> Outcome {
        self.keep(variable, self.domains[variable] - values)
    }

    /// The next variable that has changed, and how many changes came before its latest.
    #[inline]
    pub(super) fn next_news(&mut self) -> Option<(Variable, usize)> {
        loop {
            let place = self.announced;
            let &(variable, _) = self.trail.get(place)?;
            self.announced += 1;
            if self.latest[variable] == place {
                return Some((variable, place));
            }
        }
    }

    pub(super) fn changes(&self) -> usize {
        self.trail.len()
    }

    /// Returns the number by which the new count is known.
    pub(super) fn add_count(&mut self, count: usize) -> usize {
        self.counts.push(count);
        self.counts.len() - 1
    }

    pub(super) fn count(&self, id: usize) -> usize {
        self.counts[id]
    }

    pub(super) fn set_count(&mut self, id: usize, count: usize) {
        if count != self.counts[id] {
            self.count_trail.push((id, std::mem::replace(&mut self.counts[id], count)));
        }
    }

    /// To be taken when there is no news.
    pub(super) fn mark(&self) -> Mark {
        Mark { changes: self.trail.len(), counts: self.count_trail.len() }
    }

    pub(super) fn go_back(&mut self, mark: Mark) {
        for (variable, domain) in self.trail.drain(mark.changes..).rev() {
            self.domains[variable] = domain;
        }
        for (id, count) in self.count_trail.drain(mark.counts..).rev() {
            self.counts[id] = count;
        }
        self.announced = mark.changes;
    }
}
