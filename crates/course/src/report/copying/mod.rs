//! Finds students whose wrong answers match one classmate's keys beyond chance. It never touches a
//! mark.
//!
//! Each problem is drawn independently for each student. So for an honest student, a classmate's
//! keys are as good as keys put together from a pool of sheets, problem by problem, and the chance
//! of so strong a match can be computed exactly from that pool. It is then multiplied by the number
//! of pairs in the class.

mod screen;
mod sheets;

use std::collections::{BTreeMap, BTreeSet};

use probset_base::{PartLabel, StudentId};
use probset_mark::{PartKey, Verdict, read};
use rayon::prelude::*;
use screen::Screen;
pub use sheets::Spare;
use sheets::{Sheet, Sheets, Span};

use crate::grades::{GradedPart, Grading};

/// The most often that a class of honest students has anyone listed.
const FALSE_ALARM: f64 = 0.005;
/// The sheets against which chance is measured. A smaller class is topped up with sheets drawn for
/// nobody.
const POOL: usize = 1000;
/// The sizes of the pool at which suspicions are screened again, while it is topped up.
const STAGES: [usize; 3] = [125, 250, 500];
/// The part of `FALSE_ALARM` that is spent on a first look, with the class's own sheets as the
/// pool. A wholesale copy is plain even there, and then no spare sheet need be drawn.
const FIRST_LOOK: f64 = FALSE_ALARM / 10.0;

/// A number that a student gave for a part, and that is not right on their sheet.
#[derive(Debug, Clone, Copy, PartialEq)]
struct WrongAnswer {
    label: PartLabel,
    value: f64,
}

/// One student's keys and wrong numbers. Of a list of numbers, the first stands for all.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fingerprint {
    keys: Vec<(PartLabel, Span)>,
    wrong: Vec<WrongAnswer>,
}

impl Fingerprint {
    pub fn new<'a>(
        parts: impl Iterator<Item = (PartLabel, &'a PartKey)>,
        grading: &Grading,
    ) -> Self {
        let graded = grading.marked().map_or(&[][..], |marked| &marked.parts);
        let mut fingerprint = Self::default();
        for (index, (label, key)) in parts.enumerate() {
            let Some(span) = Span::of(key) else {
                continue;
            };
            fingerprint.keys.push((label, span));
            if let Some(value) = graded.get(index).and_then(|part| wrong_number(key, part)) {
                fingerprint.wrong.push(WrongAnswer { label, value });
            }
        }
        fingerprint
    }
}

fn wrong_number(key: &PartKey, part: &GradedPart) -> Option<f64> {
    if matches!(
        part.mark.verdict,
        Verdict::Correct | Verdict::Imprecise | Verdict::Close
    ) {
        return None;
    }
    let reading = read(key.question(), &part.typed).ok()?;
    Some(reading.numbers().first()?.value)
}

/// A student whose wrong answers fit a classmate's sheet too well.
#[derive(Debug, Clone, PartialEq)]
pub struct Resemblance {
    pub student: StudentId,
    pub classmate: StudentId,
    /// The student's wrong answers that are right on the classmate's sheet.
    pub matches: Vec<(PartLabel, f64)>,
    pub wrong_answers: usize,
    /// How often so strong a match would turn up somewhere in an honest class of this size.
    pub chance: f64,
}

/// The fingerprints of a class, in which to look for resemblances.
#[derive(Default)]
pub struct Copying {
    students: Vec<(StudentId, Vec<WrongAnswer>)>,
    /// In the order of the students.
    sheets: Sheets,
}

/// A student and the classmate whose keys fit their wrong answers best, by position.
#[derive(Clone, Copy)]
struct Suspicion {
    student: usize,
    classmate: usize,
}

impl Copying {
    pub fn add(&mut self, student: StudentId, fingerprint: Fingerprint) {
        self.students.push((student, fingerprint.wrong));
        self.sheets.push(fingerprint.keys);
    }

    /// `spare_keys` draws a problem that nobody has, and is called only if a pair looks suspicious
    /// and the class's own sheets leave it in doubt.
    pub fn resemblances(
        &self,
        spare_keys: impl Fn(Spare) -> Vec<PartKey> + Sync,
    ) -> Vec<Resemblance> {
        let suspicions = self.suspicions();
        let first_look = self.measure_each(&suspicions, &self.sheets);
        let is_in_doubt = |resemblance: &Resemblance| resemblance.chance > FIRST_LOOK;
        let mut found = BTreeMap::new();
        let mut in_doubt = Vec::new();
        for (suspicion, resemblance) in suspicions.into_iter().zip(first_look) {
            if self.sheets.count < POOL && is_in_doubt(&resemblance) {
                in_doubt.push(suspicion);
            } else {
                found.insert(suspicion.student, resemblance);
            }
        }
        let pool = self.pool_for(&mut in_doubt, spare_keys);
        let closer_look = self.measure_each(&in_doubt, &pool);
        let students = in_doubt.iter().map(|suspicion| suspicion.student);
        found.extend(students.zip(closer_look));
        found.retain(|_, resemblance| resemblance.chance <= FALSE_ALARM - FIRST_LOOK);
        found.into_values().collect()
    }

    /// The class's sheets, topped up with the problems that these students got wrong. Most matches
    /// turn out to be common well before the pool is full, and their suspicions are dropped then.
    fn pool_for(
        &self,
        suspicions: &mut Vec<Suspicion>,
        spare_keys: impl Fn(Spare) -> Vec<PartKey> + Sync,
    ) -> Sheets {
        if suspicions.is_empty() {
            return Sheets::default();
        }
        let mut pool = self.sheets.clone();
        for size in STAGES {
            pool.top_up(size, &self.wrong_problems(suspicions), &spare_keys);
            let screen = Screen::new(&pool);
            suspicions.retain(|&Suspicion { student, classmate }| {
                let (_, wrong) = &self.students[student];
                self.is_worth_measuring(screen.chance_of_fit(student, wrong, classmate))
            });
        }
        pool.top_up(POOL, &self.wrong_problems(suspicions), &spare_keys);
        pool
    }

    /// By their positions on the sheet.
    fn wrong_problems(&self, suspicions: &[Suspicion]) -> BTreeSet<usize> {
        let students = suspicions.iter().map(|it| &self.students[it.student]);
        let answers = students.flat_map(|(_, wrong)| wrong);
        answers.map(|answer| answer.label.problem).collect()
    }

    /// The ways to choose a student and a classmate.
    fn pairs(&self) -> f64 {
        (self.students.len() * self.students.len().saturating_sub(1)) as f64
    }

    fn is_worth_measuring(&self, hopeful_chance: f64) -> bool {
        hopeful_chance <= FALSE_ALARM / self.pairs()
    }

    /// The pairs that are worth measuring, by a quick and hopeful estimate of their chance.
    fn suspicions(&self) -> Vec<Suspicion> {
        let screen = Screen::new(&self.sheets);
        let students = self.students.par_iter().enumerate();
        students
            .filter_map(|(student, (_, wrong))| {
                let (classmate, chance) = screen.likeliest_source(student, wrong)?;
                let suspicion = Suspicion { student, classmate };
                self.is_worth_measuring(chance).then_some(suspicion)
            })
            .collect()
    }

    /// `pool` starts with the class's own sheets.
    fn measure_each(&self, suspicions: &[Suspicion], pool: &Sheets) -> Vec<Resemblance> {
        let each = suspicions.par_iter();
        each.map(|&suspicion| self.measure(suspicion, pool))
            .collect()
    }

    fn measure(&self, suspicion: Suspicion, pool: &Sheets) -> Resemblance {
        let (student, wrong) = &self.students[suspicion.student];
        let (classmate, _) = &self.students[suspicion.classmate];
        let source = pool.get(suspicion.classmate);
        let others = (0..pool.count)
            .filter(|&other| other != suspicion.student && other != suspicion.classmate)
            .take(POOL);
        let mut compared = vec![source];
        compared.extend(others.map(|other| pool.get(other)));
        let matches = wrong.iter().filter(|answer| source.takes(answer));
        Resemblance {
            student: student.clone(),
            classmate: classmate.clone(),
            matches: matches.map(|answer| (answer.label, answer.value)).collect(),
            wrong_answers: wrong.len(),
            chance: self.pairs() * chance_of_match(wrong, &compared),
        }
    }
}

/// The chance that keys put together from the pool fit these answers as well as its first sheet.
fn chance_of_match(wrong: &[WrongAnswer], pool: &[Sheet]) -> f64 {
    let mut observed = 0;
    // The distribution of the total strength over the problems so far.
    let mut chance_of_total = BTreeMap::from([(0_u32, 1.0)]);
    for answers in by_problem(wrong) {
        let strengths = strengths(answers, pool);
        observed += strengths[0];
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for strength in strengths {
            *counts.entry(strength).or_default() += 1;
        }
        let mut next = BTreeMap::new();
        for (total, chance) in chance_of_total {
            for (strength, &count) in &counts {
                let chance_of_both = chance * count as f64 / pool.len() as f64;
                *next.entry(total + strength).or_default() += chance_of_both;
            }
        }
        chance_of_total = next;
    }
    let as_strong = chance_of_total.range(observed..);
    as_strong.map(|(_, chance)| chance).sum()
}

/// How well each sheet of the pool fits some answers: a match counts its rarity, in bits.
fn strengths(answers: &[WrongAnswer], pool: &[Sheet]) -> Vec<u32> {
    let mut strengths = vec![0; pool.len()];
    for answer in answers {
        let matching: Vec<usize> = (0..pool.len())
            .filter(|&index| pool[index].takes(answer))
            .collect();
        let bits = (pool.len() / matching.len().max(1)).ilog2();
        for index in matching {
            strengths[index] += bits;
        }
    }
    strengths
}

fn by_problem(wrong: &[WrongAnswer]) -> impl Iterator<Item = &[WrongAnswer]> {
    wrong.chunk_by(|a, b| a.label.problem == b.label.problem)
}
