//! Checks proofs by trying every way to place mines, and shares no code with what it checks.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Cell, Tile, View};
use crate::solver::proof::slide::{Bound, KEYS, Slide, Span, spans};
use crate::solver::proof::step::{Proof, Step};
use crate::text::Language;

/// Whether each decided cell is a mine.
pub(crate) type Known = BTreeMap<Cell, bool>;

fn unknown_around(view: &View, known: &Known, number: Cell) -> Vec<Cell> {
    let around = view.grid().neighbours(number).into_iter();
    around.filter(|cell| view.tile(*cell).is_covered() && !known.contains_key(cell)).collect()
}

/// Whether some way to fill the cells of `numbers` fits them, and the total if asked, and `accepts`.
fn exists(
    view: &View,
    known: &mut Known,
    numbers: &[Cell],
    total: bool,
    accepts: &dyn Fn(&Known) -> bool,
) -> bool {
    let mut tightest: Option<Vec<Cell>> = None;
    for &number in numbers {
        let around = view.grid().neighbours(number);
        let mines = around.iter().filter(|cell| known.get(cell) == Some(&true)).count();
        let open = unknown_around(view, known, number);
        let Tile::Open(shown) = view.tile(number) else { panic!("{number:?} is no number") };
        if !(mines..=mines + open.len()).contains(&shown.into()) {
            return false;
        }
        if !open.is_empty() && tightest.as_ref().is_none_or(|cells| open.len() < cells.len()) {
            tightest = Some(open);
        }
    }
    let Some(cells) = tightest else {
        let mines = known.values().filter(|&&mine| mine).count();
        let room = view.tiles().iter().filter(|tile| tile.is_covered()).count() - known.len();
        return (!total || (mines..=mines + room).contains(&view.spec().mines())) && accepts(known);
    };
    [false, true].into_iter().any(|mine| {
        known.insert(cells[0], mine);
        let found = exists(view, known, numbers, total, accepts);
        known.remove(&cells[0]);
        found
    })
}

pub(crate) fn follows(
    view: &View,
    known: &Known,
    numbers: &[Cell],
    total: bool,
    (cell, mine): (Cell, bool),
) -> bool {
    let mut supposed = known.clone();
    supposed.insert(cell, !mine);
    let numbers = if total { numbers.to_vec() } else { linked(view, known, numbers, cell) };
    !exists(view, &mut supposed, &numbers, total, &|_| true)
}

/// Those of `numbers` that shared cells link to `cell`. The others could only multiply the cases.
fn linked(view: &View, known: &Known, numbers: &[Cell], cell: Cell) -> Vec<Cell> {
    let (mut found, mut cells) = (Vec::new(), vec![cell]);
    while let Some(cell) = cells.pop() {
        for &number in numbers {
            if number.touches(cell) && !found.contains(&number) {
                found.push(number);
                cells.extend(unknown_around(view, known, number));
            }
        }
    }
    found
}

pub(crate) fn all_numbers(view: &View) -> Vec<Cell> {
    view.grid().cells().filter(|&cell| !view.tile(cell).is_covered()).collect()
}

/// The covered cells that all the numbers decide, beyond those that are known.
pub(crate) fn certain(view: &View, known: &Known, total: bool) -> Known {
    let covered = view.grid().cells().filter(|&cell| view.tile(cell).is_covered());
    let claims = covered.flat_map(|cell| [(cell, false), (cell, true)]);
    let claims = claims.filter(|(cell, _)| !known.contains_key(cell));
    claims.filter(|&claim| follows(view, known, &all_numbers(view), total, claim)).collect()
}

/// Whether steps of at most `size` numbers, which is 1 or 2, can reach a safe cell.
pub(super) fn small_steps_suffice(view: &View, mut known: Known, size: usize) -> bool {
    loop {
        let mut numbers = all_numbers(view);
        numbers.retain(|&number| !unknown_around(view, &known, number).is_empty());
        let before = known.len();
        for (&one, &other) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            if one.distance(other) > if size == 1 { 0.0 } else { 3.0 } {
                continue;
            }
            for cell in unknown_around(view, &known, one) {
                if follows(view, &known, &[one, other], false, (cell, false)) {
                    return true;
                }
                if follows(view, &known, &[one, other], false, (cell, true)) {
                    known.insert(cell, true);
                }
            }
        }
        if known.len() == before {
            return false;
        }
    }
}

pub(super) fn check(view: &View, proof: &Proof) {
    let context = format!("{:#?}\n{proof:?}", view.rows());
    assert!(proof.given.iter().all(|&cell| view.tile(cell) == Tile::Flagged), "{context}");
    let mut known: Known = proof.given.iter().map(|&cell| (cell, true)).collect();
    for step in &proof.steps {
        assert!(!known.contains_key(&proof.cell), "a step comes after the answer: {context}");
        let cells = [(&step.safe, false), (&step.mined, true)].into_iter();
        let decided: Vec<_> =
            cells.flat_map(|(cells, mine)| cells.iter().map(move |&cell| (cell, mine))).collect();
        let proves = |numbers: &[Cell], total| {
            decided.iter().all(|&cell| follows(view, &known, numbers, total, cell))
        };
        assert!(decided.iter().all(|(cell, _)| !known.contains_key(cell)), "not new: {context}");
        assert!(proves(&step.numbers, step.total), "does not follow: {context}");
        assert!(!step.total || !proves(&step.numbers, false), "needless total: {context}");
        for (index, &number) in step.numbers.iter().enumerate() {
            assert!(!unknown_around(view, &known, number).is_empty(), "finished: {context}");
            let fewer = [&step.numbers[..index], &step.numbers[index + 1..]].concat();
            assert!(!proves(&fewer, step.total), "{number:?} is needless: {context}");
        }
        step.slides.iter().for_each(|slide| check_slide(view, &known, step, slide));
        let shown =
            |cell| step.slides.iter().any(|s| s.safe.contains(cell) | s.mined.contains(cell));
        assert!(decided.iter().all(|(cell, _)| shown(cell)), "not shown: {context}");
        known.extend(decided);
    }
    assert_eq!(known.get(&proof.cell), Some(&proof.is_mine), "{context}");
}

/// Every label is true, and every chip has its one counterpart in the picture.
fn check_slide(view: &View, known: &Known, step: &Step, slide: &Slide) {
    let context = format!("{:#?}\n{slide:?}", view.rows());
    let shaded: Vec<_> = slide.groups.iter().flat_map(|group| &group.cells).collect();
    assert_eq!(shaded.len(), shaded.iter().collect::<BTreeSet<_>>().len(), "{context}");
    let supposes = slide.supposed_mines.len() + slide.supposed_safe.len() > 0;
    for group in slide.groups.iter().filter(|_| !supposes) {
        let belies = |filled: &Known| {
            let count =
                |mine| group.cells.iter().filter(|at| filled.get(at) == Some(&mine)).count();
            let (fewest, most) = (count(true), group.cells.len() - count(false));
            match group.mines {
                // Only the counter speaks of cells that no number fills.
                _ if fewest != most => false,
                Bound::Exactly(mines) => fewest != mines,
                Bound::AtMost(mines) => most > mines,
                Bound::AtLeast(mines) => fewest < mines,
            }
        };
        assert!(!exists(view, &mut known.clone(), &step.numbers, step.total, &belies), "{context}");
    }
    let keys = slide.clues.iter().map(|clue| clue.key);
    assert!(keys.chain(slide.groups.iter().map(|group| group.key)).all(|key| key < KEYS));
    for language in Language::ALL {
        for span in spans(&slide.sentence.say(language)) {
            let counterparts = match span {
                Span::Text(text) => usize::from(!text.contains(['{', '⟦', '⟧'])),
                Span::Group { key } => slide.groups.iter().filter(|one| one.key == key).count(),
                Span::Number { key, shown } => {
                    let clues = slide.clues.iter().filter(|clue| clue.key == key);
                    clues.filter(|clue| view.tile(clue.cell) == Tile::Open(shown)).count()
                }
            };
            assert_eq!(counterparts, 1, "{span:?} in {context}");
        }
    }
}
