//! An explanation in coordinates, since a colour or a shape means nothing to the ear.

use super::cells::{place, places};
use crate::ecs::aids::pages::{Page, Picture, Tone};
use crate::game::Cell;
use crate::solver::proof::{Slide, Span, spans};
use crate::text::{Language, Phrase, phrase};

/// The board's names for those of a page's cells that are not above it or left of it.
fn on_board(page: &Page, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let shifted = |cell: Cell| {
        Some(Cell::new(
            cell.row.checked_sub(page.origin.row)?,
            cell.col.checked_sub(page.origin.col)?,
        ))
    };
    cells.into_iter().filter_map(shifted).collect()
}

/// The cells that a page is about, its conclusions first.
pub(super) fn cells_of(page: &Page) -> Vec<Cell> {
    let cells = match &page.picture {
        Picture::Nothing => Vec::new(),
        // The last is the answer, which this page does not give away.
        Picture::Region(cells) => cells.iter().take(1).copied().collect(),
        Picture::Numbers(cells) => cells.clone(),
        Picture::Cell(cell, _) => vec![*cell],
        Picture::Slide(slide, _) => {
            let clues = slide.clues.iter().map(|clue| &clue.cell);
            slide
                .safe
                .iter()
                .chain(&slide.mined)
                .chain(&slide.supposed_mines)
                .chain(&slide.supposed_safe)
                .chain(clues)
                .copied()
                .collect()
        }
        Picture::Guesses(guesses) | Picture::Wins(guesses) => {
            guesses.iter().take(3).map(|it| it.cell).collect()
        }
    };
    on_board(page, cells)
}

pub(super) fn spoken(page: &Page, language: Language) -> String {
    let title = page.title.clone().map(|title| phrase!("page-title", title = title));
    let opening = title.into_iter().chain(page.lead.clone()).map(|phrase| phrase.say(language));
    let marks = marks(page).into_iter().map(|phrase| phrase.say(language));
    opening.chain([sentence(page, language)]).chain(marks).collect::<Vec<_>>().join(" ")
}

/// The sentence, with each chip spelled out the first time that it comes.
fn sentence(page: &Page, language: Language) -> String {
    let slide = match &page.picture {
        Picture::Slide(slide, _) => Some(&**slide),
        _ => None,
    };
    let (said, mut named) = (page.sentence.say(language), Vec::new());
    let spell = |span| {
        let is_first = !named.contains(&span);
        named.push(span);
        let (name, cells): (_, Vec<_>) = match span {
            Span::Text(text) => return text.to_owned(),
            Span::Number { key, shown } => {
                let clues =
                    slide.into_iter().flat_map(|slide| &slide.clues).filter(|clue| clue.key == key);
                (shown.to_string(), clues.map(|clue| clue.cell).collect())
            }
            Span::Group { key } => {
                let groups = slide
                    .into_iter()
                    .flat_map(|slide| &slide.groups)
                    .filter(|group| group.key == key);
                (
                    char::from(b'A' + key).into(),
                    groups.flat_map(|group| group.cells.clone()).collect(),
                )
            }
        };
        match places(on_board(page, cells)).filter(|_| is_first) {
            Some(places) => phrase!("say-chip", name = name, places = places).say(language),
            None => name,
        }
    };
    spans(&said).into_iter().map(spell).collect()
}

/// What the picture marks and the sentence does not name.
fn marks(page: &Page) -> Vec<Phrase> {
    let at = |cells: &[Cell]| places(on_board(page, cells.iter().copied()));
    let safe = |cells: &[Cell]| at(cells).map(|places| phrase!("say-safe", places = places));
    let mined = |cells: &[Cell]| at(cells).map(|places| phrase!("say-mined", places = places));
    let meant = |cells: &[Cell]| at(cells).map(|places| phrase!("say-meant", places = places));
    let said = match &page.picture {
        Picture::Nothing => vec![],
        Picture::Region(_) => {
            vec![cells_of(page).first().map(|&cell| phrase!("say-near", place = place(cell)))]
        }
        Picture::Numbers(cells) => vec![meant(cells)],
        Picture::Cell(cell, Tone::Safe) => vec![safe(&[*cell])],
        Picture::Cell(cell, Tone::Mine) => vec![mined(&[*cell])],
        Picture::Cell(cell, Tone::Guess) => vec![meant(&[*cell])],
        Picture::Slide(slide, goal) => {
            let Slide { supposed_mines, supposed_safe, .. } = &**slide;
            let is_open_question = page.lead.is_some() && !slide.settles(*goal);
            let goal = at(&[*goal])
                .filter(|_| is_open_question)
                .map(|places| phrase!("say-goal", places = places));
            let supposed = [mined(supposed_mines), safe(supposed_safe)];
            let supposed =
                supposed.into_iter().map(|it| it.map(|it| phrase!("say-supposed", what = it)));
            let unnamed = slide.groups.iter().filter(|_| page.pattern.is_none());
            let groups = unnamed.map(|group| {
                at(&group.cells).map(|places| {
                    phrase!("say-group", places = places, mines = group.mines.label())
                })
            });
            let clues: Vec<_> = slide
                .clues
                .iter()
                .filter(|_| page.pattern.is_none())
                .map(|clue| clue.cell)
                .collect();
            let clues = at(&clues).map(|places| phrase!("say-clues", places = places));
            [goal, clues]
                .into_iter()
                .chain(groups)
                .chain(supposed)
                .chain([safe(&slide.safe), mined(&slide.mined)])
                .collect()
        }
        Picture::Guesses(_) | Picture::Wins(_) => {
            let lettered = ('A'..).zip(cells_of(page));
            lettered
                .map(|(letter, cell)| {
                    Some(phrase!("say-guess", letter = letter.to_string(), place = place(cell)))
                })
                .collect()
        }
    };
    said.into_iter().flatten().collect()
}
