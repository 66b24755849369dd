//! A scratch course, driven through the command line.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// Worth 4 points. The answers are 6 and 1.5 for everyone.
pub const FIXED: &str = "
title: Fixed
draw: {n: 3}
statement: Take <<n>>.
parts:
  - {ask: Double it., answer: 2 * n, mistakes: [{answer: n^2, says: That is the square.}]}
  - {ask: Halve it., answer: n / 2, points: 3}
";

pub struct Course(TempDir);

impl Course {
    /// `hw.yaml` with one problem and any further `settings`, for Ada, Bo and Cy.
    pub fn new(problem: &str, settings: &str) -> Self {
        let course = Self(TempDir::new().unwrap());
        course.write("problem-bank/own.yaml", problem);
        course.write("hw.yaml", format!("title: HW 3\nroster: roster.csv\nproblems: [own]\n{settings}\n"));
        course.write(
            "roster.csv",
            "id,name,email\n007,Ada Okafor,ada@x.edu\n012,Bo_Lind,bo@x.edu\n013,Cy Ng,\n",
        );
        course
    }

    /// Ada has 4 of 4, Bo has 3, and Cy sent nothing.
    pub fn graded() -> Self {
        let course = Self::new(FIXED, "");
        course.run("generate hw.yaml --format md");
        course.write("submissions/hw/007.txt", "1a: 6\n1b: 1.5");
        course.write("submissions/hw/012.txt", "1a: 9\n1b: 1.5");
        course.run("grade hw.yaml");
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap().replace('\u{feff}', "")
    }

    pub fn unzip(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let mut zip = zip::ZipArchive::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        let entry = |at| {
            let (mut entry, mut bytes) = (zip.by_index(at).ok()?, Vec::new());
            entry.read_to_end(&mut bytes).unwrap();
            Some((entry.name().unwrap().into_owned(), bytes))
        };
        (0..).map_while(entry).collect()
    }

    /// Gives what it printed to standard error.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        self.exits(0, arguments)
    }

    #[track_caller]
    pub fn exits(&self, status: i32, arguments: &str) -> String {
        let mut command = cargo_bin_cmd!("probset");
        let done = command.args(arguments.split(' ')).current_dir(self.0.path()).assert().code(status);
        String::from_utf8_lossy(&done.get_output().stderr).into_owned()
    }
}
