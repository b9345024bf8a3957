//! Puzzles to order, equivalents, and lists of solutions.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};

use crate::support::*;

fn cells(grid: &str) -> String {
    grid.trim().replace(|symbol| symbol != '.', "x")
}

#[test]
fn an_order_is_met_alike_on_any_number_of_threads() {
    let args = "generate -n 4 --seed 1 --clues 23 --rating 2.6-4 --format json --threads";
    let made = sudoku(&format!("{args} 1"), "");
    assert_eq!(made, sudoku(&format!("{args} 3"), ""));
    assert!(made.json().iter().all(|puzzle| puzzle["clues"] == 23));
    let ratings = sudoku("rate --format json", &made.out).json();
    assert_eq!(ratings.len(), 4);
    assert!(ratings.iter().all(|it| (2.6..=4.0).contains(&it["rating"].as_f64().unwrap())));

    let last = &made.json()[3];
    let again = format!("generate --seed {} --clues 23 --rating 2.6-4 --format json", last["seed"]);
    assert_eq!(&sudoku(&again, "").json()[0], last);
}

#[test]
fn a_pattern_gives_the_cells_and_the_size() {
    for pattern in [UNIQUE, "-.....#..x.....1"] {
        let made =
            sudoku(&format!("generate --seed 1 --format line --pattern {pattern}"), "").quiet();
        assert_eq!(cells(&made), cells(pattern));
        assert_eq!(sudoku("count", made).quiet(), "Exactly 1 solution\n");
    }
}

#[test]
fn an_impossible_order_is_wrong_usage_and_bad_luck_is_not() {
    sudoku("generate --clues 16", "").refused("at least 17 clues");
    sudoku(&format!("generate --pattern {:x<81}", &EMPTY[..18]), "").refused("row 1 and row 2");
    sudoku("generate --pattern xxx", "").refused("a character for each cell");
    sudoku(&format!("generate --pattern {}", "x".repeat(25)), "").refused("5x5");
    sudoku("generate --rating 3.1", "").refused("3.0 and 3.2");
    sudoku("generate --rating 5-4", "").refused("lower rating");
    sudoku("generate --clues 20 --rules killer", "").refused("number of clues");
    let unlucky = sudoku("generate --seed 1 --clues 17 --max-tries 5", "");
    assert_eq!((unlucky.status, unlucky.out.as_str()), (1, ""));
    assert!(unlucky.err.contains("in 5 tries"), "{}", unlucky.err);
}

#[test]
fn shuffles_share_a_least_form_and_dedupe_keeps_the_first() {
    let originals = list(&[UNIQUE, HARD, CLASH]);
    let shuffled = sudoku("shuffle -n 3 --seed 1 --format line", &originals).quiet();
    assert_eq!(shuffled.lines().collect::<HashSet<_>>().len(), 9);
    assert_eq!(sudoku("shuffle -n 3 --seed 1 --format line --threads 1", &originals).out, shuffled);

    let least = sudoku("canonical --format line", &originals).quiet();
    assert!(least.ends_with(&format!("{:.>81}\n", "11")));
    let thrice: String = least.lines().map(|line| list(&[line; 3])).collect();
    assert_eq!(sudoku("canonical --format line", &shuffled).quiet(), thrice);
    let json = &sudoku("canonical --format json", UNIQUE).json()[0];
    assert_eq!([&json["puzzle"], &json["original"]], [&least[..81], UNIQUE]);

    let kept = sudoku("dedupe --format line --threads 3", originals.clone() + &shuffled);
    assert_eq!((kept.status, kept.out), (0, originals));
    assert!(kept.err.contains("dropped 9 as equivalent"), "{}", kept.err);
}

#[test]
fn a_label_that_is_not_read_keeps_puzzles_apart_and_is_not_lost_in_silence() {
    let [below, above] = ["<4", ">5"].map(|label| {
        let cage = serde_json::json!({ "cells": ["R1C1", "R1C2"], "value": label });
        let grid = vec![vec![serde_json::json!({}); 4]; 4];
        serde_json::json!({ "size": 4, "grid": grid, "killercage": [cage] }).to_string()
    });
    assert_eq!(sudoku("dedupe --format json", list(&[&below, &above])).json().len(), 2);
    assert!(sudoku("convert --layout fpuzzles", below).err.contains("are left out"));
}

#[test]
fn a_jigsaw_is_shuffled_with_its_regions() {
    let made = sudoku("generate --rules 6x6,jigsaw --seed 1", "").quiet();
    let shuffled = sudoku("shuffle -n 8 --seed 1", &made).quiet();
    assert_eq!(sudoku("count --format line", &shuffled).quiet(), "1\n".repeat(8));
    assert_eq!(sudoku("dedupe", made.clone() + &shuffled).out, made);
}

#[test]
fn solutions_are_listed_up_to_the_limit() {
    let both = sudoku("solutions --limit 2 --format line", TWO_SOLUTIONS).quiet();
    assert_eq!(both.lines().collect::<HashSet<_>>().len(), 2);
    assert!(both.lines().all(|solution| solves(solution, TWO_SOLUTIONS)));
    assert_eq!(sudoku("solutions", UNIQUE).quiet(), nine_lines(SOLUTION, ""));

    let cut = sudoku("solutions --limit 3 --format json", list(&[EMPTY, CLASH, UNIQUE]));
    let numbers: Vec<_> = cut.json().iter().map(|it| it["number"].as_u64().unwrap()).collect();
    assert_eq!((cut.status, numbers), (1, vec![1, 2, 3, 1]));
    assert!(cut.err.contains("puzzle 1: the list stops at 3"), "{}", cut.err);
    assert!(cut.err.contains("puzzle 2: 0 solutions"), "{}", cut.err);
}

#[test]
fn an_endless_list_ends_with_its_pipe() {
    let mut child = command("solutions --format line --limit 1000000000000").spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{EMPTY}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(solves(&first, EMPTY));
    finish(child).quiet();
}
