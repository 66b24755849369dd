//! `hw1.site`: the web site's own database of links and saved answers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::Enrolment;
use super::stored::{FORMAT_VERSION, LANGUAGE_VERSION, check_versions};
use crate::base::{AtPath, PartLabel, Result, StudentId, keep_private};

/// Answers and releases belong to a sheet, so that a reissued homework starts clean.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS site (one INTEGER PRIMARY KEY CHECK (one = 1), format INTEGER NOT NULL, secret TEXT NOT NULL, address TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS links (student TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS releases (student TEXT, sheet TEXT, PRIMARY KEY (student, sheet)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS answers (
        student TEXT, sheet TEXT, part TEXT, typed TEXT NOT NULL, saved_at INTEGER NOT NULL,
        checks INTEGER NOT NULL, checked TEXT, checked_after TEXT, was_right INTEGER,
        PRIMARY KEY (student, sheet, part)
    ) WITHOUT ROWID;
";

pub struct SiteStore {
    db: Connection,
    path: PathBuf,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SavedAnswer {
    pub typed: String,
    pub saved_at: Timestamp,
    pub checks: u32,
    pub last_check: Option<Check>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Check {
    pub typed: String,
    /// The problem's earlier answers at the time, on which a verdict may depend.
    pub after: String,
    pub right: bool,
}

pub type SavedAnswers = BTreeMap<PartLabel, SavedAnswer>;

/// 128 random bits.
fn token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl SiteStore {
    /// Makes the file if it is missing.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.exists() {
            // SQLite gives its log the same permissions.
            keep_private(&std::fs::File::options().create(true).append(true).open(path).at_path(path)?)
                .at_path(path)?;
        }
        let db = Connection::open(path).at_path(path)?;
        db.busy_timeout(Duration::from_secs(30)).at_path(path)?;
        db.execute_batch(&format!("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {SCHEMA}"))
            .at_path(path)?;
        let store = Self { db, path: path.to_owned() };
        match store.one::<u32>("SELECT format FROM site", [])? {
            Some(format) => {
                check_versions(format, LANGUAGE_VERSION).map_err(|error| error.context(path.display()))?
            }
            None => store.execute(
                "INSERT OR IGNORE INTO site VALUES (1, ?, ?, '')",
                params![FORMAT_VERSION, token()],
            )?,
        }
        Ok(store)
    }

    fn execute(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.db
            .prepare_cached(sql)
            .and_then(|mut statement| statement.execute(values))
            .at_path(&self.path)
            .map(drop)
    }

    fn one<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
    ) -> Result<Option<T>> {
        let mut statement = self.db.prepare_cached(sql).at_path(&self.path)?;
        statement.query_row(values, |row| row.get(0)).optional().at_path(&self.path)
    }

    /// Makes all of the changes or none. They are on the disk when it returns.
    pub fn transaction<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.db, rusqlite::TransactionBehavior::Immediate);
        let transaction = transaction.at_path(&self.path)?;
        let result = change()?;
        transaction.commit().at_path(&self.path).map(|()| result)
    }

    /// What opens the instructor's page.
    pub fn secret(&self) -> Result<String> {
        self.one("SELECT secret FROM site", []).map(Option::unwrap_or_default)
    }

    pub fn replace_secret(&self) -> Result<()> {
        self.execute("UPDATE site SET secret = ?", [token()])
    }

    /// Where students reach the site, such as `https://stats.example.edu`.
    pub fn address(&self) -> Result<String> {
        self.one("SELECT address FROM site", []).map(Option::unwrap_or_default)
    }

    pub fn set_address(&self, address: &str) -> Result<()> {
        self.execute("UPDATE site SET address = ?", [address.trim_end_matches('/')])
    }

    /// The student's token, which is made if they have none.
    pub fn token_of(&self, student: &StudentId) -> Result<String> {
        self.execute("INSERT OR IGNORE INTO links VALUES (?, ?)", [student.as_str(), &token()])?;
        self.one("SELECT token FROM links WHERE student = ?", [student.as_str()])
            .map(Option::unwrap_or_default)
    }

    pub fn revoke(&self, student: &StudentId) -> Result<()> {
        self.execute("DELETE FROM links WHERE student = ?", [student.as_str()])
    }

    pub fn holder_of(&self, token: &str) -> Result<Option<StudentId>> {
        Ok(self.one::<String>("SELECT student FROM links WHERE token = ?", [token])?.map(StudentId::new))
    }

    pub fn release(&self, sheet: &Enrolment) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO releases VALUES (?, ?)", whose(sheet))
    }

    pub fn is_released(&self, sheet: &Enrolment) -> Result<bool> {
        Ok(self
            .one::<bool>("SELECT 1 FROM releases WHERE student = ? AND sheet = ?", whose(sheet))?
            .is_some())
    }

    pub fn answers(&self, sheet: &Enrolment) -> Result<SavedAnswers> {
        let sql = "SELECT part, typed, saved_at, checks, checked, checked_after, was_right FROM answers WHERE student = ? AND sheet = ?";
        let mut statement = self.db.prepare_cached(sql).at_path(&self.path)?;
        let rows: rusqlite::Result<Vec<_>> =
            statement.query_map(whose(sheet), saved_answer).and_then(Iterator::collect);
        rows.at_path(&self.path)?
            .into_iter()
            .map(|(label, answer)| Ok((label.parse().at_path(&self.path)?, answer)))
            .collect()
    }

    pub fn put_answer(&self, sheet: &Enrolment, label: PartLabel, answer: &SavedAnswer) -> Result<()> {
        let ([student, code], check) = (whose(sheet), answer.last_check.as_ref());
        let (checked, after, right) =
            (check.map(|own| &own.typed), check.map(|own| &own.after), check.map(|own| own.right));
        self.execute(
            "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                student,
                code,
                label.to_string(),
                answer.typed,
                answer.saved_at.as_second(),
                answer.checks,
                checked,
                after,
                right
            ],
        )
    }

    /// Whether the student saved answers to a sheet that has since been reissued.
    pub fn has_answers_to_another(&self, sheet: &Enrolment) -> Result<bool> {
        let sql = "SELECT 1 FROM answers WHERE student = ? AND sheet != ? AND typed != ''";
        Ok(self.one::<bool>(sql, whose(sheet))?.is_some())
    }
}

fn whose(sheet: &Enrolment) -> [&str; 2] {
    [sheet.student.id.as_str(), &sheet.code]
}

fn saved_answer(row: &Row) -> rusqlite::Result<(String, SavedAnswer)> {
    let last_check = match row.get(4)? {
        Some(typed) => Some(Check { typed, after: row.get(5)?, right: row.get(6)? }),
        None => None,
    };
    let saved_at = Timestamp::from_second(row.get(2)?).unwrap_or_default();
    Ok((row.get(0)?, SavedAnswer { typed: row.get(1)?, saved_at, checks: row.get(3)?, last_check }))
}
