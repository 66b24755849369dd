//! Marks a whole class, and sums up how it did. It writes nothing.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;

use probset_base::{PartLabel, Points, Result, StudentId};
use probset_doc::Text;
use probset_mark::PartKey;

use super::enrol::not_an_id;
use crate::grades::{Grader, Grading};
use crate::report::{ClassPage, Copying, Fingerprint, Observation, Resemblance, Spare, Statistics};
use crate::work::{Attention, Remedy};
use crate::{Enrolment, Homework, Issued, Observer, ProblemSet, counted, some_of};

/// How the whole class did.
#[derive(Default)]
pub struct Summary {
    pub statistics: Statistics,
    /// It ends with one row for each written part that has answers to be scored.
    pub attention: Vec<Attention>,
    pub resemblances: Vec<Resemblance>,
    /// Those whose work was marked, and who can still hand in more.
    pub still_working: Vec<StudentId>,
    /// The folders and zips that the work came from.
    pub sources: Vec<String>,
    /// It changes whenever the results would.
    pub checksum: u32,
}

/// One student's marks.
pub struct Assessed<'a> {
    pub enrolment: &'a Enrolment,
    pub homework: &'a Homework,
    pub grading: &'a Grading,
    /// For each part, the words for the listed mistake that it was.
    pub says: &'a [Option<Text>],
}

/// Whether to look for copied answers, which takes a moment even in a small class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Copies {
    Search,
    Skip,
}

/// What the summary takes from one student.
struct Contribution {
    doubts: Vec<Attention>,
    /// The written parts that await a score, and what each is worth.
    unscored: Vec<(PartLabel, Points)>,
    fingerprint: Fingerprint,
    grading: Grading,
    observation: Observation,
    is_still_working: bool,
    checksum: u32,
}

/// `work` runs on each student in parallel, and `take` on what it gives, in their order.
pub fn assess<T: Send>(
    issued: &Issued,
    grader: &Grader,
    copies: Copies,
    observer: &dyn Observer,
    work: impl Fn(&Assessed) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<Summary> {
    let set = &issued.set;
    let mut copying = Copying::default();
    let mut unscored: BTreeMap<_, Vec<&StudentId>> = BTreeMap::new();
    let mut checksum = crc32fast::Hasher::new();
    let mut summary = Summary {
        attention: grader.attention.clone(),
        sources: grader.sources.iter().cloned().collect(),
        ..Summary::default()
    };
    observer.begin("Grading", issued.students.len());
    // The search takes each sheet to be drawn on its own, so it looks at a group only once, and
    // never at an exam's versions.
    let mut groups_seen = HashSet::new();
    grader.each_homework(
        issued,
        |enrolment, homework| {
            let grading = grader.grade(&enrolment.student.id, &homework)?;
            let observation = Observation::new(set, &homework, &grading)?;
            let worked = work(&Assessed {
                enrolment,
                homework: &homework,
                grading: &grading,
                says: &observation.says,
            })?;
            observer.advance();
            Ok((
                worked,
                Contribution::new(grader, enrolment, &homework, grading, observation),
            ))
        },
        |enrolment, (worked, contribution)| {
            let id = &enrolment.student.id;
            summary.attention.extend(contribution.doubts);
            for part in contribution.unscored {
                unscored.entry(part).or_default().push(id);
            }
            summary
                .statistics
                .add(set, id, &contribution.grading, &contribution.observation)?;
            if contribution.is_still_working {
                summary.still_working.push(id.clone());
            }
            let group = enrolment.group.as_ref();
            if issued.versions.is_empty()
                && group.is_none_or(|group| groups_seen.insert(&group.name))
            {
                copying.add(id.clone(), contribution.fingerprint);
            }
            (id, contribution.checksum).hash(&mut checksum);
            take(worked)
        },
    )?;
    for ((label, worth), students) in unscored {
        summary
            .attention
            .push(to_be_scored(label, worth, &students));
    }
    (&summary.attention, &summary.still_working).hash(&mut checksum);
    summary.checksum = checksum.finalize();
    if copies == Copies::Search {
        summary.resemblances = copying.resemblances(|spare| spare_keys(set, spare));
    }
    Ok(summary)
}

impl Contribution {
    fn new(
        grader: &Grader,
        enrolment: &Enrolment,
        homework: &Homework,
        grading: Grading,
        observation: Observation,
    ) -> Self {
        let student = &enrolment.student.id;
        let mut checksum = crc32fast::Hasher::new();
        grading
            .marked()
            .map(|marked| marked.score())
            .hash(&mut checksum);
        grading.status().to_string().hash(&mut checksum);
        for part in grading.parts() {
            (
                &part.typed,
                part.verdict(),
                &part.note,
                &part.items,
                part.is_late,
            )
                .hash(&mut checksum);
        }
        // A total that a person gave leaves nothing about the parts to settle.
        let open_parts = if grader.decisions.has_total(student) {
            &[]
        } else {
            grading.parts()
        };
        let unscored = open_parts.iter().filter(|part| part.awaits_score());
        Self {
            unscored: unscored.map(|part| (part.label, part.max())).collect(),
            doubts: open_parts
                .iter()
                .filter_map(|part| grader.doubt(student, part))
                .collect(),
            fingerprint: Fingerprint::new(homework.parts(), &grading),
            is_still_working: grading.marked().is_some() && grader.can_still_hand_in(student),
            checksum: checksum.finalize(),
            grading,
            observation,
        }
    }
}

/// Draws a problem for nobody, to tell how often answers match by chance.
pub(crate) fn spare_keys(set: &ProblemSet, spare: Spare) -> Vec<PartKey> {
    let nobody = not_an_id("spare", &spare.sheet.to_string());
    let variant = set.draw_problem(&nobody, spare.problem);
    variant.map_or(Vec::new(), |variant| variant.key.parts)
}

/// One row for a whole part, so that a class's written answers do not bury what has gone wrong.
fn to_be_scored(label: PartLabel, worth: Points, students: &[&StudentId]) -> Attention {
    let verb = if students.len() == 1 {
        "awaits"
    } else {
        "await"
    };
    let reason = format!(
        "{} {verb} a score out of {worth} ({}); `probset serve course.yaml` has a page for marking",
        counted(students.len(), "written answer"),
        some_of(students)
    );
    let part = &label.to_string();
    let row = Attention::new(
        "",
        students.first().copied(),
        reason,
        Remedy::Score { part },
    );
    Attention {
        student: row.student.filter(|_| students.len() == 1),
        part: Some(label),
        ..row
    }
}

impl Summary {
    /// The class report.
    pub fn page<'a>(&'a self, issued: &'a Issued) -> ClassPage<'a> {
        ClassPage {
            set: &issued.set,
            names: issued
                .everyone()
                .map(|enrolment| (&enrolment.student.id, enrolment.student.name.as_str()))
                .collect(),
            statistics: &self.statistics,
            attention: &self.attention,
            resemblances: &self.resemblances,
        }
    }
}
