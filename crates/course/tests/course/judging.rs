//! Every valid answer is accepted, no false one is, and a wrong one is told why.

use std::collections::BTreeSet;

use ninefold_core::logic::Technique;
use ninefold_core::rng::Rng;
use ninefold_core::{Candidate, Cell, CellSet, Digit, DigitSet, Rules};
use ninefold_course::{drill, judge};
use ninefold_game::protocol::{Attempt, Exercise, Instance, Outcome, Quarry, Task, Verdict};

use crate::topics;

fn answer(exercise: &Exercise, cells: impl Into<CellSet>, digit: Option<Digit>) -> Verdict {
    let attempt = Attempt { cells: cells.into(), digits: digit.into_iter().collect() };
    judge(&exercise.position, &exercise.task, &exercise.findings.instances, attempt)
}

fn is_right(verdict: &Verdict) -> bool {
    matches!(verdict.outcome, Outcome::Right(_))
}

fn quarry(exercise: &Exercise) -> &Quarry {
    match &exercise.task {
        Task::Find(quarry) => quarry,
        other => panic!("{other:?} is about no technique"),
    }
}

fn accepted(exercise: &Exercise) -> impl Iterator<Item = &Instance> {
    let all = exercise.findings.instances.iter();
    all.filter(|instance| quarry(exercise).accepted.contains(&instance.technique))
}

fn drills_of(lesson: &str, count: u64) -> impl Iterator<Item = Exercise> {
    (0..count).map(move |seed| drill(lesson, seed).unwrap_or_else(|| panic!("no {lesson} drill")))
}

/// A drill of each lesson on a technique.
fn drills() -> impl Iterator<Item = Exercise> {
    let lessons = topics().into_iter().filter(|it| it.has_drills && !it.techniques.is_empty());
    lessons.flat_map(|topic| drills_of(&topic.id, 1).collect::<Vec<_>>())
}

fn is_true(exercise: &Exercise, Candidate { cell, digit }: Candidate) -> bool {
    exercise.position.puzzle.solution().get(cell) == Some(digit)
}

#[test]
fn any_instance_is_accepted_by_its_cells_and_by_its_result_and_nothing_false_is() {
    let mut rng = Rng::new(1);
    for exercise in drills() {
        let (technique, at) = (quarry(&exercise).technique, &exercise.position);
        let steps = technique.steps(&at.position());
        let writes = steps.iter().all(|step| step.place().is_some());
        let results = steps.iter().flat_map(|step| match writes {
            true => Vec::from_iter(step.place()),
            false => step.eliminate().to_vec(),
        });
        let results: BTreeSet<_> = results.collect();
        assert!(!results.is_empty(), "{technique}");
        for it in at.candidates.iter() {
            let verdict = answer(&exercise, it.cell, Some(it.digit));
            assert!(is_right(&verdict) || !results.contains(&it), "{technique}: {it:?}");
            assert!(!is_right(&verdict) || is_true(&exercise, it) == writes, "{technique}: {it:?}");
        }
        for instance in accepted(&exercise).take(20) {
            // Cages, lines and dots are drawn, so pointing at one is no answer.
            let is_pointed_out = is_right(&answer(&exercise, instance.cells, None));
            assert_eq!(is_pointed_out, !technique.is_for_variants(), "{instance:?}");
            // Near misses may be other instances, but never remove a true digit.
            let mut cells: Vec<_> = (instance.cells | at.board.open()).iter().collect();
            rng.shuffle(&mut cells);
            let verdict = answer(&exercise, instance.cells ^ cells[0].into(), None);
            assert!(verdict.slide.struck.iter().all(|&gone| !is_true(&exercise, gone)));
            assert!(verdict.slide.text.to_string().ends_with('.'), "{verdict:?}");
        }
    }
}

#[test]
fn the_judge_s_own_checks_confirm_the_engine_s_chains() {
    let mut confirmed = 0;
    for lesson in ["remote-pairs", "x-chain", "xy-chain", "aic", "nishio", "forcing", "dynamic"] {
        for mut exercise in drills_of(lesson, 2) {
            let instances: Vec<_> = accepted(&exercise).cloned().collect();
            let technique = quarry(&exercise).technique;
            exercise.findings.instances.clear();
            let own = instances.iter().filter(|it| it.technique == technique && it.place.is_none());
            for instance in own.take(10) {
                let Candidate { cell, digit } = instance.eliminate[0];
                let verdict = match technique.tenths() >= Technique::Nishio.tenths() {
                    true => answer(&exercise, cell, Some(digit)),
                    false => answer(&exercise, instance.cells, None),
                };
                assert_eq!(verdict.outcome, Outcome::Right(None), "{instance:?}: {verdict:?}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 14, "{confirmed}");
}

/// The ids of the verdicts on all pairs of empty cells in a few drills.
fn reasons_for_pairs(lesson: &str, check: impl Fn(&Exercise, [Cell; 2], &str)) -> BTreeSet<String> {
    let mut reasons = BTreeSet::new();
    for exercise in drills_of(lesson, 2) {
        let open = exercise.position.board.open();
        for pair in open.iter().flat_map(|a| open.iter().map(move |b| [a, b])) {
            if pair[0] < pair[1] {
                let verdict = answer(&exercise, pair.into_iter().collect::<CellSet>(), None);
                let id = if is_right(&verdict) { "right" } else { verdict.slide.text.id() };
                check(&exercise, pair, id);
                reasons.insert(id.to_owned());
            }
        }
    }
    reasons
}

#[test]
fn the_reason_for_a_wrong_naked_pair_is_true() {
    let reasons = reasons_for_pairs("naked-pair", |exercise, [a, b], reason| {
        let (rules, marks) = (Rules::classic(), &exercise.position.candidates);
        let (sees, digits) = (rules.peers(a).contains(b), marks[a] | marks[b]);
        let others = rules.peers(a) & rules.peers(b);
        let removes = others.iter().any(|cell| !(marks[cell] & digits).is_empty());
        match reason {
            "drill_wrong_no_house" => assert!(!sees),
            "drill_wrong_too_many_digits" => assert!(sees && digits.len() > 2),
            "drill_wrong_idle" => assert!(sees && digits.len() == 2 && !removes),
            _ => assert_eq!(reason == "right", sees && digits.len() == 2 && removes, "{reason}"),
        }
    });
    for reason in
        ["right", "drill_wrong_no_house", "drill_wrong_too_many_digits", "drill_wrong_idle"]
    {
        assert!(reasons.contains(reason), "{reasons:?}");
    }
}

#[test]
fn wrong_pairs_of_other_kinds_have_reasons_of_their_own() {
    for (lesson, expected) in [
        (
            "pointing",
            &[
                "drill_wrong_not_crossing",
                "drill_wrong_no_digit",
                "drill_wrong_stray",
                "drill_wrong_idle",
            ][..],
        ),
        ("hidden-pair", &["drill_wrong_not_confined"]),
        ("x-wing", &["drill_near_more", "drill_wrong_fish_lines", "drill_wrong_count"]),
        ("xy-chain", &["drill_wrong_not_two"]),
        ("x-chain", &["drill_wrong_no_link"]),
    ] {
        let reasons = reasons_for_pairs(lesson, |_, _, _| {});
        assert!(expected.iter().all(|&it| reasons.contains(it)), "{lesson}: {reasons:?}");
    }
}

#[test]
fn a_wrong_sum_is_told_from_a_wrong_cell() {
    for (lesson, elsewhere) in
        [("cage-last-cell", "drill_wrong_cage_open"), ("rule-of-45", "drill_wrong_not_innie")]
    {
        for exercise in drills_of(lesson, 3) {
            let settled: CellSet = accepted(&exercise).flat_map(|it| it.cells).collect();
            for cell in exercise.position.board.open() {
                let mut digits = Rules::classic().digits().iter();
                let digit = digits.find(|&digit| !is_true(&exercise, Candidate { cell, digit }));
                let reason = if settled.contains(cell) { "drill_wrong_sum" } else { elsewhere };
                assert_eq!(answer(&exercise, cell, digit).slide.text.id(), reason);
            }
        }
    }
}

#[test]
fn the_first_drills_are_judged_by_the_rules() {
    let rules = Rules::classic();
    for exercise in drills_of("rules", 30) {
        let clashing = rules.clashes(&exercise.position.board);
        let innocent = (exercise.position.board.filled() - clashing).first().unwrap();
        let outcomes = [clashing, clashing.first().unwrap().into(), clashing | innocent.into()]
            .map(|cells| answer(&exercise, cells, None).outcome);
        assert_eq!(outcomes, [Outcome::Right(None), Outcome::Near, Outcome::Wrong]);
    }
    for Exercise { position, task, .. } in drills_of("notes", 30) {
        let Task::Notes(cell) = task else { panic!("{task:?}") };
        let truth = rules.candidates(&position.board)[cell];
        let outcome = |digits: DigitSet| {
            judge(&position, &task, &[], Attempt { cells: CellSet::EMPTY, digits }).outcome
        };
        assert_eq!(outcome(truth), Outcome::Right(None));
        assert!(rules.digits().iter().all(|it| outcome(truth ^ it.into()) == Outcome::Wrong));
    }
}
