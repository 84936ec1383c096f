//! Autoplay's worker. It keeps a solver and what a player would see, and turns advice into a plan.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::pages::{self, Page, Picture, Tone};
use super::player::AnyPlayer;
use crate::game::{Cell, Tile, Total, View};
use crate::luck::{FirstOpen, Stakes};
use crate::solver::proof::{self, Pattern, Proof};
use crate::solver::{self, Advice, Guess, Turns, percent};
use crate::text::{Problem, phrase};

/// How much of the reasoning a watcher gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// No reasoning: up to so many moves are played at once.
    Batch(usize),
    Full,
    /// A kind of step is explained in full the first time that it comes up in a game.
    Commentary,
}

/// A cell to open, or a mine to flag so that a watcher can follow the reasoning.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub cell: Cell,
    pub is_mine: bool,
}

#[derive(Default)]
pub(super) struct Plan {
    pub targets: VecDeque<Target>,
    pub pages: Vec<Page>,
    /// The chance of losing by it, if it is a guess.
    pub risk: Option<f64>,
    /// Whether the commentary stops for the pages to be read.
    pub stops: bool,
    /// Whether a watcher who pauses could be told more.
    pub is_abridged: bool,
}

pub(super) struct Planner {
    turns: Turns<AnyPlayer>,
    view: View,
    /// The cells that have opened since the last plan.
    opened: Vec<Cell>,
    explained: FxHashSet<Pattern>,
    last: Cell,
    stakes: Stakes,
}

impl Planner {
    pub fn new(player: AnyPlayer, view: View, stakes: Stakes) -> Self {
        let turns = Turns::new(player);
        Self {
            turns,
            stakes,
            last: view.grid().centre(),
            view,
            opened: Vec::new(),
            explained: FxHashSet::default(),
        }
    }

    pub fn see(&mut self, changes: Vec<(Cell, Tile)>) {
        for (cell, tile) in changes {
            if self.view.tile(cell).is_covered() && !tile.is_covered() {
                self.opened.push(cell);
            }
            self.view.set(cell, tile);
        }
    }

    /// Plans the next moves. The plan has no targets once the board is clear.
    pub fn plan(&mut self, detail: Detail) -> Result<Plan, Problem> {
        let opened = std::mem::take(&mut self.opened);
        self.turns.note_opened(opened.iter().copied());
        let mut plan = match (self.turns.advise(&self.view)?, detail) {
            (Advice::Guess { cell, risk }, _) => self.guess(cell, risk, detail),
            (advice, Detail::Batch(_)) => Plan {
                targets: targets(&[], &advice.cells()),
                is_abridged: true,
                ..Plan::default()
            },
            (advice, _) => self.deduction(&advice.cells(), detail),
        };
        if matches!(detail, Detail::Batch(_)) {
            plan.targets =
                targets(&self.plain_mines(&opened), &[]).into_iter().chain(plan.targets).collect();
        }
        self.last = plan.targets.back().map_or(self.last, |target| target.cell);
        Ok(plan)
    }

    /// The unflagged mines beside `opened` that a single number shows.
    fn plain_mines(&self, opened: &[Cell]) -> Vec<Cell> {
        let (view, grid) = (&self.view, self.view.grid());
        let covered =
            |cell| grid.neighbours(cell).iter().filter(|&&it| view.tile(it).is_covered()).count();
        let is_full = |number| view.tile(number) == Tile::Open(covered(number) as u8);
        let near = opened.iter().flat_map(|&cell| grid.neighbours(cell));
        let mut mines: Vec<_> = near
            .filter(|&cell| {
                view.tile(cell).can_open() && grid.neighbours(cell).into_iter().any(is_full)
            })
            .collect();
        mines.sort_unstable();
        mines.dedup();
        mines
    }

    fn deduction(&mut self, safe: &[Cell], detail: Detail) -> Plan {
        let Some(&nearest) = safe.iter().min_by_key(|cell| cell.distance(self.last).to_bits())
        else {
            return Plan::default();
        };
        // A weak strategy must not be shown cells that it would not have found.
        let is_thorough = self.turns.player.opens_every_safe_cell();
        let proof = match is_thorough {
            true => proof::prove_safe(&self.view, Total::Known, Some(self.last)),
            false => proof::prove_cell(&self.view, Total::Known, nearest),
        };
        let Some(proof) = proof else {
            return Plan { targets: targets(&[], &[nearest]), ..Plan::default() };
        };
        let mut plan = self.next_steps(&proof, detail);
        plan.targets.retain(|target| is_thorough || target.is_mine || safe.contains(&target.cell));
        if !plan.targets.iter().any(|target| self.is_still_to_do(*target)) {
            plan.targets = targets(&[], &[nearest]);
        }
        plan
    }

    fn is_still_to_do(&self, Target { cell, is_mine }: Target) -> bool {
        if is_mine { self.view.tile(cell).can_open() } else { self.view.tile(cell).is_covered() }
    }

    /// Plans the first steps of `proof`. A step of one number is a plan by itself, so that what
    /// leads up to a pattern is on the board before the pattern is shown.
    fn next_steps(&mut self, proof: &Proof, detail: Detail) -> Plan {
        let first = &proof.steps[0];
        let is_basic = matches!(first.pattern, Pattern::AllMines | Pattern::AllSafe);
        let (steps, key) = if is_basic {
            (&proof.steps[..1], first)
        } else {
            (&proof.steps[..], proof.key_step())
        };
        let targets: VecDeque<_> =
            steps.iter().flat_map(|step| targets(&step.mined, &step.safe)).collect();
        let goal = targets.back().map_or(proof.cell, |target| target.cell);
        let of_key =
            || key.slides.iter().map(|slide| pages::of_slide(slide, key.pattern.name(), goal));
        let has_no_shape =
            matches!(key.pattern, Pattern::Pair | Pattern::Chain | Pattern::MineCount);
        let is_abridged =
            detail == Detail::Commentary && !self.explained.insert(key.pattern) && !has_no_shape;
        let pages = match (is_abridged, is_basic) {
            (false, true) => of_key().collect(),
            (false, false) => pages::of_proof(proof),
            (true, true) => {
                vec![
                    Page::new(phrase!("autoplay-sweep"), Picture::Numbers(key.numbers.clone()))
                        .titled(phrase!("autoplay-sweep-title")),
                ]
            }
            (true, false) => {
                let again = |page| Page { sentence: phrase!("autoplay-again"), ..page };
                of_key().next_back().map(again).into_iter().collect()
            }
        };
        Plan { targets, pages, risk: None, stops: !(is_abridged && is_basic), is_abridged }
    }

    fn guess(&self, cell: Cell, chance: f64, detail: Detail) -> Plan {
        let is_first = self.view.tiles().iter().all(|tile| tile.is_covered());
        let (cell, risk) = match is_first {
            true => self.stakes.start(&self.view),
            false => (cell, self.stakes.risk(&self.view, cell, chance)),
        };
        let is_abridged = matches!(detail, Detail::Batch(_));
        let page = (!is_abridged).then(|| match (is_first, risk) {
            (true, 0.0) if self.stakes.first_open == FirstOpen::Protected => {
                Page::new(phrase!("autoplay-first"), Picture::Cell(cell, Tone::Safe))
            }
            (true, 0.0) => Page::new(phrase!("best-start"), Picture::Cell(cell, Tone::Safe)),
            (true, _) => pages::of_risky_start(cell, risk),
            (false, 0.0) if chance > 0.0 => pages::of_forgiven_guess(cell),
            (false, _) if risk > chance => {
                Page::new(phrase!("luck-needless"), Picture::Cell(cell, Tone::Mine))
            }
            (false, _) => self.candidates(cell, risk),
        });
        let (targets, pages) = (targets(&[], &[cell]), page.into_iter().collect());
        let risk = (!is_first || risk > 0.0).then_some(risk);
        Plan { targets, pages, risk, stops: true, is_abridged }
    }

    /// The page that sets the guess at `cell` beside its rivals. The ranking comes from a deeper
    /// search than the one that plays, and may have another first.
    fn candidates(&self, cell: Cell, risk: f64) -> Page {
        let sentence = phrase!("autoplay-guess", risk = percent(risk));
        let Some(mut guesses) = solver::guesses(&self.view) else {
            return Page::new(sentence, Picture::Cell(cell, Tone::Guess));
        };
        let place = guesses.ranked.iter().position(|guess| guess.cell == cell);
        if place == Some(0) {
            return pages::of_guesses(guesses);
        }
        let unranked = Guess { cell, risk, win: None, exact: false, dead: false };
        let chosen = place.map_or(unranked, |place| guesses.ranked.remove(place));
        guesses.ranked.insert(0, chosen);
        Page { sentence, ..pages::of_guesses(guesses) }
    }
}

fn targets(mines: &[Cell], safe: &[Cell]) -> VecDeque<Target> {
    let of = |is_mine| move |&cell: &Cell| Target { cell, is_mine };
    mines.iter().map(of(true)).chain(safe.iter().map(of(false))).collect()
}
