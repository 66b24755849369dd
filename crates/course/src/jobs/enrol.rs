//! Brings a record's class into line with the roster, drawing sheets for those who are new.

use std::collections::{BTreeSet, HashMap, HashSet};

use probset_base::text::fold_case;
use probset_base::{PartLabel, Result, Student, StudentId};

use crate::batches::in_batches;
use crate::groups::GroupColumn;
use crate::{
    Assignment, Enrolment, Group, Holding, Homework, Observer, Packed, ProblemSet, Record, Sharing,
};

/// How the class changed.
#[derive(Debug, Default)]
pub struct Enrolled {
    /// On the roster.
    pub students: usize,
    pub new: usize,
    pub dropped: usize,
}

/// A student who has no sheet yet.
struct Newcomer {
    position: usize,
    holder: StudentId,
    student: Student,
    group: Option<Group>,
}

/// Today's class.
pub struct ClassList {
    pub students: Vec<Student>,
    groups: Option<GroupColumn>,
}

impl ClassList {
    /// `sharing` is that of the sheets, which an edit of the assignment does not change.
    pub fn new(
        students: Vec<Student>,
        assignment: &Assignment,
        sharing: &Sharing,
        observer: &dyn Observer,
    ) -> Result<Self> {
        assignment.check_sections(&students)?;
        let Sharing::Groups(heading) = sharing else {
            return Ok(Self {
                students,
                groups: None,
            });
        };
        let groups = GroupColumn::read(assignment, heading)?;
        if let Some(doubt) = groups.doubt_about_sections(&students) {
            observer.warn(&doubt);
        }
        Ok(Self {
            students,
            groups: Some(groups),
        })
    }
}

/// `known` is everyone in the record, under their present id, and `versions` are those of a paper
/// exam. Call it inside a change of the record.
pub fn enrol(
    record: &Record,
    set: &ProblemSet,
    known: &[&Enrolment],
    versions: &[Enrolment],
    class: ClassList,
    observer: &dyn Observer,
) -> Result<Enrolled> {
    let roster = class.students;
    let mut enrolled = Enrolled {
        students: roster.len(),
        ..Enrolled::default()
    };
    let holders: HashSet<&str> = known
        .iter()
        .map(|enrolment| enrolment.holder.as_str())
        .collect();
    let mut unlisted: HashMap<&StudentId, &Enrolment> = known
        .iter()
        .map(|&enrolment| (&enrolment.student.id, enrolment))
        .collect();
    let mut groups = known_groups(known);
    let mut newcomers = Vec::new();
    for (position, student) in roster.into_iter().enumerate() {
        match unlisted.remove(&student.id) {
            Some(enrolment) => record.put_enrolment(
                position,
                &Enrolment {
                    dropped: false,
                    ..enrolment.clone()
                },
            )?,
            None => {
                let holder = free_holder(&student.id, &holders);
                let name = class
                    .groups
                    .as_ref()
                    .and_then(|column| column.name_for(&student.id));
                let group = name.map(|name| {
                    let found = groups.entry(fold_case(name)).or_insert_with(|| Group {
                        name: name.to_owned(),
                        founder: holder.to_string(),
                    });
                    found.clone()
                });
                newcomers.push(Newcomer {
                    position,
                    holder,
                    student,
                    group,
                });
            }
        }
    }
    for leaver in unlisted.into_values() {
        enrolled.dropped += usize::from(!leaver.dropped);
        record.put_enrolment(
            enrolled.students,
            &Enrolment {
                dropped: true,
                ..leaver.clone()
            },
        )?;
    }
    enrolled.new = newcomers.len();
    if versions.is_empty() {
        draw(record, set, known, &newcomers, observer)?;
    } else {
        seat(record, versions, newcomers)?;
    }
    Ok(enrolled)
}

/// Their id, unless it was a classmate's when that classmate's sheet was drawn.
fn free_holder(id: &StudentId, taken: &HashSet<&str>) -> StudentId {
    let mut holder = id.to_string();
    while taken.contains(holder.as_str()) {
        // No roster has a line break in an id.
        holder.push('\n');
    }
    StudentId::new(holder)
}

/// The groups that have sheets, by their names in lower case.
fn known_groups(known: &[&Enrolment]) -> HashMap<String, Group> {
    let groups = known.iter().filter_map(|enrolment| enrolment.group.clone());
    groups
        .map(|group| (fold_case(&group.name), group))
        .collect()
}

fn draw(
    record: &Record,
    set: &ProblemSet,
    known: &[&Enrolment],
    newcomers: &[Newcomer],
    observer: &dyn Observer,
) -> Result<()> {
    let by_holder: HashMap<&str, &Enrolment> = known
        .iter()
        .map(|&enrolment| (enrolment.holder.as_str(), enrolment))
        .collect();
    // Whoever joins a group gets the very sheet that it has, whatever was corrected since.
    let sheet_of_group = |newcomer: &Newcomer| {
        let group = newcomer.group.as_ref();
        let founder = group.and_then(|group| by_holder.get(group.founder.as_str()));
        founder.map(|founder| record.packed(founder)).transpose()
    };
    observer.begin("Drawing", newcomers.len());
    in_batches(
        newcomers,
        sheet_of_group,
        |newcomer, issued| {
            let homework = match (issued, &newcomer.group) {
                (Some(issued), _) => issued.unpack()?,
                (None, Some(group)) => set.draw(&not_an_id("group", &group.name))?,
                (None, None) => set.draw(&newcomer.holder)?,
            };
            let enrolment = Enrolment {
                group: newcomer.group.clone(),
                ..Enrolment::new(&newcomer.holder, newcomer.student.clone(), &homework)
            };
            observer.advance();
            Ok((enrolment, Packed::new(&homework)?))
        },
        |newcomer, (enrolment, packed)| {
            record.put_enrolment(newcomer.position, &enrolment)?;
            record.put_homework(&enrolment, &packed)
        },
    )
}

/// No roster has a line break in an id.
pub(super) fn not_an_id(kind: &str, name: &str) -> StudentId {
    StudentId::new(format!("{kind}\n{name}"))
}

/// Draws a paper exam's sheets into a new record.
pub fn draw_versions(record: &Record, set: &ProblemSet, count: usize) -> Result<Vec<Enrolment>> {
    let mut versions = Vec::new();
    let mut sheets = Vec::new();
    for (position, letter) in ('A'..='Z').take(count).enumerate() {
        let holder = not_an_id("version", &letter.to_string());
        let homework = most_different(set, &holder, &sheets)?;
        let version = Enrolment {
            holding: Holding::Version,
            ..Enrolment::new(&holder, Student::new(letter, ""), &homework)
        };
        record.put_enrolment(position, &version)?;
        record.put_homework(&version, &Packed::new(&homework)?)?;
        versions.push(version);
        sheets.push(homework);
    }
    Ok(versions)
}

/// Of several draws, the one that shares the fewest keys with the `earlier` versions, since a
/// neighbour's paper is in plain view.
fn most_different(set: &ProblemSet, holder: &StudentId, earlier: &[Homework]) -> Result<Homework> {
    const TRIES: usize = 20;
    // Choices are left to chance: avoiding a neighbour's letter would tell something of one's own.
    let keys = |homework: &Homework| -> Vec<(PartLabel, String)> {
        let numeric = homework
            .parts()
            .filter(|(_, key)| key.tolerance().is_some());
        numeric
            .map(|(label, key)| (label, key.shown_key()))
            .collect()
    };
    let taken: HashSet<_> = earlier.iter().flat_map(keys).collect();
    let shared = |homework: &Homework| {
        let keys = keys(homework);
        keys.iter().filter(|key| taken.contains(key)).count()
    };
    let mut best = set.draw(holder)?;
    for attempt in 1..TRIES {
        if shared(&best) == 0 {
            break;
        }
        let other = set.draw(&not_an_id(holder.as_str(), &attempt.to_string()))?;
        if shared(&other) < shared(&best) {
            best = other;
        }
    }
    Ok(best)
}

/// Enters newcomers for a paper exam, which gives them no sheet of their own.
fn seat(record: &Record, versions: &[Enrolment], newcomers: Vec<Newcomer>) -> Result<()> {
    let written = versions
        .iter()
        .flat_map(|version| version.written.iter().copied());
    let written: BTreeSet<PartLabel> = written.collect();
    for newcomer in newcomers {
        let seat = Enrolment {
            holder: newcomer.holder.to_string(),
            student: newcomer.student,
            code: String::new(),
            parts: versions[0].parts.clone(),
            written: written.iter().copied().collect(),
            phrases: Vec::new(),
            dropped: false,
            group: None,
            holding: Holding::Seat,
        };
        record.put_enrolment(newcomer.position, &seat)?;
    }
    Ok(())
}
