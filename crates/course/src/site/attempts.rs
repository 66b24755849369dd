//! What a check costs and what it shows. Before release, only a counted check looks at a key.

use std::sync::Arc;

use probset_base::{PartLabel, Result};
use probset_mark::{Kind, Mark, Question, Reading, Reason, Unreadable, mark, read};
use probset_problem::Advice;

use super::{Admission, Check, SavedAnswer, SavedAnswers};
use crate::Homework;
use crate::ledger::SheetKey;

/// One student at their sheet.
#[derive(Clone)]
pub struct Sitting {
    pub admission: Admission,
    pub homework: Arc<Homework>,
}

/// What may be done with one part.
pub struct Allowance {
    pub checks_left: u32,
    /// A verdict on a choice narrows its options, so a checked choice stands.
    pub is_final: bool,
    /// A choice was right only by following from earlier answers, and those have changed.
    pub is_reopened: bool,
}

/// What is plainly wrong with an answer, whatever the key is. Checking it costs nothing.
pub fn objection(question: &Question, reading: &Result<Reading, Unreadable>) -> Option<Reason> {
    let reading = match reading {
        Ok(reading) => reading,
        Err(why) => return Some(Reason::Unreadable(why.clone())),
    };
    match (&question.kind, reading.numbers()) {
        (Kind::Probability, [p]) if !(0.0..=1.0).contains(&p.value) => {
            Some(Reason::NotAProbability)
        }
        // Arithmetic that should give a whole number may miss it by float error.
        (Kind::Integer, [n]) if (n.value - n.value.round()).abs() > 1e-6 => Some(Reason::NotWhole),
        _ => None,
    }
}

impl Sitting {
    pub fn sheet(&self) -> SheetKey<'_> {
        SheetKey {
            issue: self.admission.issue,
            person: self.admission.keeper,
            code: &self.homework.code,
        }
    }

    pub fn question(&self, label: PartLabel) -> &Question {
        self.homework.problems[label.problem].variant.key.parts[label.part].question()
    }

    pub fn allowance(&self, label: PartLabel, saved: &SavedAnswers) -> Allowance {
        let kind = &self.question(label).kind;
        let is_choice = matches!(kind, Kind::Choice { .. } | Kind::Choices { .. });
        let attempts = self.admission.policy().attempts;
        let allowed = match kind {
            Kind::Manual => 0,
            _ if is_choice => attempts.min(1),
            _ => attempts,
        };
        let used = saved.get(&label).map_or(0, |answer| answer.checks);
        let is_checked_choice = is_choice && used > 0;
        let is_reopened = is_checked_choice && self.has_lost_its_footing(label, saved);
        Allowance {
            checks_left: allowed.saturating_sub(used),
            is_final: is_checked_choice && !is_reopened,
            is_reopened,
        }
    }

    /// It goes by the verdict that the student has seen, and not by what the answer earns now,
    /// which would let them try earlier answers for nothing.
    fn has_lost_its_footing(&self, label: PartLabel, saved: &SavedAnswers) -> bool {
        let Some(check) = &saved[&label].last_check else {
            return false;
        };
        let stands = self.is_same_answer(label, &check.typed, &saved[&label].typed)
            && !self.is_outdated(label, check, saved);
        !stands
            && matches!(
                self.mark_of(label, check).reason,
                Reason::Carried | Reason::OwnAnswers
            )
    }

    /// What a check earns by the key as it is now, which may have been corrected since.
    pub fn mark_of(&self, label: PartLabel, check: &Check) -> Mark {
        let earlier = check.after.split_terminator('\n');
        let typed: Vec<&str> = earlier.chain([check.typed.as_str()]).collect();
        let key = &self.homework.problems[label.problem].variant.key;
        mark(key, &typed).swap_remove(label.part)
    }

    /// The named mistake and the hint for a check that got this mark.
    pub fn advice(&self, label: PartLabel, mark: &Mark) -> Result<Advice> {
        let assigned = &self.homework.problems[label.problem];
        let problem = self.admission.set.problem(&assigned.id)?;
        Ok(problem.advice(&assigned.variant, label.part, mark))
    }

    /// Whether an earlier answer, on which the verdict may depend, has changed since the check.
    pub fn is_outdated(&self, label: PartLabel, check: &Check, saved: &SavedAnswers) -> bool {
        !self.are_same_earlier_answers(label, &check.after, &earlier_answers(saved, label))
    }

    /// Whether two texts mean the same, as `0.5` and `0.50` do.
    pub fn is_same_answer(&self, label: PartLabel, one: &str, other: &str) -> bool {
        if one == other {
            return true;
        }
        let question = self.question(label);
        match (read(question, one), read(question, other)) {
            (Ok(one), Ok(other)) if one.numbers().is_empty() => {
                one.to_string() == other.to_string()
            }
            (Ok(one), Ok(other)) => {
                let others = other.numbers().iter().map(|number| number.value);
                one.numbers().iter().map(|number| number.value).eq(others)
            }
            _ => false,
        }
    }

    fn are_same_earlier_answers(&self, label: PartLabel, one: &str, other: &str) -> bool {
        let pairs = one.split_terminator('\n').zip(other.split_terminator('\n'));
        (0..label.part).zip(pairs).all(|(part, (one, other))| {
            self.is_same_answer(PartLabel { part, ..label }, one, other)
        })
    }

    /// The check of a part as it is saved. `None` if there is nothing worth an attempt.
    pub(super) fn check_of(&self, label: PartLabel, saved: &SavedAnswers) -> Option<Check> {
        let typed = &saved.get(&label)?.typed;
        let question = self.question(label);
        let reading = read(question, typed);
        if reading == Ok(Reading::Blank) || objection(question, &reading).is_some() {
            return None;
        }
        let mut check = Check {
            typed: typed.clone(),
            after: earlier_answers(saved, label),
            right: false,
        };
        let mark = self.mark_of(label, &check);
        check.right = mark.score >= mark.max;
        Some(check)
    }

    /// The answer with this check as its last. A repeat of any earlier check is free. `None` if it
    /// would take an attempt, and none is left.
    pub(super) fn with_check(
        &self,
        label: PartLabel,
        check: Check,
        saved: &SavedAnswers,
    ) -> Option<SavedAnswer> {
        let mut answer = saved.get(&label)?.clone();
        answer.earlier_checks.extend(answer.last_check.take());
        let repeated = answer.earlier_checks.iter().position(|earlier| {
            self.is_same_answer(label, &earlier.typed, &check.typed)
                && self.are_same_earlier_answers(label, &earlier.after, &check.after)
        });
        if let Some(position) = repeated {
            answer.earlier_checks.remove(position);
        } else if self.allowance(label, saved).checks_left > 0 {
            answer.checks += 1;
        } else {
            return None;
        }
        answer.last_check = Some(check);
        Some(answer)
    }
}

/// The answers to the parts before this one in its problem, a line each.
pub(super) fn earlier_answers(saved: &SavedAnswers, label: PartLabel) -> String {
    let mut lines = String::new();
    for part in 0..label.part {
        if let Some(answer) = saved.get(&PartLabel { part, ..label }) {
            lines += &answer.typed.replace('\n', " ");
        }
        lines.push('\n');
    }
    lines
}
