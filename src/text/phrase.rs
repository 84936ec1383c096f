//! Sentences whose language is chosen only when they are shown.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, ProblemKind, lookup};

/// A key into the translation files, with the values that fill it in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    key: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Text(String),
    Phrase(Phrase),
    Problem(Problem),
}

/// Makes a [`Phrase`]: `phrase!("key", name = value, ..)`. A value is an integer, a string, a
/// phrase or a problem.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}

/// Makes a [`Problem`], written like a [`phrase!`]. One that can reach a caller of the library starts
/// with its [`ProblemKind`], as in `problem!(OutOfRange, "key")`.
macro_rules! problem {
    ($kind:ident, $($phrase:tt)*) => {
        $crate::text::problem!($($phrase)*).of_kind($crate::text::ProblemKind::$kind)
    };
    ($($phrase:tt)*) => {
        $crate::text::Problem::from($crate::text::phrase!($($phrase)*))
    };
}

pub(crate) use {phrase, problem};

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn say(&self, language: Language) -> String {
        let mut args = FluentArgs::new();
        for (name, value) in &self.values {
            let value: FluentValue = match value {
                Value::Number(number) => number.into(),
                Value::Text(text) => printable(text).into(),
                Value::Phrase(phrase) | Value::Problem(Problem { phrase, .. }) => {
                    phrase.say(language).into()
                }
            };
            args.set(*name, value);
        }
        lookup(language, self.key, Some(&args)).unwrap_or_else(|| self.key.to_owned())
    }
}

/// Replaces control characters, so that a file name or a player's name cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// Whether a character could control a terminal. That includes Unicode's line breaks, and the marks
/// that turn the direction of writing.
pub(crate) fn is_control(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Why something could not be done. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    phrase: Phrase,
    kind: ProblemKind,
}

impl Problem {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    pub(crate) fn of_kind(self, kind: ProblemKind) -> Self {
        Self { kind, ..self }
    }

    #[cfg(test)]
    pub(crate) fn key(&self) -> &'static str {
        self.phrase.key
    }

    pub(crate) fn say(&self, language: Language) -> String {
        self.phrase.say(language)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Problem {}

/// A problem that wraps another, to say where it lies, is of the same kind.
impl From<Phrase> for Problem {
    fn from(phrase: Phrase) -> Self {
        let cause = phrase.values.iter().find_map(|(_, value)| match value {
            Value::Problem(cause) => Some(cause.kind),
            _ => None,
        });
        Self { phrase, kind: cause.unwrap_or(ProblemKind::Other) }
    }
}

impl From<Problem> for Phrase {
    fn from(problem: Problem) -> Self {
        problem.phrase
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Problem> for Value {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&std::path::Path> for Value {
    fn from(path: &std::path::Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

macro_rules! integer_values {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

integer_values!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    #[test]
    fn a_users_text_cannot_drive_the_terminal() {
        let said = problem!("board-unknown", text = "\x1b[2J").to_string();
        assert!(said.contains("\u{fffd}[2J") && !said.contains('\x1b'));
    }
}
