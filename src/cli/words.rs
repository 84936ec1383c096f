//! The words that options take. They are here so that the library does not depend on clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::deal::{Logic, Luck};
use crate::game::FirstClick;
use crate::solver::{Effort, Strategy};
use crate::text::Language;

macro_rules! words {
    ($type:ty: $($variant:ident = $word:literal),+) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(match self {
                    $(Self::$variant => $word),+
                }))
            }
        }
    };
}

words!(Effort: Normal = "normal", Deep = "deep", Exact = "exact");
words!(FirstClick: Opening = "opening", Safe = "safe");
words!(Language: English = "en", Chinese = "zh");
words!(Logic: Any = "any", Easy = "easy", Medium = "medium", Hard = "hard");
words!(Luck: Classic = "classic", Fair = "fair", Strict = "strict");
words!(Strategy: Local = "local", Safest = "safest", Best = "best");
