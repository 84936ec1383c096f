use super::*;
use crate::replay::samples::{random_game, recording};
use crate::text::Language;

/// After the first open, the 1-2-1 along the right edge proves its mines and its safe cells.
const WALL: [&str; 5] = ["...", "..*", "...", "..*", "..."];

fn review(rows: &[&str], script: &str) -> Review {
    Review::of(&recording(rows, script), FirstClick::Safe)
}

fn loss(rows: &[&str], script: &str) -> (String, Loss) {
    let loss = Loss::of(&recording(rows, script), FirstClick::Safe).unwrap();
    assert_eq!(review(rows, script).loss.as_ref(), Some(&loss));
    (loss.phrase.say(Language::English), loss)
}

#[test]
fn a_game_of_pure_logic_has_only_safe_moves() {
    let review = review(&WALL, "o00 o22 f12 c01 o00 o42");
    let marks: Vec<_> =
        review.marks.iter().map(|mark| (mark.input, mark.ms, mark.verdict)).collect();
    let safe = Verdict::Safe;
    assert_eq!(marks, [(0, 0, Verdict::Start), (1, 100, safe), (3, 300, safe), (5, 500, safe)]);
    assert_eq!(review.loss, None);
}

#[test]
fn a_true_fifty_fifty_is_called_one() {
    assert!(loss(&["..*", "..."], "o00 o02").0.contains("forced 50/50"));
}

#[test]
fn a_coin_flip_that_nothing_could_resolve_is_forced_although_a_cell_is_safe() {
    // The pair on the left is cut off, and the two cells at the far right are safe by the counter.
    let (said, loss) = loss(&["*....*.", ".....*."], "o02 o00");
    assert!(matches!(loss.verdict, Verdict::Forced { unavoidable: true, .. }), "{loss:?}");
    assert!(said.contains("not even the mine counter") && loss.safe.is_none(), "{said}");
}

#[test]
fn a_fifty_fifty_that_the_counter_might_have_resolved_says_so() {
    // Column 3 is safe. Columns 4 and 8 each see one side of the 50/50, and may yet prove safe.
    let (said, loss) = loss(&[".*...*...*"], "o00 o02 o06 o05");
    assert!(matches!(loss.verdict, Verdict::Needless { resolvable: true, .. }), "{loss:?}");
    assert!(said.contains("mine counter") && said.contains("might"), "{said}");
}

#[test]
fn a_forced_guess_is_compared_with_the_solvers() {
    let rows = [".*...", ".....", ".....", "....*"];
    let Verdict::Forced { risk, best_risk, .. } = review(&rows, "o00 o01").marks[1].verdict else {
        panic!("no cell is safe next to a lone 1");
    };
    assert!((risk - 1.0 / 3.0).abs() < 1e-9 && (best_risk - 1.0 / 16.0).abs() < 1e-9);
    assert!(loss(&rows, "o00 o01").0.contains("33%"));
}

#[test]
fn a_needless_guess_names_a_safe_cell_and_its_proof() {
    let (said, loss) = loss(&[".*..", "...."], "o00 o01");
    assert_eq!(loss.safe, Some(Cell::new(0, 2)));
    assert!(
        said.contains("needless") && said.contains("row 0, column 2") && said.contains("total")
    );
}

#[test]
fn a_chord_on_a_wrong_flag_is_blamed_on_the_flag() {
    let (said, loss) = loss(&WALL, "o00 f02 c01");
    assert!(said.contains("wrong flag") && said.contains("is a mine"), "{said}");
    assert!(!loss.numbers.is_empty());
}

#[test]
fn a_mine_under_the_first_click_is_nobodys_fault() {
    assert_eq!(loss(&WALL, "o12").1.phrase.key(), "loss-first-click");
}

#[test]
fn past_the_budget_only_the_fatal_move_is_judged() {
    let review = Review::within(1, &recording(&WALL, "o00 o22 o02 o12"), FirstClick::Safe);
    let inputs: Vec<_> = review.marks.iter().map(|mark| mark.input).collect();
    assert_eq!((inputs, review.unjudged), (vec![0, 1, 3], 1));
}

#[test]
fn verdicts_match_a_fresh_analysis_before_every_move() {
    let mut kinds = FxHashSet::default();
    for index in 0..60 {
        let game = random_game(index);
        let mut marks = Review::of(&game, FirstClick::Safe).marks.into_iter().skip(1).peekable();
        let mut field = Field::with_layout(game.layout.clone(), FirstClick::Safe);
        for (input, mv) in game.moves() {
            let before = field.view().clone();
            field.play(mv);
            let Some(mark) = marks.next_if(|mark| mark.input == input) else { continue };
            let analysis = solver::analyse(&before).unwrap();
            let mut chosen = field.opened().iter().filter(|opened| {
                opened.cell == mv.cell()
                    || (!before.tile(mv.cell()).is_covered() && opened.cell.touches(mv.cell()))
            });
            let was_safe = chosen.all(|opened| analysis.safe.contains(&opened.cell));
            let agrees = match mark.verdict {
                Verdict::Safe => was_safe,
                Verdict::Forced { unavoidable, .. } => {
                    !was_safe && (unavoidable || analysis.safe.is_empty())
                }
                Verdict::Needless { safe, .. } => !was_safe && analysis.safe.contains(&safe),
                Verdict::KnownMine => analysis.mined.contains(&mark.cell),
                Verdict::Start | Verdict::Unclear => false,
            };
            assert!(agrees, "{index}: {mark:?}");
            kinds.insert(std::mem::discriminant(&mark.verdict));
        }
        assert_eq!(marks.next(), None);
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_click_for_an_opening_and_a_quick_gamble_are_choices() {
    let rows = ["....*..", ".*.....", "......*", "...*...", ".*.*...", ".......", "......."];
    let mut game = recording(&rows, "o60 o00 f41 f43 o42 o02");
    let choices = |game: &Recording| {
        let marks = Review::of(game, FirstClick::Safe).marks;
        [&marks[1], &marks[3]].map(|mark| match mark.verdict {
            Verdict::Needless { choice, .. } => choice,
            verdict => panic!("{verdict:?}"),
        })
    };
    assert_eq!(choices(&game), [Some(Choice::Opening), Some(Choice::Gamble)]);
    game.inputs.iter_mut().for_each(|timed| timed.ms *= 20);
    assert_eq!(choices(&game), [None; 2]);
}
