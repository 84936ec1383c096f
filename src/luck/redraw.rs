//! Draws the hidden mines again, uniformly among the layouts that give the result that is wanted.
//!
//! Say that N layouts fit, and K of them give the other result. The mines are drawn again only in
//! those K, so each of the rest ends up with 1/N + (K/N)/(N-K) = 1/(N-K). The player learns nothing
//! but the result, and the chances that the solver shows stay exact.

use super::interior::Interior;
use crate::deal::Random;
use crate::game::{Cell, Mines};
use crate::solver::{Layouts, PastBound};

pub(super) struct Redraw<'a, M> {
    /// The layouts that fit the position, already counted.
    pub layouts: &'a mut Layouts,
    pub board: &'a M,
    pub random: &'a mut Random,
    /// The largest board, in cells, whose interior is drawn afresh.
    pub max_area_drawn_whole: usize,
}

impl<M: Mines> Redraw<'_, M> {
    /// The cells to change so that all of `cells` are safe, which some layout allows.
    pub fn all_safe(&mut self, cells: &[Cell]) -> Result<Vec<Cell>, PastBound> {
        self.draw(&cells.iter().map(|&cell| (cell, false)).collect::<Vec<_>>())
    }

    /// The cells to change so that at least one of the uncertain `cells` is a mine.
    pub fn some_mine(&mut self, cells: &[Cell]) -> Result<Vec<Cell>, PastBound> {
        // Sorting the layouts by their first mine among `cells` counts each of them once.
        let with_first_mine =
            |first: usize| (0..=first).map(|at| (cells[at], at == first)).collect::<Vec<_>>();
        let mut shares = Vec::new();
        for first in 0..cells.len() {
            let given = with_first_mine(first);
            shares.push(self.layouts.suppose(&given)?.map_or(0.0, |layouts| layouts.share()));
        }
        let first = self.random.weighted(&shares);
        self.draw(&with_first_mine(first))
    }

    fn draw(&mut self, given: &[(Cell, bool)]) -> Result<Vec<Cell>, PastBound> {
        let supposed = self.layouts.suppose(given)?.expect("the caller knows of such a layout");
        let mut drawn = supposed.sample(self.random);
        drawn.retain(|&(cell, mine)| self.board.is_mine(cell) != mine);
        let displaced = drawn.iter().map(|&(_, mine)| if mine { -1 } else { 1 }).sum();
        let excluded: &Vec<_> = &given.iter().map(|&(cell, _)| cell).collect();
        let interior = Interior { layouts: self.layouts, board: self.board, excluded };
        let changed = if self.board.grid().area() <= self.max_area_drawn_whole {
            interior.shuffle(displaced, self.random)
        } else {
            // A shuffle would change a third of a huge board. But the interior's mines lie uniformly
            // at random already, and still do when a few are added or removed at random.
            interior
                .adjust(displaced, self.random)
                .expect("the frontier was drawn to fit the total")
        };
        Ok(drawn.into_iter().map(|(cell, _)| cell).chain(changed).collect())
    }
}
