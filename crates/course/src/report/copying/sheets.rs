//! The keys of many sheets, cut down to the numbers that each would take.

use std::collections::{BTreeMap, BTreeSet};

use probset_base::PartLabel;
use probset_mark::PartKey;
use rayon::prelude::*;

use super::WrongAnswer;

/// The lowest and highest number that a key takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub low: f64,
    pub high: f64,
}

/// For a part without a number as its key. It takes no answer, and sorts last.
const NO_KEY: Span = Span {
    low: f64::INFINITY,
    high: f64::INFINITY,
};

impl Span {
    /// `None` unless the key is a number, or starts with one.
    pub fn of(key: &PartKey) -> Option<Self> {
        let range = key.first_range().filter(|range| range.centre.is_finite())?;
        Some(Self {
            low: range.low(),
            high: range.high(),
        })
    }
}

/// One problem of a sheet that belongs to nobody.
#[derive(Debug, Clone, Copy)]
pub struct Spare {
    /// Its number in the pool, after the class's own.
    pub sheet: usize,
    /// The position on the sheet.
    pub problem: usize,
}

/// The keys of many sheets.
#[derive(Clone, Default)]
pub(super) struct Sheets {
    /// For each part, every sheet's key.
    pub keys: BTreeMap<PartLabel, Vec<Span>>,
    pub count: usize,
}

impl Sheets {
    pub fn push(&mut self, keys: Vec<(PartLabel, Span)>) {
        for (label, span) in keys {
            let column = self.keys.entry(label).or_default();
            column.resize(self.count, NO_KEY);
            column.push(span);
        }
        self.count += 1;
    }

    /// Adds spare sheets, which have only these problems, until there are `size` in all.
    pub fn top_up(
        &mut self,
        size: usize,
        problems: &BTreeSet<usize>,
        spare_keys: &(impl Fn(Spare) -> Vec<PartKey> + Sync),
    ) {
        let draw = |sheet: usize| {
            let mut spans = Vec::new();
            for &problem in problems {
                for (part, key) in spare_keys(Spare { sheet, problem }).iter().enumerate() {
                    spans.extend(Span::of(key).map(|span| (PartLabel { problem, part }, span)));
                }
            }
            spans
        };
        let drawn: Vec<_> = (self.count..size).into_par_iter().map(draw).collect();
        for spans in drawn {
            self.push(spans);
        }
    }

    pub fn get(&self, index: usize) -> Sheet<'_> {
        Sheet {
            sheets: self,
            index,
        }
    }
}

/// One of [`Sheets`].
#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    sheets: &'a Sheets,
    index: usize,
}

impl Sheet<'_> {
    /// Whether the answer would be right on this sheet.
    pub fn takes(self, answer: &WrongAnswer) -> bool {
        let column = self.sheets.keys.get(&answer.label);
        column
            .and_then(|column| column.get(self.index))
            .is_some_and(|key| (key.low..=key.high).contains(&answer.value))
    }
}
