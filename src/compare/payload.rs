//! An experiment as a short text, for links and files.
//!
//! Version 1 is `1-` and then, in base64url: the length of the body, the body, and the body's
//! checksum. [`Writer::experiment`] gives the order of the body's fields.
//!
//! Version 2 spells out the algorithms' names. It is written only where version 1 has no number for one,
//! so that older copies of Gridlab open every experiment that they can run.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;

use super::experiment::{MAX_CHECKS, MAX_GROUPS, MAX_PUZZLES, MAX_RUNS, MAX_SECONDS, tidy_name};
use super::{Case, Experiment, Group, Limits, Measure};
use crate::format::decode;
use crate::puzzle::{Model, Puzzle, Shape, Sums};
use crate::search::Algorithm;
use crate::text::thousands;

const VERSION: u64 = 2;
/// Longer links do not survive chat apps and mail.
const MAX_LINK_PAYLOAD: usize = 3800;
/// Above the largest experiment that can be written.
const MAX_PAYLOAD: usize = 10_000_000;
/// The key under which a JSON file holds the payload.
const FILE_KEY: &str = "\"gridlabExperiment\"";
const BAD_CHOICE: &str = "an algorithm, model or measure is missing, unknown or repeated";

// A choice is stored as its place in these lists. The algorithms are fixed; the others may grow at the end.
const ALGORITHMS: [Algorithm; 7] = {
    use Algorithm::*;
    [Bt, BtMrv, Fc, FcMrv, Gac, GacMrv, Fast]
};
const MODELS: [Model; 2] = [Model::Binary, Model::Alldiff];
const MEASURES: [Measure; 3] = [Measure::Checks, Measure::Assignments, Measure::Time];

/// Why an experiment cannot go into a link, or be read from a link or file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PayloadError {
    #[error(
        "These {} puzzles are too many for a link. Save the experiment as a file, and send that.",
        thousands(*.0 as u64)
    )]
    TooLongForLink(usize),
    #[error("This experiment has format version {0}, and this Gridlab reads up to version {VERSION}.")]
    Version(u64),
    #[error("This experiment is cut short: its end is missing. Ask for the whole link or file.")]
    CutShort,
    #[error("This experiment is damaged: {0}.")]
    Damaged(&'static str),
}

use PayloadError::{CutShort, Damaged};

impl Experiment {
    /// [`Experiment::from_file`] needs no more of a file than this many bytes from each of its ends.
    pub const FILE_END: usize = MAX_PAYLOAD + 1000;

    /// The whole experiment in the characters `A-Za-z0-9-_`.
    pub fn to_payload(&self) -> String {
        let mut body = Writer::default();
        let version = if self.algorithms.iter().all(|it| ALGORITHMS.contains(it)) { 1 } else { VERSION };
        body.experiment(self, version);
        let mut whole = Writer::default();
        whole.number(body.0.len() as u64);
        whole.0.extend(&body.0);
        whole.0.extend(checksum(&body.0));
        format!("{version}-{}", URL_SAFE_NO_PAD.encode(whole.0))
    }

    /// The payload, if it is short enough for a link.
    pub fn to_link_payload(&self) -> Result<String, PayloadError> {
        let too_long = PayloadError::TooLongForLink(self.cases().count());
        Some(self.to_payload()).filter(|payload| payload.len() <= MAX_LINK_PAYLOAD).ok_or(too_long)
    }

    /// The inverse of [`Experiment::to_payload`].
    pub fn from_payload(payload: &str) -> Result<Self, PayloadError> {
        if payload.len() > MAX_PAYLOAD {
            return Err(Damaged("it is longer than any experiment"));
        }
        let (version, code) = payload.split_once('-').unwrap_or((payload, ""));
        let version = match version.parse() {
            Ok(version @ 1..=VERSION) => version,
            Ok(later @ 1..) => return Err(PayloadError::Version(later)),
            _ => return Err(Damaged("it does not start with a version")),
        };
        if !code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)) {
            return Err(Damaged("it holds a character that Gridlab does not write"));
        }
        // With these characters, only a last group that was cut through can fail to decode.
        let bytes = URL_SAFE_NO_PAD.decode(code).map_err(|_| CutShort)?;
        let mut whole = Reader(&bytes);
        let length = whole.count(MAX_PAYLOAD, "its length is impossible")?;
        let body = whole.bytes(length)?;
        if whole.bytes(4)? != checksum(body) || !whole.0.is_empty() {
            return Err(Damaged("some of its characters have been changed"));
        }
        Reader(body).experiment(version)
    }

    /// A small JSON file that holds the experiment, however many puzzles it has.
    pub fn to_file(&self) -> String {
        json!({ "title": self.title, "gridlabExperiment": self.to_payload() }).to_string() + "\n"
    }

    /// Reads [`Experiment::to_file`] or a JSON export. `None` if the file is something else.
    pub fn from_file(bytes: &[u8]) -> Option<Result<Self, PayloadError>> {
        // The payload needs no JSON escapes and checks itself, so the rest, which may be a hundred
        // thousand runs, need not be parsed.
        let text = decode(bytes).ok()?;
        let value = text.split(FILE_KEY).skip(1).find_map(|rest| rest.trim_start().strip_prefix(':'))?;
        Some(match value.trim_start().strip_prefix('"') {
            Some(string) => Self::from_payload(string.split('"').next().unwrap_or_default()),
            None => Err(Damaged("its gridlabExperiment is not a string")),
        })
    }
}

/// 32-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_le_bytes()
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn experiment(&mut self, experiment: &Experiment, version: u64) {
        self.text(&experiment.title);
        self.choices(&[experiment.focus], &MEASURES);
        self.optional(experiment.seed);
        if version == 1 {
            self.choices(&experiment.algorithms, &ALGORITHMS);
        } else {
            self.number(experiment.algorithms.len() as u64);
            for algorithm in &experiment.algorithms {
                self.text(&algorithm.to_string());
            }
        }
        self.choices(&experiment.models, &MODELS);
        self.0.push(experiment.short_limits.is_some().into());
        for limits in [experiment.limits].into_iter().chain(experiment.short_limits) {
            self.0.extend(limits.time_limit.to_le_bytes());
            self.optional(limits.max_checks);
        }
        self.number(experiment.groups.len() as u64);
        for group in &experiment.groups {
            self.text(&group.label);
            self.number(group.cases.len() as u64);
            for case in &group.cases {
                self.text(case.name.as_deref().unwrap_or_default());
                self.puzzle(&case.puzzle);
            }
        }
    }

    /// The rows (0 for a Sudoku), a bit for each cell, half a byte for each given, and the sums.
    fn puzzle(&mut self, puzzle: &Puzzle) {
        self.0.push(if puzzle.sums().is_some() { puzzle.shape().rows() as u8 } else { 0 });
        for cells in puzzle.givens().chunks(8) {
            self.0.push(cells.iter().rev().fold(0, |bits, cell| bits << 1 | u8::from(cell.is_some())));
        }
        let digits: Vec<u8> = puzzle.givens().iter().flatten().copied().collect();
        self.0.extend(digits.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        for &sum in puzzle.sums().into_iter().flatten() {
            self.number(sum.into());
        }
    }

    /// Seven bits a byte, the lowest first (LEB128).
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn optional(&mut self, number: Option<u64>) {
        self.number(number.map_or(0, |number| number + 1));
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend(text.bytes());
    }

    fn choices<T: PartialEq>(&mut self, chosen: &[T], all: &[T]) {
        self.0.push(chosen.len() as u8);
        self.0.extend(chosen.iter().map(|choice| all.iter().take_while(|it| *it != choice).count() as u8));
    }
}

/// A right checksum does not show that Gridlab wrote the payload, so every field is checked.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn experiment(mut self, version: u64) -> Result<Experiment, PayloadError> {
        let (title, focus, seed) = (self.text()?, self.choices(&MEASURES)?[0], self.optional()?);
        let algorithms = if version == 1 { self.choices(&ALGORITHMS)? } else { self.named_algorithms()? };
        let models = self.choices(&MODELS)?;
        let has_short_limits = self.number()? != 0;
        let limits = self.limits()?;
        let short_limits = has_short_limits.then(|| self.limits()).transpose()?;
        let (mut groups, mut puzzles_left) = (Vec::new(), MAX_PUZZLES);
        for _ in 0..self.count(MAX_GROUPS, "it has no puzzles, or too many groups")? {
            let mut group = Group::new(self.text()?, Vec::new());
            for _ in 0..self.count(MAX_RUNS.min(puzzles_left), "it has no puzzles, or too many")? {
                let name = Some(self.text()?).filter(|name| !name.is_empty());
                group.cases.push(Case::new(self.puzzle()?, name));
            }
            puzzles_left -= group.cases.len();
            groups.push(group);
        }
        Ok(Experiment { title, focus, seed, algorithms, models, limits, short_limits, groups })
    }

    fn named_algorithms(&mut self) -> Result<Vec<Algorithm>, PayloadError> {
        let mut chosen = Vec::new();
        for _ in 0..self.count(usize::MAX, BAD_CHOICE)? {
            let algorithm = self.text()?.parse().ok().filter(|algorithm| !chosen.contains(algorithm));
            chosen.push(algorithm.ok_or(Damaged(BAD_CHOICE))?);
        }
        Ok(chosen)
    }

    fn limits(&mut self) -> Result<Limits, PayloadError> {
        let time_limit = f64::from_le_bytes(self.bytes(8)?.try_into().map_err(|_| CutShort)?);
        let max_checks = self.optional()?;
        let is_valid = time_limit > 0.0
            && time_limit <= MAX_SECONDS
            && max_checks.is_none_or(|checks| (1..=MAX_CHECKS).contains(&checks));
        is_valid.then_some(Limits { time_limit, max_checks }).ok_or(Damaged("a limit is out of range"))
    }

    fn puzzle(&mut self) -> Result<Puzzle, PayloadError> {
        let malformed = |_| Damaged("one of its puzzles is malformed");
        let rows = usize::from(self.bytes(1)?[0]);
        let cells = if rows == 0 { Shape::SUDOKU } else { Shape::tenner(rows).map_err(malformed)? }.cells();
        let mask = self.bytes(cells.div_ceil(8))?;
        let is_given = |cell: usize| mask[cell / 8] >> (cell % 8) & 1 == 1;
        let pairs = self.bytes((0..cells).filter(|&cell| is_given(cell)).count().div_ceil(2))?;
        let mut digits = pairs.iter().flat_map(|pair| [pair & 15, pair >> 4]);
        let givens = (0..cells).map(|cell| if is_given(cell) { digits.next() } else { None }).collect();
        if rows == 0 {
            return Puzzle::sudoku(givens).map_err(malformed);
        }
        let mut sums = Sums::default();
        for sum in &mut sums {
            *sum = self.number()?.try_into().unwrap_or(u16::MAX);
        }
        Puzzle::tenner(givens, sums).map_err(malformed)
    }

    fn bytes(&mut self, length: usize) -> Result<&'a [u8], PayloadError> {
        self.0.split_off(..length).ok_or(CutShort)
    }

    fn number(&mut self) -> Result<u64, PayloadError> {
        let mut number = 0;
        for shift in (0..56).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Damaged("a number is too large"))
    }

    /// From 1 to `most`.
    fn count(&mut self, most: usize, problem: &'static str) -> Result<usize, PayloadError> {
        let count = self.number()?;
        (1..=most as u64).contains(&count).then_some(count as usize).ok_or(Damaged(problem))
    }

    fn optional(&mut self) -> Result<Option<u64>, PayloadError> {
        Ok(self.number()?.checked_sub(1))
    }

    fn text(&mut self) -> Result<String, PayloadError> {
        let length = self.number()?.try_into().unwrap_or(usize::MAX);
        Ok(tidy_name(&String::from_utf8_lossy(self.bytes(length)?)))
    }

    fn choices<T: Copy + PartialEq>(&mut self, all: &[T]) -> Result<Vec<T>, PayloadError> {
        let count = self.count(all.len(), BAD_CHOICE)?;
        let mut chosen = Vec::new();
        for &place in self.bytes(count)? {
            let choice = all.get(usize::from(place)).filter(|choice| !chosen.contains(*choice));
            chosen.push(*choice.ok_or(Damaged(BAD_CHOICE))?);
        }
        Ok(chosen)
    }
}
