//! The search for copied answers, mostly by simulation.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

use probset_base::{PartLabel, Points, Source, StudentId};
use probset_course::grades::{GradedPart, Grading, Marked};
use probset_course::report::{Copying, Fingerprint, Resemblance, Spare};
use probset_course::{Assignment, Bank, Homework, ProblemSet};
use probset_stats::random::Stream;
use rayon::prelude::*;

use crate::course::*;

/// Ten problems of the bank, some with few possible keys.
fn set(seed: usize) -> ProblemSet {
    let ids: Vec<String> = Bank::built_in(&probset::BUILT_IN)
        .ids()
        .into_iter()
        .collect();
    let listed: Vec<&str> = (0..10)
        .map(|position| ids[(seed * 37 + position * 13) % ids.len()].as_str())
        .collect();
    set_of(&listed, seed, "nowhere".as_ref())
}

fn set_of(listed: &[&str], seed: usize, folder: &Path) -> ProblemSet {
    let file = format!(
        "{{title: T, roster: none, seed: '{seed}', problems: [{}]}}",
        listed.join(", ")
    );
    let assignment =
        Assignment::parse(&probset::BUILT_IN, Source::new("hw.yaml", file), folder).unwrap();
    ProblemSet::new("hw", &assignment).unwrap()
}

fn draw(set: &ProblemSet, group: &str, count: usize) -> Vec<Homework> {
    (0..count)
        .into_par_iter()
        .map(|number| {
            set.draw(&StudentId::new(format!("{group}{number}")))
                .unwrap()
        })
        .collect()
}

/// What one student typed, by problem and then by part.
type Answers = Vec<Vec<String>>;

fn keys(homework: &Homework) -> Answers {
    homework
        .problems
        .iter()
        .map(|problem| problem.variant.shown_keys())
        .collect()
}

/// The hardest honest case: a wrong answer is the key of some sheet, though not of a classmate's.
fn honest(homework: &Homework, strangers: &[Homework], stream: &mut Stream) -> Answers {
    let mut typed = keys(homework);
    let error_rate = stream.uniform();
    for (position, answers) in typed.iter_mut().enumerate() {
        if stream.uniform() < error_rate {
            let stranger = &strangers[stream.below(strangers.len())];
            *answers = stranger.problems[position].variant.shown_keys();
        }
    }
    typed
}

fn honest_class(class: &[Homework], strangers: &[Homework], stream: &mut Stream) -> Vec<Answers> {
    let answer = |homework| honest(homework, strangers, stream);
    class.iter().map(answer).collect()
}

fn fingerprint(homework: &Homework, typed: &Answers) -> Fingerprint {
    let text = |label: PartLabel| typed[label.problem][label.part].as_str();
    let marks = homework.mark(text).into_iter().flatten();
    let parts = homework
        .parts()
        .zip(marks)
        .map(|((label, _), mark)| GradedPart {
            is_late: false,
            is_bonus: false,
            penalty: Points::ZERO,
            label,
            typed: text(label).into(),
            mark,
            ruling: None,
            items: Vec::new(),
            note: String::new(),
        });
    let grading = Grading::Marked(Marked {
        parts: parts.collect(),
        given_total: None,
        is_version_unknown: false,
    });
    Fingerprint::new(homework.parts(), &grading)
}

/// What a search found, and the sheet and position of each spare problem that it asked for.
struct Search {
    found: Vec<Resemblance>,
    drawn: BTreeSet<(usize, usize)>,
}

impl Search {
    fn lists(&self, student: usize, classmate: usize) -> bool {
        self.found.iter().any(|resemblance| {
            resemblance.student.as_str() == student.to_string()
                && resemblance.classmate.as_str() == classmate.to_string()
        })
    }
}

/// Searches for copied answers. Each student's id is their position in the class.
fn search(class: &[Homework], typed: &[Answers], spares: &[Homework]) -> Search {
    let fingerprints: Vec<Fingerprint> = class
        .par_iter()
        .zip(typed)
        .map(|(homework, typed)| fingerprint(homework, typed))
        .collect();
    let mut copying = Copying::default();
    for (position, fingerprint) in fingerprints.into_iter().enumerate() {
        copying.add(StudentId::new(position.to_string()), fingerprint);
    }
    let drawn = Mutex::new(BTreeSet::new());
    let found = copying.resemblances(|Spare { sheet, problem }| {
        drawn.lock().unwrap().insert((sheet, problem));
        spares[sheet].problems[problem].variant.key.parts.clone()
    });
    Search {
        found,
        drawn: drawn.into_inner().unwrap(),
    }
}

#[test]
fn a_copied_sheet_is_reported_and_no_mark_changes() {
    let course = Course::new(&[SCREENING; 5], 12, SEED);
    course.generate();
    course.submit_keys();
    course.submit("s3", &course.keys()["s9"]);
    let printed = course.ok("grade hw.yaml");
    assert!(printed.contains("s3: wrong answers match the sheet of s9"));
    assert_eq!(printed.matches("match the sheet").count(), 1);
    assert!(
        course
            .read("out/hw/results/report.html")
            .contains("<td>Student s3 (s3)</td><td>Student s9 (s9)</td>")
    );
    let grades = course.grade();
    assert!(has_full_marks(&grades["s9"]) && grades["s3"]["status"] == "graded");
}

#[test]
#[ignore = "simulates 300 classes of 1,000, which needs an optimised build"]
fn honest_classes_of_1000_are_rarely_flagged_and_copied_sheets_are_found() {
    let mut stream = Stream::from_number(1);
    let mut flagged = 0;
    let mut found = 0;
    for seed in 0..10 {
        let set = set(seed);
        let class = draw(&set, "student", 1000);
        let strangers = draw(&set, "stranger", 1000);
        for round in 0..30 {
            let mut typed = honest_class(&class, &strangers, &mut stream);
            if !search(&class, &typed, &[]).found.is_empty() {
                flagged += 1;
            }
            if round < 3 {
                // The source is an ordinary student, with three of the ten problems wrong.
                let source = 500 + round;
                typed[round] = keys(&class[source]);
                typed[round][..3].clone_from_slice(&keys(&strangers[round])[..3]);
                if search(&class, &typed, &[]).lists(round, source) {
                    found += 1;
                }
            }
        }
    }
    println!("flagged {flagged} of 300 honest classes; found {found} of 30 copied sheets");
    assert!(flagged < 3 && found == 30);
}

#[test]
#[ignore = "simulates 300 classes of 30, which needs an optimised build"]
fn honest_classes_of_30_are_rarely_flagged_and_three_copied_problems_are_found() {
    let mut stream = Stream::from_number(2);
    let mut flagged = 0;
    let mut found = 0;
    let mut drawn = 0;
    for seed in 0..10 {
        let set = set(seed);
        let everyone = draw(&set, "student", 900);
        let strangers = draw(&set, "stranger", 1000);
        let spares = draw(&set, "spare", 1000);
        for (round, class) in everyone.chunks(30).enumerate() {
            let mut typed = honest_class(class, &strangers, &mut stream);
            let search_of_honest = search(class, &typed, &spares);
            flagged += usize::from(!search_of_honest.found.is_empty());
            drawn += search_of_honest.drawn.len();

            typed[0] = keys(&class[0]);
            let copied = round % 7..round % 7 + 3;
            typed[0][copied.clone()].clone_from_slice(&keys(&class[1])[copied]);
            found += usize::from(search(class, &typed, &spares).lists(0, 1));
        }
    }
    println!(
        "flagged {flagged} of 300 honest classes, for which {drawn} spare problems were drawn; \
         found {found} of 300 copies of three problems"
    );
    assert!(flagged <= 3 && found >= 285);
}

/// A class of 30 in which the first student gives the second one's answers to the first three of
/// five problems. Each has one part, whose key is drawn from so many values.
fn search_for_three_copied_answers(values: u32) -> Search {
    let course = Course::new(&[SCREENING], 1, SEED);
    let problem = format!(
        "title: Doubling\ndraw:\n  x: sample(1:{values}, 1)\nstatement: Take <<x>>.\n\
         parts:\n  - {{ask: Double it., type: integer, answer: 2 * x}}\n"
    );
    course.write("problem-bank/doubling.yaml", problem);
    let set = set_of(&["doubling"; 5], 1, &course.path(""));
    let class = draw(&set, "student", 30);
    let mut typed: Vec<Answers> = class.iter().map(keys).collect();
    typed[0][..3].clone_from_slice(&keys(&class[1])[..3]);
    search(&class, &typed, &draw(&set, "spare", 1000))
}

#[test]
fn three_rare_matches_are_listed_once_their_problems_fill_the_pool() {
    let search = search_for_three_copied_answers(1_000_000);
    assert!(search.lists(0, 1) && search.found.len() == 1);
    // Each key is the only one of its kind among the 999 sheets that are not the student's own.
    let chance = 30.0 * 29.0 / 999_f64.powi(3);
    assert!((search.found[0].chance / chance - 1.0).abs() < 1e-9);
    let wanted = (30..1000).flat_map(|sheet| (0..3).map(move |problem| (sheet, problem)));
    assert_eq!(search.drawn, wanted.collect());
}

/// Some pair of the 870 would match so in 870 / 25³ of honest classes, which is 6%.
#[test]
fn three_common_matches_are_dropped_before_the_pool_is_full() {
    let search = search_for_three_copied_answers(25);
    assert_eq!(search.found, []);
    let (last_sheet, _) = search.drawn.last().expect("they look rare among 30 sheets");
    assert!(*last_sheet < 500);
}

#[test]
fn a_problem_drawn_alone_is_the_one_on_the_whole_sheet() {
    let picked = "{pick: [probability/urn-draws, mle/poisson-rate, bayes/screening-test]}";
    let set = set_of(&[picked, "mle/poisson-rate", picked], 1, "nowhere".as_ref());
    for number in 0..10 {
        let student = StudentId::new(number.to_string());
        for (position, assigned) in set.draw(&student).unwrap().problems.iter().enumerate() {
            assert_eq!(
                set.draw_problem(&student, position).unwrap(),
                assigned.variant
            );
        }
    }
}
