//! One game, from the deal to its end.

use crate::deal::{DealRules, Seed, deal};
use crate::game::{Cell, Cells, Field, Move, Outcome, Spec};
use crate::luck::Referee;
use crate::solver::{Advice, Player, Turns};
use crate::text::{Problem, problem};

/// Plays one game, dealt around the player's first move.
///
/// `at_guess` hears of each later guess before it is played, and returns the cell to play, or `None`
/// to leave the game without an outcome.
pub(crate) fn play<P: Player>(
    player: &mut P,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    mut at_guess: impl FnMut(&mut P, &Field, Cell) -> Option<Cell>,
) -> Result<Option<Outcome>, Problem> {
    play_steered(player, spec, rules, seed, |player, field, advice| match advice {
        Advice::Guess { cell, .. } => at_guess(player, field, cell).into_iter().collect(),
        advice => advice.cells(),
    })
}

/// Plays one game as [`play`] does, with `choose` to turn all advice after the first move into the
/// cells to open.
pub(crate) fn play_steered<P: Player>(
    player: &mut P,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    choose: impl FnMut(&mut P, &Field, Advice) -> Vec<Cell>,
) -> Result<Option<Outcome>, Problem> {
    play_watched(player, spec, rules, seed, choose, |_| ())
}

/// Plays one game as [`play_steered`] does, and shows the field to `watch` after each move.
pub(crate) fn play_watched<P: Player>(
    player: &mut P,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    mut choose: impl FnMut(&mut P, &Field, Advice) -> Vec<Cell>,
    mut watch: impl FnMut(&Field),
) -> Result<Option<Outcome>, Problem> {
    let mut field = Field::new(spec, rules.first_click);
    let mut referee = Referee::for_rule(spec, rules.luck, seed);
    let mut turns = Turns::new(player);
    while field.outcome().is_none() {
        let cells = match turns.advise(field.view())? {
            Advice::Guess { cell, .. } if field.layout().is_none() => {
                field.lay(deal(spec, rules, seed, cell)?);
                vec![cell]
            }
            advice => choose(turns.player, &field, advice),
        };
        if cells.is_empty() {
            break;
        }
        for cell in cells {
            let played = match &mut referee {
                Some(referee) => referee.play(&mut field, Move::Open(cell)).1,
                None => Some(field.play(Move::Open(cell))),
            };
            if played.is_none() {
                return Ok(None);
            }
            watch(&field);
            turns.note_opened(field.opened().iter().map(|opened| opened.cell));
        }
    }
    Ok(field.outcome())
}

/// Names the game in which a player went wrong, so that it can be dealt again.
pub(crate) fn in_game(seed: Seed, problem: Problem) -> Problem {
    let (game, seed) = (seed.index.to_string(), seed.run.to_string());
    problem!("bench-in-game", game = game, seed = seed, problem = problem)
}
