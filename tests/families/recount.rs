//! Counts a square's solutions from its text, by plain backtracking that shares no code with Gridlab.

/// The digits of some cells, in order, pass a test.
type Rule = (Vec<usize>, Box<dyn Fn(&[u64]) -> bool>);

struct Square {
    side: usize,
    /// 0 is a blank.
    cells: Vec<u64>,
    peers: Vec<Vec<usize>>,
    rules: Vec<Rule>,
}

/// How many solutions a Sudoku, KenKen or Futoshiki has, up to `limit`.
pub(crate) fn solutions(text: &str, limit: usize) -> usize {
    let parts: Vec<&str> = text.split(':').chain([""]).collect();
    let (high, wide) = parts[1].split_once('x').unwrap_or(("1", parts[1]));
    let (high, wide): (usize, usize) = (high.parse().unwrap(), wide.parse().unwrap());
    let side = high * wide;
    let places = |codes: &str| -> Vec<usize> {
        codes
            .as_bytes()
            .chunks(2)
            .map(|code| usize::from(code[0] - b'1') * side + usize::from(code[1] - b'1'))
            .collect()
    };
    let mut rules: Vec<Rule> = Vec::new();
    let mut cells = vec![0; side * side];
    if parts[0] == "kenken" {
        for cage in parts[2].split(',') {
            let at = cage.find(char::is_alphabetic).unwrap();
            let (target, operation) = (cage[..at].parse().unwrap(), cage.as_bytes()[at]);
            rules.push((places(&cage[at + 1..]), Box::new(move |digits| makes(digits, operation, target))));
        }
    } else {
        cells = parts[2].chars().map(|digit| digit.to_digit(36).unwrap().into()).collect();
        for sign in parts[3].split_terminator(',') {
            rules.push((places(sign), Box::new(|pair| pair[0] < pair[1])));
        }
    }
    let units = |cell: usize| [cell / side, cell % side, cell / side / high * side + cell % side / wide];
    let peers = |a| {
        (0..side * side).filter(|&b| a != b && (0..3).any(|unit| units(a)[unit] == units(b)[unit])).collect()
    };
    Square { side, cells, peers: (0..side * side).map(peers).collect(), rules }.count(limit)
}

fn makes(digits: &[u64], operation: u8, target: u64) -> bool {
    let (sum, product): (u64, u64) = (digits.iter().sum(), digits.iter().product());
    match operation {
        b's' => digits.iter().any(|digit| 2 * digit == sum + target),
        b'd' => digits.iter().any(|digit| digit * digit == product * target),
        b'm' => product == target,
        _ => sum == target,
    }
}

impl Square {
    fn count(&mut self, limit: usize) -> usize {
        let blanks = (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0);
        let Some((cell, digits)) =
            blanks.map(|cell| (cell, self.candidates(cell))).min_by_key(|(_, digits)| digits.len())
        else {
            return 1;
        };
        let mut found = 0;
        for digit in digits {
            if found < limit {
                self.cells[cell] = digit;
                found += self.count(limit - found);
            }
        }
        self.cells[cell] = 0;
        found
    }

    fn candidates(&self, cell: usize) -> Vec<u64> {
        let rules: Vec<&Rule> = self.rules.iter().filter(|(cells, _)| cells.contains(&cell)).collect();
        let fits = |&digit: &u64| {
            let value = |other: usize| if other == cell { digit } else { self.cells[other] };
            self.peers[cell].iter().all(|&peer| self.cells[peer] != digit)
                && rules.iter().all(|(cells, test)| {
                    self.can_pass(&mut cells.iter().map(|&other| value(other)).collect::<Vec<_>>(), test)
                })
        };
        (1..=self.side as u64).filter(fits).collect()
    }

    fn can_pass(&self, digits: &mut [u64], test: &dyn Fn(&[u64]) -> bool) -> bool {
        let Some(blank) = digits.iter().position(|&digit| digit == 0) else { return test(digits) };
        let passes = (1..=self.side as u64).any(|digit| {
            digits[blank] = digit;
            self.can_pass(digits, test)
        });
        digits[blank] = 0;
        passes
    }
}
