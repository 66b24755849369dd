//! An SQLite file whose errors name it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use probset_base::{Error, Result};
use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{
    Connection, ErrorCode, OpenFlags, Params, Row, Transaction, TransactionBehavior, ffi,
};

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(60);

/// A connection to a record or the ledger.
pub struct Database {
    connection: Connection,
    pub path: PathBuf,
}

/// A row that can be read as a tuple.
pub trait Tuple: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Tuple for T {}

impl Database {
    pub fn open(path: &Path, flags: OpenFlags) -> Result<Self> {
        let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX);
        let database = Self {
            connection: connection.map_err(|error| explain(path, error))?,
            path: path.to_owned(),
        };
        database.named(database.connection.busy_timeout(PATIENCE))?;
        // Otherwise SQLite compiles some queries again for each value that they are given.
        let plan_once = DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG;
        database.named(database.connection.set_db_config(plan_once, true))?;
        Ok(database)
    }

    /// Makes all of the changes or none of them.
    pub fn transaction<T>(
        &self,
        behaviour: TransactionBehavior,
        change: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let transaction = self.named(Transaction::new_unchecked(&self.connection, behaviour))?;
        let result = change()?;
        self.named(transaction.commit())?;
        Ok(result)
    }

    /// Inside a transaction, undoes this one change if it fails. The outer error means that the
    /// whole transaction is lost.
    pub fn undoable<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<Result<T>> {
        self.execute("SAVEPOINT one_change", [])?;
        let outcome = change();
        if outcome.is_err() {
            self.execute("ROLLBACK TO one_change", [])?;
        }
        self.execute("RELEASE one_change", [])?;
        Ok(outcome)
    }

    /// Runs `work` without waiting for any other program's lock.
    pub fn impatiently<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        self.named(self.connection.busy_timeout(Duration::ZERO))?;
        let outcome = work();
        self.named(self.connection.busy_timeout(PATIENCE))?;
        Ok(outcome)
    }

    pub fn execute_all(&self, sql: &str) -> Result<()> {
        self.named(self.connection.execute_batch(sql))
    }

    pub fn execute(&self, sql: &str, values: impl Params) -> Result<()> {
        let mut statement = self.named(self.connection.prepare_cached(sql))?;
        self.named(statement.execute(values))?;
        Ok(())
    }

    /// Gives the number of the new row.
    pub fn insert(&self, sql: &str, values: impl Params) -> Result<i64> {
        self.execute(sql, values)?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Gives `take` one row at a time, so that they need not all be in memory.
    pub fn each_row<T: Tuple>(
        &self,
        sql: &str,
        values: impl Params,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let mut query = self.named(self.connection.prepare_cached(sql))?;
        for row in self.named(query.query_map(values, |row| row.try_into()))? {
            take(self.named(row)?)?;
        }
        Ok(())
    }

    pub fn rows<T: Tuple>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each_row(sql, values, |row| {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    pub fn optional<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.rows::<(T,)>(sql, values)?.pop().map(|(value,)| value))
    }

    pub fn one<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.optional(sql, values)?
            .ok_or_else(|| self.error(Error::new("an entry is missing")))
    }

    /// Puts the file's name in front of an error.
    pub fn error(&self, error: Error) -> Error {
        error.context(self.path.display())
    }

    fn named<T>(&self, outcome: rusqlite::Result<T>) -> Result<T> {
        outcome.map_err(|error| explain(&self.path, error))
    }
}

fn explain(path: &Path, cause: rusqlite::Error) -> Error {
    const UNSUPPORTED_BY_THE_DRIVE: [i32; 4] = [
        ffi::SQLITE_IOERR_LOCK,
        ffi::SQLITE_IOERR_SHMOPEN,
        ffi::SQLITE_IOERR_SHMMAP,
        ffi::SQLITE_IOERR_SHMLOCK,
    ];
    let error = Error::new(format!("{}: {cause}", path.display()));
    let Some(failure) = cause.sqlite_error() else {
        return error;
    };
    match failure.code {
        ErrorCode::DatabaseBusy => error.help(
            "another program has it open, perhaps on another computer; close that and try again",
        ),
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => {
            error.help("restore it from a backup")
        }
        _ if UNSUPPORTED_BY_THE_DRIVE.contains(&failure.extended_code.get()) => error.help(
            "this drive cannot lock files as a database needs; work on a copy of the course \
             on this computer's own disk",
        ),
        _ => error,
    }
}
