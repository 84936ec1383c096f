//! Follows a game, and sees to it that each move has the result that the rule of luck calls for.

use super::judge::{JudgedGuess, Outlook, judge};
use super::nearby;
use super::redraw::Redraw;
use super::spent::LuckSpent;
use crate::deal::{Luck, Seed};
use crate::game::{Board, Cell, Cells, Mines, Move, Opened, Played, Spec, move_mines, targets};
use crate::solver::{Layouts, PastBound};

/// The bound on judging a move, and again on redrawing for it: about 4 ms each.
pub(super) const MOVE_WORK: usize = 1_000_000;
/// The bound on judging all the old moves of a game again: about a fifth of a second.
const OLD_MOVES_WORK: usize = 50_000_000;
/// The largest board, in cells, on which a redraw also shuffles the cells that touch no number.
const MAX_AREA_DRAWN_WHOLE: usize = 10_000;

/// Applies the rule of luck to one game, of which it must see every move.
pub(crate) struct Referee {
    luck: Luck,
    seed: Seed,
    layouts: Layouts,
    opened: u64,
    spent: LuckSpent,
    pub(super) move_work: usize,
    pub(super) max_area_drawn_whole: usize,
    old_moves_work: usize,
}

/// What the rule made of a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ruling {
    /// The guess that the move was. `None` for the first open, and for a move that is certainly
    /// safe or certainly fatal.
    pub guess: Option<JudgedGuess>,
    /// The cells that have turned from mines into safe cells or back.
    pub moved: Vec<Cell>,
    /// Whether the move must not be played. That is when it is past the bound on work and would hit
    /// a mine that could be neither moved nor proved, so that losing to it might be unjust.
    pub is_refused: bool,
}

impl Referee {
    /// A referee for a covered board. With the same `seed`, the same moves get the same redraws.
    pub fn new(spec: Spec, luck: Luck, seed: Seed) -> Self {
        Self {
            luck,
            seed,
            layouts: Layouts::new(spec),
            opened: 0,
            spent: LuckSpent::default(),
            move_work: MOVE_WORK,
            max_area_drawn_whole: MAX_AREA_DRAWN_WHOLE,
            old_moves_work: OLD_MOVES_WORK,
        }
    }

    /// A referee if `luck` needs one, which classic luck does not.
    pub fn for_rule(spec: Spec, luck: Luck, seed: Seed) -> Option<Self> {
        (!luck.is_classic()).then(|| Self::new(spec, luck, seed))
    }

    /// Plays `mv` with the result that the rule calls for. A move that is refused is not played.
    pub fn play(&mut self, board: &mut impl Board, mv: Move) -> (Ruling, Option<Played>) {
        let ruling = self.rule(board, mv);
        let played = (!ruling.is_refused).then(|| self.carry_out(board, mv));
        (ruling, played)
    }

    /// Plays an old move again, to restore a game. No mine moves, since the last layout of a game
    /// gives every earlier move its result.
    pub fn replay(&mut self, board: &mut impl Board, mv: Move) -> (Option<JudgedGuess>, Played) {
        (self.recall(board, mv), self.carry_out(board, mv))
    }

    fn carry_out(&mut self, board: &mut impl Board, mv: Move) -> Played {
        let played = board.play(mv);
        self.observe(board.opened());
        played
    }

    /// Judges `mv`, and moves mines on `board` if the rule calls for it.
    pub fn rule(&mut self, board: &mut impl Mines, mv: Move) -> Ruling {
        let Some(guess) = self.judge(board, mv) else { return Ruling::default() };
        let moved = match self.changes(board, &guess) {
            Ok(Some(moved)) => moved,
            Ok(None) => return Ruling::default(),
            Err(PastBound) => return Ruling { is_refused: true, ..Ruling::default() },
        };
        move_mines(board, &moved);
        self.spent.add(&guess);
        Ruling { guess: Some(guess), moved, is_refused: false }
    }

    /// Judges an old move, within the bound on all of those together.
    fn recall(&mut self, board: &impl Cells, mv: Move) -> Option<JudgedGuess> {
        if self.old_moves_work == 0 {
            self.spent.is_partial = true;
            return None;
        }
        let guess = self.judge(board, mv).inspect(|guess| self.spent.add(guess));
        let work = self.move_work - self.layouts.work_left;
        self.old_moves_work = self.old_moves_work.saturating_sub(work);
        guess
    }

    /// Takes in the cells that a move has opened.
    pub fn observe(&mut self, opened: &[Opened]) {
        self.opened += opened.len() as u64;
        opened.iter().for_each(|opened| self.layouts.observe(opened.cell, opened.tile));
    }

    pub fn spent(&self) -> LuckSpent {
        self.spent
    }

    /// Whether a guess would be forgiven now. `None` before the first open.
    pub fn outlook(&mut self) -> Option<Outlook> {
        self.layouts.work_left = self.move_work;
        (self.opened > 0).then(|| Outlook::of(&mut self.layouts))
    }

    fn judge(&mut self, board: &impl Cells, mv: Move) -> Option<JudgedGuess> {
        self.layouts.work_left = self.move_work;
        // The first open is the dealer's to keep safe, and a given layout is played as it stands.
        (self.opened > 0).then(|| judge(&mut self.layouts, &targets(board, mv)))?
    }

    /// The cells to change so that `guess` has the result that the rule calls for. `None` if it
    /// turns out to be a certain mine after all.
    fn changes(
        &mut self,
        board: &impl Mines,
        guess: &JudgedGuess,
    ) -> Result<Option<Vec<Cell>>, PastBound> {
        let is_fatal = guess.cells.iter().any(|&cell| board.is_mine(cell));
        let (layouts, random) = (&mut self.layouts, &mut self.seed.branch(self.opened).random());
        layouts.work_left = self.move_work;
        let max_area_drawn_whole = self.max_area_drawn_whole;
        let mut redraw = Redraw { layouts, board, random, max_area_drawn_whole };
        match (self.luck, guess.is_forced(), is_fatal) {
            (Luck::Fair | Luck::Strict, true, true) => {
                match guess.risk.and_then(|_| redraw.all_safe(&guess.cells).ok()) {
                    Some(moved) => Ok(Some(moved)),
                    None => nearby::make_safe(layouts, board, &guess.cells, random),
                }
            }
            // Past the bound on work, the player gets away with it.
            (Luck::Strict, false, false) => {
                Ok(Some(redraw.some_mine(&guess.cells).unwrap_or_default()))
            }
            _ => Ok(Some(Vec::new())),
        }
    }
}
