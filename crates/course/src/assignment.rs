//! An assignment file, checked and with the course's defaults filled in.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use probset_base::yaml::Located;
use probset_base::{Error, Place, Points, Result, Source, Student};
use probset_problem::{Problem, Rules};

use crate::batches::map_in_parallel;
use crate::policy::{OTHER_SECTIONS, SectionDeadline};
use crate::rule_file::{ProblemKeys, RuleFile, TextOr, WithDefaults};
use crate::{Bank, BuiltIn, Course, Policy, Sharing, Slot, Written, some_of};

/// About 100 bits, if the characters were picked at random.
const SHORTEST_SAFE_SEED: usize = 20;
/// A version is known by one letter.
const MOST_VERSIONS: usize = 26;

/// An assignment file as it is now.
#[derive(Debug, Clone)]
pub struct Assignment {
    pub source: Source,
    pub roster: PathBuf,
    pub policy: Policy,
    pub rules: Rules,
    pub sharing: Sharing,
    pub slots: Vec<Located<Slot>>,
    /// Whether it has a `category`, if only `none`.
    pub(crate) names_a_category: bool,
    pub(crate) groups_place: Option<Place>,
    pub(crate) replaces_place: Option<Place>,
    due_place: Option<Place>,
    /// One for each of the policy's deadlines for a section.
    section_places: Vec<Place>,
    seed: Option<Written>,
    bank: Bank,
}

impl Assignment {
    pub fn read(built_in: &'static BuiltIn, path: &Path) -> Result<Self> {
        if Course::is_named_by(path) {
            let message = format!("{} holds the course's rules", path.display());
            return Err(Error::new(message).help(
                "name an assignment, such as hw1.yaml; if this is one, give it another name",
            ));
        }
        Self::parse(
            built_in,
            probset_files::read_source(path)?,
            path.parent().unwrap_or(Path::new("")),
        )
    }

    /// `folder` is where `course.yaml`, the roster and the course's own problems are looked for.
    pub fn parse(built_in: &'static BuiltIn, source: Source, folder: &Path) -> Result<Self> {
        Self::in_course(&Course::read(built_in, folder)?, source)
    }

    pub fn in_course(course: &Course, source: Source) -> Result<Self> {
        let own = RuleFile::parse(source)?;
        if let Some((key, place)) = own.first_course_key() {
            let error = place.error(format!("`{key}` is about the whole course"));
            return Err(error.help("move it to course.yaml"));
        }
        let files = WithDefaults {
            own: &own,
            course: &course.file,
        };
        let Some((roster, _)) = files.find(|keys| &keys.roster) else {
            let error = own.source.line(1).error("this assignment has no `roster`");
            return Err(error.help("add `roster: roster.csv`, here or in course.yaml"));
        };
        let due = files.find(|keys| &keys.due);
        let replaces = own.keys.replaces.as_ref();
        Ok(Self {
            roster: course.folder.join(roster.text()),
            policy: Policy::from_files(files, &course.weighting.categories)?,
            rules: Rules {
                routes: files.value(|keys| &keys.routes),
                carry: files.value(|keys| &keys.carry).unwrap_or_default(),
                ..language_rules(course, files)?
            },
            sharing: sharing(files)?,
            slots: slots(&own)?,
            names_a_category: files.find(|keys| &keys.category).is_some(),
            groups_place: files.text(|keys| &keys.groups).map(|(_, place)| place),
            replaces_place: replaces.map(|name| name.place(&own.source)),
            due_place: due.map(|(due, source)| source.place(due.bytes.clone())),
            section_places: section_places(files),
            seed: files.find(|keys| &keys.seed).map(|(seed, source)| Written {
                text: seed.text().to_owned(),
                place: seed.place(source),
            }),
            bank: Bank::of_course(course.built_in, &course.folder),
            source: own.source.clone(),
        })
    }

    pub fn bank(&self) -> &Bank {
        &self.bank
    }

    pub fn seed(&self) -> Option<&str> {
        self.seed.as_ref().map(|seed| seed.text.as_str())
    }

    pub fn weak_seed_warning(&self) -> Option<Error> {
        let seed = self
            .seed
            .as_ref()
            .filter(|seed| seed.text.len() < SHORTEST_SAFE_SEED)?;
        let warning = seed
            .place
            .error("this seed is short enough to guess, and it gives away every key");
        Some(warning.help("remove the line, and a secret seed is made and kept in the record"))
    }

    /// Every problem that it names, as the bank has it now.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        let mut named = Vec::new();
        for slot in &self.slots {
            for id in slot.value.problem_ids() {
                if named.iter().all(|(known, _)| *known != id) {
                    named.push((id, slot));
                }
            }
        }
        map_in_parallel(&named, |(id, slot)| {
            self.bank.load(id).map_err(|error| match error.place {
                Some(_) => error,
                None => error.at(self.source.place(slot.bytes.clone())),
            })
        })
    }

    /// Refuses a deadline for a section that nobody is in, and a student who has none.
    pub fn check_sections(&self, roster: &[Student]) -> Result<()> {
        let deadlines = &self.policy.section_deadlines;
        let Some(due) = self.due_place.as_ref().filter(|_| !deadlines.is_empty()) else {
            return Ok(());
        };
        let sections = roster
            .iter()
            .filter_map(|student| student.section.as_deref());
        let sections: BTreeSet<&str> = sections.collect();
        let is_known =
            |deadline: &SectionDeadline| sections.iter().any(|name| deadline.is_for(name));
        if let Some(unknown) = deadlines.iter().position(|deadline| !is_known(deadline)) {
            let name = &deadlines[unknown].section;
            let remedy = if sections.is_empty() {
                "give the roster a column headed `section`".to_owned()
            } else {
                format!("its sections are {}", some_of(&sections))
            };
            let message = format!("nobody on the roster is in section `{name}`");
            return Err(self.section_places[unknown].error(message).help(remedy));
        }
        let has_deadline = |student: &&Student| {
            let section = student.section.as_deref().unwrap_or_default();
            self.policy.due.is_some() || deadlines.iter().any(|deadline| deadline.is_for(section))
        };
        let Some(student) = roster.iter().find(|student| !has_deadline(student)) else {
            return Ok(());
        };
        let message = match &student.section {
            Some(section) => format!("section `{section}` has no deadline"),
            None => format!("{} is in no section, and so has no deadline", student.id),
        };
        Err(due.error(message).help(format!(
            "give each section one, or add `{OTHER_SECTIONS}:` with a deadline for the rest"
        )))
    }
}

fn section_places(files: WithDefaults) -> Vec<Place> {
    let Some((
        Located {
            value: TextOr::Map(by_section),
            ..
        },
        source,
    )) = files.find(|keys| &keys.due)
    else {
        return Vec::new();
    };
    let named = by_section
        .iter()
        .filter(|(section, _)| *section != OTHER_SECTIONS);
    named.map(|(_, time)| time.place(source)).collect()
}

/// The decimal mark and the words by which answers are read.
fn language_rules(course: &Course, files: WithDefaults) -> Result<Rules> {
    Ok(match course.catalogue_named_in(files)? {
        Some(catalogue) => Rules::in_language(&catalogue),
        None => Rules {
            decimal_mark: files.value(|keys| &keys.decimal_mark).unwrap_or_default(),
            ..Rules::default()
        },
    })
}

fn sharing(files: WithDefaults) -> Result<Sharing> {
    let groups = files.text(|keys| &keys.groups);
    let Some((count, place)) = files.text(|keys| &keys.versions) else {
        return Ok(groups.map_or(Sharing::Nobody, |(column, _)| {
            Sharing::Groups(column.into())
        }));
    };
    if groups.is_some() {
        let error = place.error("a paper exam in `versions` cannot be set for `groups`");
        return Err(error.help("give this assignment `groups: none` or `versions: none`"));
    }
    match count.parse() {
        Ok(count @ 1..=MOST_VERSIONS) => Ok(Sharing::Versions(count)),
        _ => Err(place.error(format!(
            "`versions` is a whole number from 1 to {MOST_VERSIONS}"
        ))),
    }
}

fn slots(file: &RuleFile) -> Result<Vec<Located<Slot>>> {
    let Some(entries) = &file.keys.problems else {
        let error = file
            .source
            .line(1)
            .error("this assignment has no `problems`");
        return Err(error.help("`probset list` shows those that are built in"));
    };
    if entries.value.is_empty() {
        return Err(file
            .place_of(entries)
            .error("an assignment needs at least one problem"));
    }
    let mut slots = Vec::new();
    for entry in &entries.value {
        let place = file.place_of(entry);
        let (slot, count) = match &entry.value {
            TextOr::Text(id) => {
                let keys = ProblemKeys {
                    only: Some(id.clone()),
                    ..ProblemKeys::default()
                };
                (slot(&keys, &place)?, 1)
            }
            TextOr::Map(keys) => (slot(keys, &place)?, count(keys, &place)?),
        };
        // Each slot picks a problem that the student does not have yet.
        let located = Located {
            value: slot,
            bytes: entry.bytes.clone(),
        };
        slots.extend(std::iter::repeat_n(located, count));
    }
    Ok(slots)
}

fn slot(keys: &ProblemKeys, place: &Place) -> Result<Slot> {
    let choices = match (&keys.only, &keys.pick) {
        (Some(id), None) => vec![id.clone()],
        (None, Some(ids)) if !ids.is_empty() => ids.clone(),
        _ => {
            return Err(place.error("give either `use:` with one id or `pick:` with a list of ids"));
        }
    };
    let points = keys.points.as_ref();
    let points = points
        .map(|points| points.parse(&place.source))
        .transpose()?;
    if points == Some(Points::ZERO) {
        return Err(place.error("a problem must be worth more than 0 points"));
    }
    Ok(Slot {
        choices,
        points,
        parts: match &keys.parts {
            Some(parts) => part_letters(parts, place)?,
            None => Vec::new(),
        },
        is_bonus: keys.bonus,
    })
}

/// In the order of the alphabet, since a part may rest on those before it.
fn part_letters(parts: &[String], place: &Place) -> Result<Vec<char>> {
    let letter = |part: &String| {
        let letter = part.to_ascii_lowercase().parse().ok();
        letter.filter(char::is_ascii_lowercase)
    };
    match parts.iter().map(letter).collect::<Option<BTreeSet<char>>>() {
        Some(letters) if !letters.is_empty() => Ok(letters.into_iter().collect()),
        _ => Err(place.error("`parts` is a list of letters, such as `[a, b]`")),
    }
}

fn count(keys: &ProblemKeys, place: &Place) -> Result<usize> {
    let Some(count) = keys.count else {
        return Ok(1);
    };
    let Some(pick) = &keys.pick else {
        let error = place.error("`count` goes with `pick`");
        return Err(error.help("to set one problem twice, list it twice"));
    };
    let different = pick.iter().collect::<BTreeSet<_>>().len();
    if !(1..=different).contains(&count) {
        let message = format!("`count` must be from 1 to {different}, the number of problems");
        return Err(place.error(message));
    }
    Ok(count)
}
