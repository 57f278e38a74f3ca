//! The claims of a revision: sums' arithmetic, and the cells that use up digits.

use super::Reader;
use super::prose::{Set, fit, number, set, values};

impl Reader<'_> {
    fn between(&self, cells: &[usize]) -> Set {
        cells.iter().flat_map(|&cell| self.domains[cell].clone()).collect()
    }

    /// Strikes what `r1c2 and r1c5 lose 3; r1c6 loses 7` says, and returns each loss.
    fn strike(&mut self, losses: &str) -> Vec<(usize, i32)> {
        let mut lost = Vec::new();
        for clause in losses.split("; ") {
            let [cells, gone] = fit(clause, "{} loses {}").or(fit(clause, "{} lose {}")).expect(clause);
            for cell in self.cells(cells) {
                lost.extend(values(gone).into_iter().map(|value| (cell, value)));
            }
        }
        lost.iter().for_each(|(cell, value)| assert!(self.domains[*cell].remove(value)));
        lost
    }

    fn strike_all(&mut self, open: &[usize], words: &str) {
        assert!(words.ends_with("every value"));
        open.iter().for_each(|&cell| self.domains[cell].clear());
    }

    /// Whether `at most 9`, `at least 2` or `cannot make 7 or 8` is true, and rules out `wanted`.
    fn rules_out(claim: &str, totals: &Set, wanted: i32) -> bool {
        if let Some([_, most]) = fit(claim, "{} at most {}") {
            totals.last() == Some(&number(most)) && wanted > number(most)
        } else if let Some([_, least]) = fit(claim, "{} at least {}") {
            totals.first() == Some(&number(least)) && wanted < number(least)
        } else {
            let [_, gaps] = fit(claim, "{} cannot make {}").or(fit(claim, "{} cannot be {}")).expect(claim);
            values(gaps).contains(&wanted) && values(gaps).is_disjoint(totals)
        }
    }

    fn sum(&mut self, scope: &[usize], total: i32, why: &[&str]) {
        let open = self.open(scope);
        let placed: i32 = scope.iter().filter_map(|&cell| self.before.values[cell]).map(i32::from).sum();
        if let Some([made, most, loss]) = fit(why[0], "its digits make {} already, more than {}, so {}") {
            assert!((number(made), number(most)) == (placed, total) && placed > total);
            return self.strike_all(&open, loss);
        }
        let need = total - placed;
        let [arithmetic, rest] = fit(why[0], "it needs {} from {}").unwrap();
        assert!(arithmetic == format!("{total} − {placed} = {need}") || arithmetic == need.to_string());
        let from = rest.split(", but ").next().unwrap().split(", so ").next().unwrap();
        assert!(from == format!("{} cells", open.len()) || self.cells(from) == open);
        if let Some([_, claim, loss]) = fit(rest, "{}, but {}, so {}") {
            assert!(Self::rules_out(claim, &self.totals(open.iter().copied()), need));
            self.strike_all(&open, loss);
        } else if let Some([_, losses]) = fit(rest, "{}, so {}") {
            assert!(open.len() == 1 && self.strike(losses).iter().all(|&(_, value)| value != need));
        }
        for [losses, claim] in why[1..].iter().filter_map(|sentence| fit(sentence, "{}, as {}")) {
            for (cell, value) in self.strike(losses) {
                let others = self.totals(open.iter().copied().filter(|&other| other != cell));
                assert!(Self::rules_out(claim, &others, need - value));
            }
        }
    }

    /// One reason of a not-equal or an all-different.
    fn distinct(&mut self, scope: &[usize], reason: &str) {
        let open = self.open(scope);
        if let Some([holders, digits]) = fit(reason, "{} hold {}, which the empty cells lose")
            .or(fit(reason, "{} holds {}, which the empty cells lose"))
        {
            let holders = if holders == "its filled cells" { scope.to_vec() } else { self.cells(holders) };
            for digit in values(digits) {
                assert!(
                    holders
                        .iter()
                        .any(|&cell| scope.contains(&cell) && self.before.values[cell] == Some(digit as u8))
                );
                open.iter().for_each(|&cell| _ = self.domains[cell].remove(&digit));
            }
        } else if let Some([a, b, value, loss]) = fit(reason, "{} and {} both hold {}, so {}") {
            [a, b].iter().for_each(|cell| self.holds(cell, value));
            self.strike_all(&open, loss);
        } else if let Some([holder, value, cell]) =
            fit(reason, "{} holds {}, which {} has lost already, so nothing goes")
        {
            self.holds(holder, value);
            assert!(!self.domains[self.cell(cell)].contains(&number(value)));
        } else if let Some([holder, value, losses]) = fit(reason, "{} holds {}, so {}") {
            self.holds(holder, value);
            let value = number(value);
            let havers = open.iter().filter(|&&cell| self.domains[cell].contains(&value));
            let expected: Vec<_> = havers.map(|&cell| (cell, value)).collect();
            assert_eq!(self.strike(losses), expected);
        } else if let Some([value, losses]) = fit(reason, "both have only {} left, so {}") {
            assert_eq!(self.between(scope), Set::from([number(value)]));
            self.strike(losses);
        } else if let Some([cells, used, losses]) =
            fit(reason, "{} use up {} between them, so {}").or(fit(reason, "{} has only {} left, so {}"))
        {
            let (cells, used) = (self.cells(cells), values(used));
            assert!(self.between(&cells) == used && used.len() == cells.len());
            assert!(cells.iter().all(|cell| open.contains(cell)));
            assert!(
                self.strike(losses).iter().all(|(cell, value)| !cells.contains(cell) && used.contains(value))
            );
        } else if let Some([cells, left, count, loss]) =
            fit(reason, "{} have only {} between them, too few for {} cells, so {}")
        {
            let cells = self.cells(cells);
            assert!(self.between(&cells) == values(left) && values(left).len() < cells.len());
            assert_eq!(number(count), cells.len() as i32);
            self.strike_all(&open, loss);
        } else if let Some([cell, loss]) = fit(reason, "{} has nothing left, so {}") {
            assert!(self.domains[self.cell(cell)].is_empty());
            self.strike_all(&open, loss);
        } else {
            assert_eq!(reason, "every value has support, so nothing goes");
        }
    }

    pub(super) fn revision(&mut self, sentences: &[&str]) {
        let [name, first] = fit(sentences[0], "Revise {}: {}").unwrap();
        let (scope, total) = self.constraint(name);
        let why = [&[first], &sentences[1..]].concat();
        match total {
            _ if first == "its cells are filled, so there is nothing to check" => {
                assert!(self.open(&scope).is_empty())
            }
            Some(total) => self.sum(&scope, total, &why),
            None => why.iter().for_each(|reason| self.distinct(&scope, reason.trim_start_matches("Then "))),
        }
        // The words account for every removal, and what they leave is what has support.
        assert_eq!(self.domains, self.after.domains.iter().map(|domain| set(domain)).collect::<Vec<_>>());
        for cell in self.open(&scope) {
            for value in set(&self.before.domains[cell]) {
                assert_eq!(self.domains[cell].contains(&value), self.supported(&scope, total, cell, value));
            }
        }
    }
}
