//! The quick search for the one classmate whose keys fit a student's wrong answers best.

use std::collections::BTreeMap;

use probset_base::PartLabel;
use rayon::prelude::*;

use super::{POOL, Sheets, Span, WrongAnswer, by_problem};

/// The matches looked at for one student, rarest first, which keeps the search linear in the class.
const MOST_MATCHES: usize = 3000;
/// So few matches say little about how rare a value is.
const HANDFUL: usize = 3;
/// The share of sheets that a value to three figures can hope to match.
const RARE: f64 = 1.0 / 300.0;

/// The class's sheets, indexed by their keys.
pub(super) struct Screen<'a> {
    sheets: &'a Sheets,
    /// For each part, the sheets in order of their keys.
    by_key: BTreeMap<PartLabel, Vec<u32>>,
}

/// A wrong answer that is right on another sheet.
struct Match {
    sheet: u32,
    problem: usize,
    /// The share of all sheets on which it is right.
    share: f64,
}

impl<'a> Screen<'a> {
    pub fn new(sheets: &'a Sheets) -> Self {
        let columns = sheets.keys.par_iter();
        let by_key = columns
            .map(|(label, keys)| (*label, in_order(keys)))
            .collect();
        Self { sheets, by_key }
    }

    /// The classmate whose keys fit best, and a hopeful estimate of the chance of that fit.
    pub fn likeliest_source(&self, student: usize, wrong: &[WrongAnswer]) -> Option<(usize, f64)> {
        let mut matches = self.rarest_matches(student, wrong);
        matches.sort_unstable_by_key(|found| (found.sheet, found.problem));
        let wrong_problems = by_problem(wrong).count();
        matches
            .chunk_by(|a, b| a.sheet == b.sheet)
            .map(|of_sheet| {
                let classmate = of_sheet[0].sheet as usize;
                (classmate, hopeful_chance(of_sheet, wrong_problems))
            })
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// The same estimate for one classmate.
    pub fn chance_of_fit(&self, student: usize, wrong: &[WrongAnswer], classmate: usize) -> f64 {
        let mut matches = self.rarest_matches(student, wrong);
        matches.retain(|found| found.sheet as usize == classmate);
        matches.sort_unstable_by_key(|found| found.problem);
        hopeful_chance(&matches, by_problem(wrong).count())
    }

    fn rarest_matches(&self, student: usize, wrong: &[WrongAnswer]) -> Vec<Match> {
        let mut takers: Vec<(usize, &[u32])> = wrong
            .iter()
            .map(|answer| (answer.label.problem, self.sheets_taking(answer)))
            .collect();
        takers.sort_by_key(|(_, sheets)| sheets.len());

        let mut matches = Vec::new();
        let mut budget = MOST_MATCHES;
        for (problem, sheets) in takers {
            if sheets.len() > budget {
                break;
            }
            budget -= sheets.len();
            let share = if sheets.len() <= HANDFUL {
                RARE
            } else {
                (sheets.len() - 1) as f64 / self.sheets.count as f64
            };
            for &sheet in sheets {
                if sheet as usize != student {
                    matches.push(Match {
                        sheet,
                        problem,
                        share,
                    });
                }
            }
        }
        matches
    }

    /// The sheets on which an answer would be right.
    fn sheets_taking(&self, answer: &WrongAnswer) -> &[u32] {
        let keys = &self.sheets.keys[&answer.label];
        let order = &self.by_key[&answer.label];
        let end = order.partition_point(|&sheet| keys[sheet as usize].low <= answer.value);
        let start = order[..end].partition_point(|&sheet| keys[sheet as usize].high < answer.value);
        &order[start..end]
    }
}

/// The positions of the keys, from the lowest key to the highest.
fn in_order(keys: &[Span]) -> Vec<u32> {
    let mut order: Vec<u32> = (0..keys.len() as u32).collect();
    order.sort_unstable_by(|&a, &b| keys[a as usize].low.total_cmp(&keys[b as usize].low));
    order
}

/// The chance of these matches with one sheet, if the parts of a problem were independent too.
fn hopeful_chance(matches: &[Match], wrong_problems: usize) -> f64 {
    let mut chance = 1.0;
    let problems = matches.chunk_by(|a, b| a.problem == b.problem);
    for (matched_before, of_problem) in problems.enumerate() {
        // Any of the other problems with wrong answers might have matched instead.
        let ways = (wrong_problems - matched_before) as f64 / (matched_before + 1) as f64;
        let share: f64 = of_problem.iter().map(|found| found.share).product();
        chance *= ways * share.max(1.0 / POOL as f64);
    }
    chance
}
