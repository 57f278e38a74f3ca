//! A lesson's text, from which a test strikes what it has shown to be true.

use std::collections::VecDeque;
use std::fmt::Display;

use gridlab::learn::{CourseLesson, LessonBlock, course};

use crate::search::Search;

/// "One" is missing, because it is mostly a pronoun.
const NUMBER_WORDS: &str = "zero two three four five six seven eight nine ten eleven twelve twenty dozen hundred \
                            thousand million twice double half third quarter";
/// These look like figures, and are not.
const PLAIN_WORDS: [&str; 2] = ["AC-3", "A"];

/// The lesson must say this, with figures that come from the engine.
macro_rules! says {
    ($proof:expr, $($phrase:tt)*) => { $proof.holds(&format!($($phrase)*), true) };
}

pub(crate) struct Proof {
    /// A table's row is its cells between bars, and a wrong choice is followed by a colon and its reason.
    passages: Vec<String>,
    answers: VecDeque<String>,
    searches: VecDeque<Search>,
    /// The variables and values of the lesson's problems.
    names: Vec<String>,
}

impl Proof {
    pub(crate) fn of(name: &str) -> Self {
        Self::new(course().unwrap().into_iter().find(|lesson| lesson.name == name).unwrap())
    }

    pub(crate) fn new(lesson: CourseLesson) -> Self {
        let (mut passages, mut answers, mut searches) =
            (vec![lesson.summary], VecDeque::new(), VecDeque::new());
        for block in lesson.blocks {
            match block {
                LessonBlock::Paragraph { spans } => {
                    passages.push(spans.into_iter().map(|it| it.text).collect())
                }
                LessonBlock::Listing { text } => passages.push(text),
                LessonBlock::Table { rows } => passages.extend(rows.iter().map(|row| row.join(" | "))),
                LessonBlock::Stepper { problem, parameters } => {
                    searches.push_back(Search::linked(problem, &parameters))
                }
                LessonBlock::Prediction { question, choices } => {
                    passages.push(question);
                    for choice in choices {
                        if choice.right {
                            answers.push_back(choice.text);
                            passages.push(choice.why);
                        } else {
                            passages.push(format!("{}: {}", choice.text, choice.why));
                        }
                    }
                }
            }
        }
        let names = searches.iter().flat_map(Search::names).collect();
        Self { passages, answers, searches, names }
    }

    /// The search of the lesson's next stepper.
    pub(crate) fn stepper(&mut self) -> Search {
        self.searches.pop_front().expect("the lesson has no further stepper")
    }

    /// The right choice of the lesson's next prediction must be this.
    #[track_caller]
    pub(crate) fn answer(&mut self, found: impl Display) {
        let marked = self.answers.pop_front().expect("the lesson has no further prediction");
        assert_eq!(marked.to_lowercase(), found.to_string().to_lowercase(), "the wrong choice is marked");
    }

    /// The same for an answer in words, which needs evidence.
    #[track_caller]
    pub(crate) fn answer_if(&mut self, words: &str, evidence: bool) {
        assert!(evidence, "the answer is not “{words}”");
        self.answer(words);
    }

    /// The lesson must say this, just once, and the evidence must bear it out.
    #[track_caller]
    pub(crate) fn holds(&mut self, phrase: &str, evidence: bool) {
        assert!(evidence, "it is not true that “{phrase}”");
        let mut found = Vec::new();
        for (place, passage) in self.passages.iter().enumerate() {
            let whole = |&start: &usize| is_between_words(passage, start, start + phrase.len());
            found.extend(
                passage.match_indices(phrase).map(|it| it.0).filter(whole).map(|start| (place, start)),
            );
        }
        let [(place, start)] = found[..] else {
            panic!("the lesson says “{phrase}” {} times", found.len())
        };
        self.passages[place].replace_range(start..start + phrase.len(), "…");
    }

    /// The answers and steppers that no claim has come to, and the passages that still have a figure:
    /// a number, a variable or a value.
    pub(crate) fn unproven(self) -> Vec<String> {
        let is_figure = |word: &str| {
            let lower = word.to_lowercase();
            word.contains(|letter: char| letter.is_ascii_digit())
                || NUMBER_WORDS.split(' ').any(|number| number == lower)
                || self.names.iter().any(|name| name == word || *name == lower)
        };
        let has_figure = |passage: &&String| {
            let words = passage.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
            words.filter(|word| !PLAIN_WORDS.contains(word)).flat_map(|word| word.split('-')).any(is_figure)
        };
        let steppers = self.searches.iter().map(|search| format!("the stepper on {}", search.problem));
        self.passages.iter().filter(has_figure).chain(&self.answers).cloned().chain(steppers).collect()
    }
}

/// So that a claim of 18 is not met by 118.
fn is_between_words(text: &str, start: usize, end: usize) -> bool {
    !text[..start].ends_with(char::is_alphanumeric) && !text[end..].starts_with(char::is_alphanumeric)
}
