//! The class's statistics.

use probset_base::StudentId;
use probset_base::number::round_figures;
use probset_course::report::wrong_answers::{
    Deviation, Likeness, Miss, Quantity, Relation, patterns,
};
use probset_stats::random::Stream;

use crate::course::*;

#[test]
fn difficulty_and_discrimination_are_those_that_r_computes() {
    let problem = "title: T
statement: S
parts: [{ask: A, answer: 1}, {ask: B, answer: 1}, {ask: C, answer: 1, points: 2}]
";
    let course = Course::new(&[problem], 5, "");
    course.generate();
    for (student, typed) in ids(5).iter().zip(["111", "101", "110", "000", "010"]) {
        let answers = typed.chars().map(String::from);
        course.submit(student, ["1a", "1b", "1c"].into_iter().zip(answers));
    }
    assert!(
        course
            .ok("grade hw.yaml")
            .contains("Mean 50%, median 50%, from 0% to 100%")
    );
    // In R, cor(c(1, 1, 1, 0, 0), c(3, 2, 1, 0, 1)) is 0.7206.
    let cells = ["60%", "0.72"]
        .map(|cell| format!("<td class=\"right\">{cell}</td>"))
        .concat();
    assert!(course.read("out/hw/results/report.html").contains(&cells));
}

#[test]
fn feedback_typesets_formulas_rounds_totals_and_does_not_count_a_proof_as_lost() {
    let thirds = "
title: T
statement: S
parts:
  - {ask: A, type: vector, answer: 'c(1, 2, 3)', points: 2}
  - {ask: B, type: formula, variables: {sigma: [1, 2]}, answer: 4 / sigma^2}
  - {ask: Prove it., type: manual, points: 3}
";
    let course = Course::new(&[thirds], 1, "");
    course.generate();
    course.submit("s1", [("1a", "1, 9, 9"), ("1b", "sigma"), ("1c", "So.")]);
    course.grade();
    let feedback = || course.read("out/hw/results/feedback/s1.html");
    let page = feedback();
    assert!(page.contains(">0.67</strong> of 3 points so far<br>3 still to be scored"));
    assert!(page.contains("worth 3") && !page.contains("0 of 3"));
    let (_, key) = page.split_once("The answer is <span").unwrap();
    assert!(key.contains("<mfrac") && key.contains('σ') && !key.contains("sigma^2"));
    assert_eq!(course.keys()["s1"]["1b"], "4/sigma^2");

    course.write("hw.overrides.csv", "student,part,score\ns1,1c,2\n");
    assert_eq!(course.grade()["s1"]["score"], "2.6667");
    assert!(feedback().contains(">2.67</strong> of 6 points</p>"));
    assert!(course.ok("explain hw.yaml s1").contains("2.67 of 6"));
}

/// The row of a table in the report that holds these words.
fn report_row(course: &Course, words: &str) -> String {
    let report = course.read("out/hw/results/report.html");
    let row = report.split("<tr>").find(|row| row.contains(words));
    let row = row.unwrap_or_else(|| panic!("the report lacks `{words}`"));
    row.split("</tr>").next().unwrap().to_owned()
}

fn doubling(ask: &str, says: &str) -> String {
    format!(
        "title: T
draw: {{x: 'round(runif(1, 10, 90), 1)'}}
statement: Take <<x>>.
parts:
  - ask: {ask} <<x>>.
    answer: 2 * x
    mistakes: [{{answer: x, says: {says}}}]
"
    )
}

#[test]
fn mistakes_stay_with_their_problem_and_quote_nobodys_numbers() {
    let first = doubling("Double", "You left <<x>> alone.");
    let second = doubling("Give twice", "That is only half.");
    let course = Course::new(&[&first, &second], 13, SEED);
    course.edit("hw.yaml", "  - own1\n  - own2", "  - pick: [own2, own1]");
    course.generate();
    let mut with_first = 0;
    for (student, key) in course.keys().iter().filter(|(id, _)| *id != "s13") {
        let half = key["1a"].parse::<f64>().unwrap() / 2.0;
        course.submit(student, [("1a", half.to_string())]);
        with_first += usize::from(course.sheet(student).contains("Double"));
    }
    assert!(course.ok("grade hw.yaml").contains("You left … alone."));

    let cells = |name, problem, count| {
        format!("<td>{name} <span class=\"note\">{problem}</span></td><td class=\"right\">{count}<")
    };
    assert!(report_row(&course, "You left … alone.").contains(&cells("1a", "own1", with_first)));
    assert!(report_row(&course, "only half").contains(&cells("1a′", "own2", 12 - with_first)));
    assert!(report_row(&course, "Give twice …").starts_with("<td>1a′</td>"));
    let report = course.read("out/hw/results/report.html");
    assert!(report.contains("come in from <bdi>Student s13 (s13)</bdi>."));
}

#[test]
fn unexplained_answers_are_measured_against_each_students_own_key() {
    let problem = "title: T
draw: {x: 'round(runif(1, 0.05, 0.4), 3)'}
statement: Take <<x>>.
parts:
  - {ask: A, answer: x / 2}
  - {ask: B, type: interval, answer: 'c(1 - x, 1 + x)'}
  - {ask: C, type: choice, options: {a: Apples, b: Beans, c: Corn}, answer: '\"a\"'}
";
    let course = Course::new(&[problem], 10, &format!("{SEED}\ncarry: never"));
    course.generate();
    for (position, (student, key)) in course.keys().iter().enumerate() {
        let key: f64 = key["1a"].parse().unwrap();
        let number = match position {
            0..5 => 1.0 - key,
            5..8 => 100.0 * key,
            _ => key,
        };
        let margin = 2.0 * key * 1.96;
        let interval = format!("({:.4}, {:.4})", 1.0 - margin, 1.0 + margin);
        let answers = [format!("{number:.4}"), interval, "Corn".into()];
        course.submit(student, ["1a", "1b", "1c"].into_iter().zip(answers));
    }
    course.grade();
    assert!(report_row(&course, "The answer is 1 minus their key.").contains("5 of 10"));
    assert!(report_row(&course, "The answer is 100 times their key.").contains("3 of 10"));
    assert!(report_row(&course, "half-width is 1.96 times their key.").contains("10 of 10"));
    assert!(report_row(&course, "chose “Corn” where the key is “Apples”").contains("10 of 10"));
}

#[test]
fn a_planted_relation_is_found_among_scattered_answers_and_they_alone_show_none() {
    let mut stream = Stream::from_number(7);
    type Method = fn(f64) -> f64;
    let planted: [(Relation, Method); 6] = [
        (Relation::Times(2.0), |key| 2.0 * key),
        (Relation::Times(-1.0), |key| -key),
        (Relation::Plus(3.0), |key| key + 3.0),
        (Relation::Always(0.05), |_| 0.05),
        (Relation::Square, |key| key * key),
        (Relation::Reciprocal, |key| 1.0 / key),
    ];
    for (relation, apply) in planted.into_iter().cycle().take(60) {
        let mut misses = Vec::new();
        for position in 0..100 {
            let key = 2.0 + 7.0 * stream.uniform();
            let scattered = 100.0 + 900.0 * stream.uniform();
            let exact = if position < 20 { apply(key) } else { scattered };
            let answer = round_figures(exact, 4);
            let slack = 0.002 * answer.abs();
            let miss = Miss::Number(Quantity::Answer, Deviation { answer, key, slack });
            misses.push((StudentId::new(position.to_string()), miss));
        }
        let found = patterns(&misses);
        let [only] = &found[..] else {
            panic!("{relation:?}: {found:?}")
        };
        assert!(matches!(only.likeness, Likeness::Number(_, seen, _) if seen == relation));
        assert_eq!(only.students.len(), 20);
        assert_eq!(patterns(&misses[20..]), []);
    }
}
