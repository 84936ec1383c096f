//! Fair and strict luck: a guess that the player cannot avoid is always safe.
//!
//! Before each move, the [`Referee`] has it judged from what the player can see ([`judge`],
//! [`pocket`]). If the hidden mines would not give the result that the rule calls for, they are
//! drawn again among the layouts that do ([`redraw`]). In a position with too many layouts to
//! count, a few mines nearby are moved instead ([`nearby`]).

mod hint;
mod interior;
mod judge;
mod nearby;
mod pocket;
mod redraw;
mod referee;
mod review;
mod spent;
mod stakes;

pub(crate) use hint::Hint;
#[cfg(any(test, feature = "lab"))]
pub(crate) use judge::GuessKind;
pub(crate) use judge::{JudgedGuess, Outlook};
pub(crate) use pocket::is_unavoidable;
pub(crate) use referee::{Referee, Ruling};
pub(crate) use review::LuckReview;
pub(crate) use spent::LuckSpent;
pub(crate) use stakes::{FirstOpen, Stakes};

#[cfg(test)]
mod tests;
