//! What fuzzing has found.

use gridlab::format::{self, Form};

use crate::assert_all_read;

#[test]
fn a_lone_row_of_one_to_nine_is_not_a_header() {
    let line = format!("123456789{}", ".".repeat(72));
    assert_all_read(Form::ALL.iter().map(|&form| format::write(&line.parse().unwrap(), form)), &[&line]);
}
