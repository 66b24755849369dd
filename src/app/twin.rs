//! A practice twin of an assignment: the same problems with other numbers, and their solutions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::handouts::{write_data_files, write_printed};
use super::{Observer, Workspace};
use crate::base::{Error, Result, StudentId, remove};
use crate::course::{Assigned, Homework, ProblemSet};
use crate::doc::{Format, Text, WorkedProblem};
use crate::mark::{Verdict, mark};
use crate::problem::{Problem, Rules, Seed, Variant};

/// An answer that is the same on this many variants is taken to be the same on all.
const TRIES: usize = 30;
const WITHHELD: &str = "withheld, as it is also the answer on your homework";

/// Gives the folder that it wrote.
pub fn twin(workspace: &Workspace, formats: &[Format], observer: &dyn Observer) -> Result<PathBuf> {
    let _lock = workspace.lock(observer)?;
    let issued = workspace.issued()?;
    let (set, printer) = (&issued.set, workspace.printer(&issued.set)?);
    let fixed: BTreeMap<&String, Vec<bool>> =
        set.problems.iter().map(|(id, problem)| Ok((id, fixed_parts(problem)?))).collect::<Result<_>>()?;
    for (id, _) in fixed.iter().filter(|(_, parts)| parts.contains(&true)) {
        observer.warn(&Error::new(format!("`{id}` has an answer that is the same on every sheet, so that answer and the solution are left out")));
    }
    observer.begin("Drawing", issued.students.len());
    issued.record.each_homework(
        &issued.students,
        |enrolment, real| {
            let (twin, shared) = draw(set, &enrolment.student.id, &real, &fixed)?;
            let mut solutions = set.solutions(&enrolment.student, &twin)?;
            solutions.problems.iter_mut().zip(&shared).for_each(|(worked, shared)| withhold(worked, shared));
            let sheet = &mut solutions.sheet;
            (sheet.name, sheet.title, sheet.due) =
                (format!("{}-practice", sheet.name), format!("{}: practice", sheet.title), None);
            let folder = workspace.practice(&enrolment.student.id);
            remove(&folder)?;
            for &format in formats {
                write_printed(&folder, printer.sheet(&solutions.sheet, format)?)?;
                write_printed(&folder, printer.solutions(&solutions, format)?)?;
            }
            observer.advance();
            write_data_files(&folder, set, &twin)
        },
        |_, ()| Ok(()),
    )?;
    Ok(workspace.out.join("practice"))
}

/// The parts whose answer does not depend on the numbers, such as most formulas.
fn fixed_parts(problem: &Problem) -> Result<Vec<bool>> {
    let answers = |seed| {
        problem.variant(&Seed::numbered(seed as u64), &Rules::default()).map(|own| own.unshuffled_keys())
    };
    let all: Vec<Vec<String>> = (1..=TRIES).map(answers).collect::<Result<_>>()?;
    let is_fixed = |part: usize| {
        problem.parts[part].answer.is_some() && all.iter().all(|keys| keys[part] == all[0][part])
    };
    Ok((0..problem.parts.len()).map(is_fixed).collect())
}

/// The twin, and for each of its parts whether its answer would give away the real one.
fn draw(
    set: &ProblemSet,
    student: &StudentId,
    real: &Homework,
    fixed: &BTreeMap<&String, Vec<bool>>,
) -> Result<(Homework, Vec<Vec<bool>>)> {
    let seed = Seed::new(&set.settings.seed).child("twin").child(&set.settings.name).child(student.as_str());
    let (mut problems, mut shared) = (Vec::new(), Vec::new());
    for (at, (own, slot)) in real.problems.iter().zip(&set.settings.slots).enumerate() {
        let (problem, fixed) = (set.problem(&own.id)?, &fixed[&own.id]);
        for attempt in 1..=TRIES {
            let variant =
                problem.variant(&seed.child(at.to_string()).child(attempt.to_string()), &set.rules(slot))?;
            let passing = passing_parts(problem, &variant, &own.variant, fixed);
            if passing == *fixed || attempt == TRIES {
                problems.push(Assigned { id: own.id.clone(), variant });
                shared.push(passing);
                break;
            }
        }
    }
    // A code of its own keeps practice answers from being graded as the real ones.
    Ok((Homework { code: format!("{}-practice", set.settings.name), problems }, shared))
}

/// A choice that varies is left to chance: avoiding the real option would point to it.
fn passing_parts(problem: &Problem, twin: &Variant, real: &Variant, fixed: &[bool]) -> Vec<bool> {
    let keys = twin.shown_keys();
    let passes = |part: usize| {
        let typed: Vec<&str> = (0..=part).map(|at| if at == part { &*keys[part] } else { "" }).collect();
        !problem.parts[part].kind.is_choice() && mark(&real.key, &typed)[part].verdict == Verdict::Correct
    };
    (0..keys.len()).map(|part| fixed[part] || passes(part)).collect()
}

fn withhold(worked: &mut WorkedProblem, shared: &[bool]) {
    for (key, _) in worked.keys.iter_mut().zip(shared).filter(|(_, shared)| **shared) {
        *key = WITHHELD.into();
        (worked.solution, worked.pictures) = (Text::default(), Vec::new());
    }
}
