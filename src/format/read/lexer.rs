//! The pieces of an array, in any of the usual programming languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Open(char),
    Close,
    Comma,
    /// `:` or `=`, which follow a name.
    Names,
    /// The inside of a string, escapes and all.
    Quoted(&'a str),
    Bare(&'a str),
}

#[derive(Clone, Default)]
pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line on which the latest piece ended.
    pub line: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn take_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// Takes the text before `end`, and skips `end`.
    fn take_until(&mut self, end: &str) -> &'a str {
        let found = self.rest.find(end);
        let taken = self.take_bytes(found.unwrap_or(self.rest.len()));
        self.take_bytes(if found.is_some() { end.len() } else { 0 });
        taken
    }

    /// A string that is not closed ends with its line.
    fn quoted(&mut self, quote: u8) -> &'a str {
        if self.rest.as_bytes().starts_with(&[quote; 3]) {
            let triple = self.take_bytes(3);
            return self.take_until(triple);
        }
        self.take_bytes(1);
        let mut escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let ends = !escaped && (byte == quote || (byte == b'\n' && quote != b'`'));
            escaped = !escaped && byte == b'\\';
            ends
        });
        let inside = self.take_bytes(end.unwrap_or(self.rest.len()));
        self.take_bytes(usize::from(end.is_some()));
        inside
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        loop {
            let piece = match self.rest.as_bytes() {
                [] => return None,
                [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', b'a'..=b'z' | b'A'..=b'Z', ..] => {
                    self.take_until("\n");
                    continue;
                }
                [b'/', b'*', ..] => {
                    self.take_until("*/");
                    continue;
                }
                // Semicolons and bars part the rows of a matrix, which its length tells as well.
                [b' ' | b'\t' | b'\n' | b';' | b'|' | b'\\', ..] => {
                    self.take_bytes(1);
                    continue;
                }
                [quote @ (b'"' | b'\'' | b'`'), ..] => return Some(Piece::Quoted(self.quoted(*quote))),
                [open @ (b'[' | b'(' | b'{'), ..] => Piece::Open(char::from(*open)),
                [b']' | b')' | b'}', ..] => Piece::Close,
                [b',', ..] => Piece::Comma,
                [b':' | b'=', ..] => Piece::Names,
                _ => {
                    let end = self.rest.find(|character| " \t\n;|\\\"'`[](){},:=#%".contains(character));
                    return Some(Piece::Bare(self.take_bytes(end.unwrap_or(self.rest.len()))));
                }
            };
            self.take_bytes(1);
            return Some(piece);
        }
    }
}
