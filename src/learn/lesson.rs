//! The lessons: their boards are in `assets/lessons/lessons.toml`, and their words in `lessons.ftl`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::exercise::{Exercise, Goal};
use crate::game::{Cell, Field, FirstClick, Grid, Layout, Move, Total};
use crate::solver::proof::{Match, Pattern, patterns};
use crate::solver::{Guess, guesses};
use crate::text::Phrase;

/// Guesses whose chances are this close are equally good.
const SAME_CHANCE: f64 = 1e-9;

static COURSE: LazyLock<Course> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/lessons/lessons.toml")).expect("a test reads it")
});

#[derive(Deserialize)]
struct Course {
    lesson: Vec<Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// The key of its title, and its name in the stored progress.
    pub id: String,
    #[serde(rename = "stage")]
    pub stages: Vec<Stage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    /// The key of what it says.
    text: String,
    /// The answer is all that this pattern decides. Without one, it is every safe cell.
    pub teaches: Option<Pattern>,
    #[serde(default)]
    pub goal: Goal,
    /// A guess is judged by its risk alone, and not by how often it wins.
    #[serde(default)]
    by_risk: bool,
    rows: Vec<String>,
}

/// In the order in which they are taken.
pub(crate) fn lessons() -> &'static [Lesson] {
    &COURSE.lesson
}

impl Lesson {
    pub fn title(&'static self) -> Phrase {
        Phrase::new(&self.id)
    }
}

impl Stage {
    pub fn text(&'static self) -> Phrase {
        Phrase::new(&self.text)
    }

    /// The exercise, and the numbers to point out.
    pub fn exercise(&self) -> (Exercise, Vec<Cell>) {
        let field = self.field();
        let view = field.view().clone();
        if self.goal == Goal::Guess {
            let ranked = guesses(&view).map(|guesses| guesses.ranked).unwrap_or_default();
            let chance =
                |guess: &Guess| guess.win.filter(|_| !self.by_risk).unwrap_or(1.0 - guess.risk);
            let highest = ranked.iter().map(chance).fold(0.0, f64::max);
            let best = ranked.iter().filter(|guess| chance(guess) + SAME_CHANCE >= highest);
            let best = best.map(|guess| guess.cell).collect();
            return (Exercise::new(view, Total::Known, self.goal, best, Vec::new()), Vec::new());
        }
        let is_count = self.teaches == Some(Pattern::MineCount);
        let total = if is_count { Total::Known } else { Total::Unknown };
        let mut found = patterns(&view, total).into_iter();
        let taught = found.find(|found| Some(found.pattern) == self.teaches);
        let (safe, mined, numbers) = match taught {
            Some(Match { safe, mined, numbers, .. }) => (safe, mined, numbers),
            None => (self.cells(&['.']).collect(), Vec::new(), Vec::new()),
        };
        (Exercise::new(view, total, self.goal, safe, mined).played_on(field), numbers)
    }

    fn field(&self) -> Field {
        let grid = Grid::of_rows(&self.rows).expect("a test reads it");
        let layout = Layout::from_mines(grid, self.cells(&['*', 'F'])).expect("a test reads it");
        let mut field = Field::with_layout(layout, FirstClick::Safe);
        self.cells(&['F']).for_each(|cell| _ = field.play(Move::Flag(cell)));
        self.cells(&['-']).for_each(|cell| _ = field.play(Move::Open(cell)));
        field
    }

    fn cells(&self, symbols: &[char]) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.rows).flat_map(move |(row, text)| {
            let wanted = (0..).zip(text.chars()).filter(|(_, symbol)| symbols.contains(symbol));
            wanted.map(move |(col, _)| Cell::new(row, col))
        })
    }
}
