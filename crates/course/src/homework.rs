//! An assignment with its problems compiled, and each student's instance of it.

use std::collections::{BTreeMap, BTreeSet};

use probset_base::{
    DecimalMark, Error, Message, PartLabel, Points, Result, Student, StudentId, message,
};
use probset_doc::{Room, Sheet, SheetProblem, Solutions, Text, WorkedProblem};
use probset_mark::{Mark, PartKey, mark};
use probset_problem::{Problem, Rules, Seed, Variant};
use serde::{Deserialize, Serialize};

use crate::decisions::Decisions;
use crate::stored::{encode, random_token};
use crate::{Assignment, Bank, Lineage, Settings, Sharing, Slot};

/// No 0, 1, I, L, O or U, which are misread when copied by hand.
const CODE_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";

/// All that it takes to draw and print the sheets of one assignment.
#[derive(Debug, Clone)]
pub struct ProblemSet {
    pub settings: Settings,
    /// By id.
    pub problems: BTreeMap<String, Problem>,
}

/// One student's problems, in the order of their sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    /// Such as `hw1-7K3F`. It tells this sheet from last week's and from a classmate's.
    pub code: String,
    pub problems: Vec<Assigned>,
}

/// One problem of a sheet, with the student's own numbers and key.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assigned {
    pub id: String,
    pub variant: Variant,
}

impl ProblemSet {
    /// Takes the problems as the bank has them now. Without a seed in the file, it makes a secret
    /// one.
    pub fn new(name: &str, assignment: &Assignment) -> Result<Self> {
        let settings = Settings {
            name: name.to_owned(),
            seed: assignment.seed().map_or_else(random_token, str::to_owned),
            slots: assignment
                .slots
                .iter()
                .map(|slot| slot.value.clone())
                .collect(),
            rules: assignment.rules.clone(),
            policy: assignment.policy.clone(),
            lineage: Some(Lineage::first()),
            sharing: assignment.sharing.clone(),
        };
        Ok(Self::of(settings, assignment.problems()?))
    }

    pub fn of(settings: Settings, problems: impl IntoIterator<Item = Problem>) -> Self {
        let by_id = problems
            .into_iter()
            .map(|problem| (problem.id.clone(), problem));
        Self {
            settings,
            problems: by_id.collect(),
        }
    }

    pub fn problem(&self, id: &str) -> Result<&Problem> {
        let lacking = || {
            Error::new(format!(
                "the record is damaged: it lacks the problem `{id}`"
            ))
        };
        self.problems.get(id).ok_or_else(lacking)
    }

    /// The problems whose files now differ. One that is gone changes nothing, since the record has
    /// its own copy.
    pub fn edited_since(&self, bank: &Bank) -> Vec<&String> {
        let edited = self.problems.values().filter(|it| bank.has_edited(it));
        edited.map(|problem| &problem.id).collect()
    }

    /// Those of them that are the course's own. A new release may edit the others, which is no
    /// news to the instructor.
    pub fn edited_by_instructor(&self, bank: &Bank) -> Vec<&String> {
        let mut edited = self.edited_since(bank);
        edited.retain(|id| bank.own_file(id).is_some());
        edited
    }

    /// Problems that students are given at random are worth the same: as much as the largest.
    pub fn rules(&self, slot: &Slot) -> Rules {
        let choices = slot.problem_ids().filter_map(|id| self.problems.get(&id));
        let largest = choices.map(Problem::points).max();
        Rules {
            points: slot.points.or(largest),
            ..self.settings.rules.clone()
        }
    }

    /// Refuses an exam whose versions could differ in their labels, since one table holds the marks
    /// of all of them.
    pub fn check_versions_match(&self) -> Result<()> {
        if !self.settings.is_paper_exam() {
            return Ok(());
        }
        for (number, slot) in (1..).zip(&self.settings.slots) {
            let mut part_counts = BTreeSet::new();
            for id in slot.problem_ids() {
                part_counts.insert(self.problem(&id)?.parts.len());
            }
            if part_counts.len() > 1 {
                let message = format!(
                    "problem {number} would have more parts in one version than in another"
                );
                return Err(Error::new(message)
                    .help("pick among problems with as many parts, or add `parts: [a, b]`"));
            }
        }
        Ok(())
    }

    /// Refuses two problems on one sheet whose data files would overwrite each other.
    pub fn check_file_names(&self) -> Result<()> {
        let mut owners = BTreeMap::new();
        let slots = &self.settings.slots;
        for (number, slot) in (1..).zip(slots) {
            for id in slot.problem_ids() {
                for name in self.problem(&id)?.data_file_names() {
                    let first = owners.entry(name.to_lowercase());
                    let (owner, owners_id) = first.or_insert((number, id.clone()));
                    // The slots of a `count` never give one student the same problem twice.
                    let is_one_pick = *owners_id == id
                        && slots.iter().filter(|other| *other == slot).count()
                            <= slot.choices.len()
                        && slots[*owner - 1] == *slot;
                    if *owner != number && !is_one_pick {
                        let message = format!(
                            "problems {owner} and {number} both give a data file called {name}"
                        );
                        return Err(Error::new(message)
                            .help("copy one into your own problem-bank/ and rename its file"));
                    }
                }
            }
        }
        Ok(())
    }

    pub fn draw(&self, student: &StudentId) -> Result<Homework> {
        let seed = self.seed_of(student);
        let ids = self.picks(&seed);
        let mut problems = Vec::with_capacity(ids.len());
        for (position, id) in ids.iter().enumerate() {
            problems.push(Assigned {
                id: id.clone(),
                variant: self.variant_at(position, &ids, &seed)?,
            });
        }
        Ok(Homework {
            code: sheet_code(&self.settings.name, &seed, &problems)?,
            problems,
        })
    }

    /// Only the problem at this position of the sheet that [`Self::draw`] would give.
    pub fn draw_problem(&self, student: &StudentId, position: usize) -> Result<Variant> {
        let seed = self.seed_of(student);
        self.variant_at(position, &self.picks(&seed), &seed)
    }

    /// The id of the problem in each slot.
    fn picks(&self, seed: &Seed) -> Vec<String> {
        let mut ids = Vec::new();
        for slot in &self.settings.slots {
            ids.push(pick(slot, &ids, seed));
        }
        ids
    }

    fn variant_at(&self, position: usize, ids: &[String], seed: &Seed) -> Result<Variant> {
        let id = &ids[position];
        // A problem that is set twice gets other numbers the second time.
        let repeat = ids[..position]
            .iter()
            .filter(|&earlier| earlier == id)
            .count();
        let seed = seed.child("problem").child(id).child(repeat.to_string());
        let rules = self.rules(&self.settings.slots[position]);
        self.problem(id)?.variant(&seed, &rules)
    }

    fn seed_of(&self, student: &StudentId) -> Seed {
        let seed = Seed::new(&self.settings.seed)
            .child(&self.settings.name)
            .child(student.as_str());
        match self.settings.reissues() {
            0 => seed,
            reissues => seed.child("reissue").child(reissues.to_string()),
        }
    }

    pub fn sheet(&self, student: &Student, homework: &Homework) -> Result<Sheet> {
        let policy = &self.settings.policy;
        let mut problems = Vec::with_capacity(homework.problems.len());
        for (position, assigned) in homework.problems.iter().enumerate() {
            let slot = self.settings.slots.get(position);
            problems.push(SheetProblem {
                is_bonus: slot.is_some_and(|slot| slot.is_bonus),
                ..self
                    .problem(&assigned.id)?
                    .sheet_problem(position, &assigned.variant)
            });
        }
        Ok(Sheet {
            name: self.settings.name.clone(),
            title: policy.title.clone(),
            student: student.id.clone(),
            student_name: Some(student.name.clone()).filter(|name| !name.is_empty()),
            code: homework.code.clone(),
            form_comment: crate::questions::questions_line(homework),
            course_tag: self.course_tag(),
            is_practice: false,
            is_exam_paper: false,
            is_large_print: student.needs_large_print,
            due: policy.due_for(student).map(|due| policy.date(due)),
            preface: policy.preface(self.settings.rules.printed_mark())?,
            instructions: instructions(&self.settings),
            problems,
        })
    }

    /// One version of a paper exam, as it is handed out.
    pub fn exam_paper(&self, version: &Student, homework: &Homework) -> Result<Sheet> {
        let mut paper = Sheet {
            is_exam_paper: true,
            due: None,
            ..self.sheet(version, homework)?
        };
        // The boxes say what brackets and commas would.
        let parts = paper
            .problems
            .iter_mut()
            .flat_map(|problem| &mut problem.parts);
        for (part, (_, key)) in parts.zip(homework.parts()) {
            if let (Room::Boxes { .. }, Some(tolerance)) = (part.room, key.tolerance()) {
                part.instruction = Some(message!("exam-boxes", precision = tolerance.message()));
            }
        }
        Ok(paper)
    }

    /// Differs between courses even if they have the same seed, and says nothing of that seed. A
    /// record without a lineage has none, so its students' browsers still find their answers.
    fn course_tag(&self) -> String {
        match &self.settings.lineage {
            Some(lineage) => code_letters(Seed::new(&lineage.assignment), 8),
            None => String::new(),
        }
    }

    /// The words for the listed mistake that a mark names, if it names one.
    pub fn says(&self, homework: &Homework, label: PartLabel, mark: &Mark) -> Result<Option<Text>> {
        let Assigned { id, variant } = &homework.problems[label.problem];
        Ok(self.problem(id)?.says(variant, label.part, mark))
    }

    /// The part's hint, if the try that got this mark calls for it.
    pub fn hint(&self, homework: &Homework, label: PartLabel, mark: &Mark) -> Result<Option<Text>> {
        let Assigned { id, variant } = &homework.problems[label.problem];
        Ok(self.problem(id)?.hint(variant, label.part, mark))
    }

    pub fn worked(&self, homework: &Homework) -> Result<Vec<WorkedProblem>> {
        let worked = |Assigned { id, variant }: &Assigned| Ok(self.problem(id)?.worked(variant));
        homework.problems.iter().map(worked).collect()
    }

    pub fn solutions(&self, student: &Student, homework: &Homework) -> Result<Solutions> {
        Ok(Solutions {
            sheet: self.sheet(student, homework)?,
            problems: self.worked(homework)?,
        })
    }
}

/// The numbers go into the code, so a sheet that was reissued with others is told apart.
pub(crate) fn sheet_code(name: &str, seed: &Seed, problems: &[Assigned]) -> Result<String> {
    let seen: Vec<_> = problems
        .iter()
        .map(|problem| (&problem.id, problem.variant.as_seen()))
        .collect();
    let letters = code_letters(seed.child("code").child(encode(&seen)?), 4);
    Ok(format!("{name}-{letters}"))
}

fn code_letters(seed: Seed, count: usize) -> String {
    let mut stream = seed.stream();
    (0..count)
        .map(|_| char::from(CODE_LETTERS[stream.below(CODE_LETTERS.len())]))
        .collect()
}

/// Avoids a problem that the student already has, where the list allows.
fn pick(slot: &Slot, earlier: &[String], seed: &Seed) -> String {
    let mut choices: Vec<String> = slot.problem_ids().collect();
    if choices.len() > 1 {
        choices.sort();
        let seed = choices
            .iter()
            .fold(seed.child("pick"), |seed, id| seed.child(id));
        seed.stream().shuffle(&mut choices);
    }
    let is_new = |id: &String| !earlier.contains(id);
    let position = choices.iter().position(is_new).unwrap_or(0);
    choices.swap_remove(position)
}

fn instructions(settings: &Settings) -> Vec<Message> {
    let rules = &settings.rules;
    let on_decimals = match (rules.decimal_mark, rules.printed_mark()) {
        (DecimalMark::Comma, DecimalMark::Point) => Some(message!("sheet-comma-not-printed")),
        (DecimalMark::Comma, DecimalMark::Comma) => Some(message!("sheet-comma")),
        (DecimalMark::Point, _) if !rules.language().is_english() => Some(message!("sheet-point")),
        (DecimalMark::Point, _) => None,
    };
    let whose = match settings.sharing {
        Sharing::Nobody => message!("sheet-own-numbers"),
        Sharing::Groups(_) => message!("sheet-group-numbers"),
        Sharing::Versions(_) => message!("sheet-exam-boxes"),
    };
    let how = message!("sentences", first = whose, next = message!("sheet-how"));
    vec![match on_decimals {
        Some(next) => message!("sentences", first = how, next = next),
        None => how,
    }]
}

impl Homework {
    pub fn parts(&self) -> impl Iterator<Item = (PartLabel, &PartKey)> {
        self.problems
            .iter()
            .enumerate()
            .flat_map(|(problem, assigned)| {
                let keys = assigned.variant.key.parts.iter().enumerate();
                keys.map(move |(part, key)| (PartLabel { problem, part }, key))
            })
    }

    /// What it is out of, without the parts that were voided. `is_bonus` is given a position.
    pub fn max(&self, decisions: &Decisions, is_bonus: impl Fn(usize) -> bool) -> Points {
        let parts = self.parts();
        let counted =
            parts.filter(|(label, _)| !decisions.is_void(*label) && !is_bonus(label.problem));
        counted.map(|(_, key)| key.points()).sum()
    }

    pub fn has(&self, label: PartLabel) -> bool {
        self.parts().any(|(on_sheet, _)| on_sheet == label)
    }

    /// The marks of each problem's parts. `typed` gives what was written under a label, or "".
    pub fn mark<'a>(&self, typed: impl Fn(PartLabel) -> &'a str) -> Vec<Vec<Mark>> {
        let marks = self.problems.iter().enumerate().map(|(problem, assigned)| {
            let key = &assigned.variant.key;
            let labels = (0..key.parts.len()).map(|part| PartLabel { problem, part });
            let answers: Vec<&str> = labels.map(&typed).collect();
            mark(key, &answers)
        });
        marks.collect()
    }
}
