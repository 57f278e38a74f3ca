use std::sync::Arc;

use super::{Constraint, ConstraintId, Domain, Variable};

/// Variables with their domains, and constraints in model order. Clones share one copy.
///
/// *Model order* is: not-equal, sorted by (lower variable, higher variable), each pair once; then
/// all-different; then sums, both in the order given.
#[derive(Clone, Debug)]
pub struct Csp(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    domains: Vec<Domain>,
    constraints: Vec<Constraint>,
    /// The not-equal constraints again, packed. They come first, so the index is their id.
    pairs: Vec<[u16; 2]>,
    links: Vec<Links>,
}

/// What one variable takes part in, each list in model order.
#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    constraints: Vec<u16>,
    /// The other ends of its not-equal constraints, in fours so that loops can be unrolled. The
    /// variable itself fills up the last four.
    pub(super) neighbours: Vec<[u16; 4]>,
    groups: Vec<u16>,
}

impl Links {
    /// The numbers of its all-different and sum constraints.
    #[inline]
    pub(super) fn groups(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.groups.iter().map(|&group| group.into())
    }

    /// All the not-equal constraints must be added before the groups.
    fn add_neighbour(&mut self, variable: Variable, neighbour: Variable) {
        let index = self.constraints.len();
        self.neighbours.resize(index / 4 + 1, [variable as u16; 4]);
        self.neighbours[index / 4][index % 4] = neighbour as u16;
    }
}

/// Why domains and constraints do not make a CSP. Constraints are counted from 0, as given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CspError {
    #[error("A CSP has at most 30,000 variables and as many constraints.")]
    TooLarge,
    #[error("Variable {0} has no values.")]
    EmptyDomain(Variable),
    #[error("Constraint {constraint} has {size} variables, but must have 1 to 16.")]
    ScopeSize { constraint: usize, size: usize },
    #[error("Constraint {constraint} names variable {variable}, which does not exist.")]
    UnknownVariable { constraint: usize, variable: Variable },
    #[error("Constraint {constraint} names variable {variable} twice.")]
    RepeatedVariable { constraint: usize, variable: Variable },
}

impl Csp {
    /// The most variables, and the most constraints, that a CSP may have.
    pub const MAX_SIZE: usize = 30_000;

    /// One variable for each domain. The constraints are put in model order.
    pub fn new(domains: Vec<Domain>, mut constraints: Vec<Constraint>) -> Result<Self, CspError> {
        if domains.len().max(constraints.len()) > Self::MAX_SIZE {
            return Err(CspError::TooLarge);
        }
        if let Some(variable) = domains.iter().position(|domain| domain.is_empty()) {
            return Err(CspError::EmptyDomain(variable));
        }
        for (index, constraint) in constraints.iter_mut().enumerate() {
            constraint.sort_scope();
            check_scope(index, constraint.scope(), domains.len())?;
        }
        let constraints = in_model_order(constraints);

        let mut pairs = Vec::new();
        let mut links = vec![Links::default(); domains.len()];
        for (id, constraint) in constraints.iter().enumerate() {
            for &variable in constraint.scope() {
                let links = &mut links[variable];

                match *constraint {
                    Constraint::NotEqual([a, b]) => links.add_neighbour(variable, a + b - variable),
                    _ => links.groups.push((id - pairs.len()) as u16),
                }
                links.constraints.push(id as u16);
            }
            if let Constraint::NotEqual([a, b]) = *constraint {
                pairs.push([a as u16, b as u16]);
            }
        }
        Ok(Self(Arc::new(Tables { domains, constraints, pairs, links })))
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
        self.0.links[variable].constraints.iter().map(|&id| id.into())
    }

    /// [`Csp::constraints_on`], as it is stored.
    #[inline]
    pub(crate) fn packed_constraints_on(&self, variable: Variable) -> &[u16] {
        &self.links(variable).constraints
    }

    /// The variables of each not-equal constraint, by its id.
    #[inline]
    pub(super) fn pairs(&self) -> &[[u16; 2]] {
        &self.0.pairs
    }

    #[inline]
    pub(super) fn links(&self, variable: Variable) -> &Links {
        &self.0.links[variable]
    }

    /// The two variables, if the constraint is a not-equal.
    #[inline]
    pub(super) fn pair(&self, constraint: ConstraintId) -> Option<[Variable; 2]> {
        self.0.pairs.get(constraint).map(|&[a, b]| [a.into(), b.into()])
    }

    /// The *groups* are the all-different and sum constraints. Group 0 has this id.
    #[inline]
    pub(super) fn first_group(&self) -> ConstraintId {
        self.0.pairs.len()
    }

    /// A variable's all-different and sum constraints, in model order.
    #[inline]
    pub(crate) fn groups_on(&self, variable: Variable) -> impl Iterator<Item = ConstraintId> {
        self.links(variable).groups().map(|group| self.first_group() + group)
    }
}

fn check_scope(constraint: usize, scope: &[Variable], variables: usize) -> Result<(), CspError> {
    if !(1..=Constraint::MAX_SCOPE).contains(&scope.len()) {
        Err(CspError::ScopeSize { constraint, size: scope.len() })
    } else if let Some(&variable) = scope.iter().find(|&&variable| variable >= variables) {
        Err(CspError::UnknownVariable { constraint, variable })
    } else if let Some(twins) = scope.windows(2).find(|pair| pair[0] == pair[1]) {
        Err(CspError::RepeatedVariable { constraint, variable: twins[0] })
    } else {
        Ok(())
    }
}

fn in_model_order(constraints: Vec<Constraint>) -> Vec<Constraint> {
    // A pair is packed into one number, which sorts by its lower variable and then its higher.
    let (mut pairs, mut all_different, mut sums) = (Vec::<usize>::new(), Vec::new(), Vec::new());
    for constraint in constraints {
        match constraint {
            Constraint::NotEqual([a, b]) => pairs.push(a << 16 | b),
            Constraint::AllDifferent(_) => all_different.push(constraint),
            Constraint::Sum(..) => sums.push(constraint),
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    let mut ordered: Vec<_> =
        pairs.iter().map(|pair| Constraint::NotEqual([pair >> 16, pair & 0xffff])).collect();
    ordered.append(&mut all_different);
    ordered.append(&mut sums);
    ordered
}
