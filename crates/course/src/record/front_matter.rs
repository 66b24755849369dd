//! Everything in a record but the students' homework. It is read whole, so that the rows that are
//! checked are the very rows that are used.

use std::sync::Arc;

use probset_base::{Error, Result, Source};
use probset_problem::Problem;
use rayon::prelude::*;

use super::{Edition, Enrolment};
use crate::ProblemSet;
use crate::batches::map_in_parallel;
use crate::database::Database;
use crate::stored::{checksum, decode};

/// The rows, not yet decoded.
pub struct FrontMatter {
    settings: Vec<u8>,
    problems: Vec<StoredFile>,
    images: Vec<StoredFile>,
    /// Each holder's id, and their enrolment.
    students: Vec<(String, Vec<u8>)>,
}

/// A problem's source, or one of its images or tables.
struct StoredFile {
    problem: String,
    role: String,
    name: String,
    bytes: Vec<u8>,
}

impl FrontMatter {
    pub fn read(database: &Database) -> Result<Self> {
        let files = |sql| -> Result<Vec<StoredFile>> {
            let rows = database.rows(sql, [])?.into_iter();
            Ok(rows
                .map(|(problem, role, name, bytes)| StoredFile {
                    problem,
                    role,
                    name,
                    bytes,
                })
                .collect())
        };
        Ok(Self {
            settings: database.one("SELECT settings FROM assignment", [])?,
            problems: files(
                "SELECT id, role, file, CAST(source AS BLOB) FROM problems ORDER BY 1, 2",
            )?,
            images: files("SELECT problem, role, name, bytes FROM images ORDER BY 1, 2, 3")?,
            students: database.rows(
                "SELECT id, enrolment FROM students ORDER BY position, id",
                [],
            )?,
        })
    }

    pub fn checksum(&self) -> u32 {
        let files = self.problems.iter().chain(&self.images).flat_map(|file| {
            [
                file.problem.as_bytes(),
                file.role.as_bytes(),
                file.name.as_bytes(),
                &file.bytes,
            ]
        });
        let students = self
            .students
            .iter()
            .flat_map(|(holder, enrolment)| [holder.as_bytes(), enrolment]);
        checksum(
            [&self.settings[..]]
                .into_iter()
                .chain(files)
                .chain(students),
        )
    }

    pub fn problem_set(&self) -> Result<ProblemSet> {
        let mut handouts: Vec<&StoredFile> = self.problems.iter().collect();
        handouts.retain(|file| file.is(Edition::Handout));
        let problems = map_in_parallel(&handouts, |handout| {
            let issued = self.compile(handout)?;
            let mut files = self.problems.iter();
            match files.find(|file| file.problem == handout.problem && file.is(Edition::Key)) {
                Some(corrected) => self.compile(corrected)?.under_handout_of(&issued),
                None => Ok(issued),
            }
        })?;
        Ok(ProblemSet::of(decode(&self.settings)?, problems))
    }

    fn compile(&self, file: &StoredFile) -> Result<Problem> {
        let read_image = |name: &str| {
            let image = self.images.iter().find(|image| {
                image.problem == file.problem && image.role == file.role && image.name == name
            });
            let image = image.ok_or_else(|| Error::new("the record lacks it"))?;
            Ok(Arc::from(&image.bytes[..]))
        };
        let source = Source::new(&*file.name, String::from_utf8_lossy(&file.bytes));
        Problem::compile(&file.problem, source, &read_image)
    }

    pub fn class(&self) -> Result<Vec<Enrolment>> {
        let enrolment = |(holder, bytes): &(String, Vec<u8>)| {
            Ok(Enrolment {
                holder: holder.clone(),
                ..decode(bytes)?
            })
        };
        self.students.par_iter().map(enrolment).collect()
    }
}

impl StoredFile {
    fn is(&self, edition: Edition) -> bool {
        self.role == edition.role()
    }
}
