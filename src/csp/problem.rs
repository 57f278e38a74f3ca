use std::ops::Range;
use std::sync::Arc;

use super::constraints::rule::MAX_SCOPE;
use super::constraints::{Constraint, Rule};
use super::domain::{Domain, Variable};

/// A constraint's place in model order: an index into [`Csp::constraints`].
pub type ConstraintId = usize;

/// Variables with their domains, and constraints in *model order*: the order in which every
/// algorithm goes through them. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Csp(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    domains: Vec<Domain>,
    constraints: Vec<Constraint>,
    /// For each variable, its constraints.
    links: Vec<Vec<Link>>,
    all_links: Vec<Link>,
    /// For each variable, those of its constraints that are no not-equals.
    groups: Vec<Vec<ConstraintId>>,
    /// Every constraint with each of its variables, in order.
    arcs: Vec<(ConstraintId, Variable)>,
    /// For each constraint, where its arcs start.
    first_arcs: Vec<usize>,
    /// Whether any constraint is tested before its last variable.
    tests_early: bool,
    value_count: usize,
}

/// A constraint as one of its variables sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    constraint: u32,
    /// The other end of a not-equal. Most constraints are such, and this spares looking them up.
    rival: u32,
}

impl Link {
    const NO_RIVAL: u32 = u32::MAX;

    #[inline]
    pub(crate) fn constraint(self) -> ConstraintId {
        self.constraint as ConstraintId
    }

    #[inline]
    pub(super) fn rival(self) -> Option<Variable> {
        (self.rival != Self::NO_RIVAL).then_some(self.rival as Variable)
    }
}

/// Why domains and constraints do not make a CSP. Constraints are counted from 0, as given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CspError {
    #[error("The CSP has too many variables or constraints.")]
    TooLarge,
    #[error("Variable {0} has no values.")]
    EmptyDomain(Variable),
    #[error("Constraint {constraint} has {size} variables, which is too few or too many.")]
    ScopeSize { constraint: usize, size: usize },
    #[error("Constraint {constraint} names variable {variable}, which does not exist.")]
    UnknownVariable { constraint: usize, variable: Variable },
    #[error("Constraint {constraint} names variable {variable} twice.")]
    RepeatedVariable { constraint: usize, variable: Variable },
    #[error("The variables of constraint {0} do not ascend.")]
    ScopeOrder(usize),
}

impl Csp {
    /// The most variables, and the most constraints, that [`Csp::in_given_order`] takes.
    pub const LIMIT: usize = 1_000_000;

    /// One variable for each domain, and constraints of 1 to 128 variables, whose order is kept.
    pub fn in_given_order(domains: Vec<Domain>, mut constraints: Vec<Constraint>) -> Result<Self, CspError> {
        check(&domains, &mut constraints, Self::LIMIT, MAX_SCOPE)?;
        let (mut links, mut groups) = (vec![Vec::new(); domains.len()], vec![Vec::new(); domains.len()]);
        let unseen = |id| Link { constraint: id as u32, rival: Link::NO_RIVAL };
        let all_links: Vec<Link> = (0..constraints.len()).map(unseen).collect();
        let (mut arcs, mut first_arcs) = (Vec::new(), vec![0]);
        for (id, constraint) in constraints.iter().enumerate() {
            for &variable in constraint.scope() {
                let mut link = all_links[id];
                match *constraint {
                    Constraint::NotEqual([a, b]) => link.rival = (a + b - variable) as u32,
                    _ => groups[variable].push(id),
                }
                links[variable].push(link);
                arcs.push((id, variable));
            }
            first_arcs.push(arcs.len());
        }
        let tests_early = constraints.iter().any(|constraint| constraint.early_test().is_some());
        let value_count = domains.iter().map(|domain| domain.len()).sum();
        let tables = Tables {
            domains,
            constraints,
            links,
            all_links,
            groups,
            arcs,
            first_arcs,
            tests_early,
            value_count,
        };
        Ok(Self(Arc::new(tables)))
    }

    /// Each variable's values before anything is assigned or pruned.
    #[inline]
    pub fn domains(&self) -> &[Domain] {
        &self.0.domains
    }

    /// Every constraint, in model order.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// The constraints on a variable, in model order. Panics if there is no such variable.
    #[inline]
    pub fn constraints_on(&self, variable: Variable) -> impl ExactSizeIterator<Item = ConstraintId> {
        self.links(variable).iter().map(|link| link.constraint())
    }

    /// [`Csp::constraints_on`], in the form in which a state is asked about them.
    #[inline]
    pub(crate) fn links(&self, variable: Variable) -> &[Link] {
        &self.0.links[variable]
    }

    /// Every constraint, as none of its variables in particular sees it.
    #[inline]
    pub(crate) fn all_links(&self) -> &[Link] {
        &self.0.all_links
    }

    #[inline]
    pub(crate) fn scope(&self, constraint: ConstraintId) -> &[Variable] {
        self.0.constraints[constraint].scope()
    }

    /// Every constraint with each of its variables. An arc's number is its place here.
    pub(crate) fn arcs(&self) -> &[(ConstraintId, Variable)] {
        &self.0.arcs
    }

    /// The numbers of a constraint's arcs, lowest variable first.
    pub(crate) fn arcs_of(&self, constraint: ConstraintId) -> Range<usize> {
        self.0.first_arcs[constraint]..self.0.first_arcs[constraint + 1]
    }

    #[inline]
    pub(super) fn groups(&self, variable: Variable) -> &[ConstraintId] {
        &self.0.groups[variable]
    }

    #[inline]
    pub(super) fn tests_early(&self, constraint: ConstraintId) -> bool {
        self.0.tests_early && self.0.constraints[constraint].early_test().is_some()
    }

    /// The values in all the domains together.
    #[inline]
    pub(crate) fn value_count(&self) -> usize {
        self.0.value_count
    }
}

/// Sorts the scopes, and refuses what is malformed or past the limits.
pub(super) fn check(
    domains: &[Domain],
    constraints: &mut [Constraint],
    max_size: usize,
    max_scope: usize,
) -> Result<(), CspError> {
    if domains.len().max(constraints.len()) > max_size {
        return Err(CspError::TooLarge);
    }
    if let Some(variable) = domains.iter().position(|domain| domain.is_empty()) {
        return Err(CspError::EmptyDomain(variable));
    }
    for (constraint, rule) in constraints.iter_mut().enumerate() {
        rule.sort_scope();
        let scope = Constraint::scope(rule);
        if !(1..=max_scope).contains(&scope.len()) {
            return Err(CspError::ScopeSize { constraint, size: scope.len() });
        } else if let Some(&variable) = scope.iter().find(|&&variable| variable >= domains.len()) {
            return Err(CspError::UnknownVariable { constraint, variable });
        } else if let Some(twins) = scope.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(CspError::RepeatedVariable { constraint, variable: twins[0] });
        } else if !scope.is_sorted() {
            return Err(CspError::ScopeOrder(constraint));
        }
    }
    Ok(())
}
