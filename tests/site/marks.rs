//! Released marks, the standing in the course, and requests to look at a part again.

use probset_course::ledger::Ledger;
use probset_course::site::{ReviewReply, reply_to_review};
use probset_course::{Current, Silent, Workspace};

use crate::course::Course;
use crate::site::*;
use crate::{EVERY_KIND, PROBLEM, read, serving, write_overrides};

#[test]
fn no_page_shows_a_mark_before_release_or_an_outdated_one_after() {
    let (course, server, links) = serving(PROBLEM, 3, "");
    let homes = homes(&course);
    let home_shows = |student: usize, score: &str| {
        let page = read(&server, &homes[student]);
        assert!(page.contains(&format!("Homework {score}")), "{page}");
    };
    let both_show = |student: usize, score: &str| {
        let page = read(&server, &links[student]);
        assert!(page.contains(&format!("{score} points")), "{page}");
        home_shows(student, score);
    };
    server.post(&links[0], &[("1a", "7.25")]);
    course.grade();
    assert!(!read(&server, &homes[0]).contains("Marks"));
    course.ok("release hw.yaml");
    both_show(0, "1 of 3");
    assert!(read(&server, &links[2]).contains("0 of 3 No work of yours"));

    write_overrides(&course, "s1,1b,,0.5,,Nearly.\n");
    both_show(0, "1.5 of 3");
    course.submit("s2", [("1a", "7.25"), ("1c", "B")]);
    home_shows(1, "2 of 3");
    course.write("late/s2.txt", "1b: 14.5");
    course.ok("grade hw.yaml late");
    both_show(1, "3 of 3");
    course.edit("problem-bank/own1.yaml", "\"odd\"", "\"even\"");
    course.ok("regrade hw.yaml --apply");
    both_show(1, "2 of 3");
    // Work that comes after its student has seen the keys waits for the instructor.
    course.submit("s3", [("1a", "7.25")]);
    home_shows(2, "Not marked yet");

    write_overrides(&course, "s1,1b,,lots,,\n");
    assert!(read(&server, &homes[0]).contains("working on the marks"));
    assert!(!server.get(&links[0]).body.contains("Telltale"));
}

#[test]
fn a_whole_class_is_summed_up_ahead_and_each_student_gets_their_own_marks() {
    let (course, server, links) = serving(PROBLEM, 20, "");
    let homes = homes(&course);
    for link in links.iter().skip(1).step_by(2) {
        server.post(link, &[("1a", "7.25")]);
    }
    // More than the part is worth, which shows only when this student is marked.
    write_overrides(&course, "s20,1a,,9,,\n");
    course.ok("release hw.yaml");
    read(&server, &homes[0]);
    eventually(|| !course.read("site.log").is_empty());
    let told = course.read("site.log");
    assert!(told.contains("s20"), "{told}");

    for (position, home) in homes[..19].iter().enumerate() {
        let score = format!("Homework {} of 3", position % 2);
        assert!(read(&server, home).contains(&score), "{position}");
    }
    assert!(read(&server, &homes[19]).contains("working on the marks"));
    assert_eq!(course.read("site.log"), told);
}

#[test]
fn a_file_that_was_waiting_at_the_release_did_not_come_after_the_keys() {
    let (course, server, links) = serving(PROBLEM, 1, "");
    course.submit("s1", [("1a", "7.25")]);
    course.ok("release hw.yaml");
    assert!(read(&server, &links[0]).contains("1 of 3 points"));
    assert_eq!(course.grade()["s1"]["status"], "graded");
}

#[test]
fn marks_include_what_was_saved_during_an_extension() {
    let (course, server, links) = serving(PROBLEM, 2, "time_zone: UTC");
    write_overrides(&course, "s2,due,none,,,\n");
    server.post(&links[0], &[("1a", "1")]);
    course.ok("release hw.yaml");
    let end = jiff::Timestamp::now() + jiff::SignedDuration::from_secs(8);
    write_overrides(&course, &format!("s2,due,{},,,\n", end.strftime("%F %T")));
    assert!(read(&server, &links[0]).contains("0 of 3 points"));
    let was_in_time = server.post(&links[1], &[("1a", "7.25")]).status == 303;
    eventually(|| read(&server, &links[1]).contains("Telltale"));
    let expected = format!("{} of 3", u8::from(was_in_time));
    assert!(read(&server, &homes(&course)[1]).contains(&format!("Homework {expected}")));
}

#[test]
fn the_standing_weighs_released_marks_alone() {
    let course = Course::new(&[PROBLEM], 1, "category: homework");
    let rules =
        "categories: {homework: {weight: 40, drop: 1}, exams: {weight: 60}}\nroster: roster.csv\n";
    course.write("course.yaml", rules);
    let assignments = [
        ("hw2", "category: homework", "3"),
        ("hw3", "category: homework", "0"),
        ("unreleased", "category: homework", "0"),
        ("midterm", "category: exams, versions: 2", "1"),
        ("resit", "replaces: midterm, versions: 2", "1.5"),
    ];
    for (name, settings, total) in assignments {
        course.write(
            &format!("{name}.yaml"),
            format!("{{title: The {name}, problems: [own1], {settings}}}"),
        );
        course.ok(&format!("generate {name}.yaml --format md"));
        course.write(
            &format!("{name}.overrides.csv"),
            format!("student,part,score\ns1,total,{total}\n"),
        );
    }
    let server = Server::start(&course, "course.yaml");
    let home = &homes(&course)[0];
    assert!(!read(&server, home).contains("midterm"));
    for name in ["hw2", "hw3", "midterm"] {
        course.ok(&format!("release {name}.yaml"));
    }
    // hw3 is dropped, which leaves 0.4 * 1 + 0.6 * 1/3.
    let page = read(&server, home);
    assert!(
        page.contains("The midterm 1 of 3") && page.contains("in the course 60%"),
        "{page}"
    );
    assert!(page.contains("The hw3 0 of 3 Left out"), "{page}");
    course.ok("release resit.yaml");
    assert!(read(&server, home).contains("in the course 70%"));
    let exam = server.get(&format!("{home}/midterm"));
    assert!(exam.status == 303 && server.get(&format!("{home}/midterm/numbers.csv")).status == 303);
}

#[test]
fn a_score_is_provisional_while_a_written_part_waits() {
    let (course, server, links) = serving(EVERY_KIND, 1, "");
    server.post(&links[0], &[("1a", "0.25"), ("1g", "By induction.")]);
    course.ok("release hw.yaml");
    let home = read(&server, &homes(&course)[0]);
    assert!(
        home.contains("1 of 6 so far") && !home.contains("standing"),
        "{home}"
    );
    assert!(read(&server, &links[0]).contains("1 of 6 points so far"));
}

#[test]
fn a_student_asks_once_about_a_released_part_and_sees_the_reply() {
    let (course, server, links) = serving(PROBLEM, 2, "");
    let ask = |reason| server.post(&links[0], &[("review", "1a"), ("reason", reason)]);
    server.post(&links[0], &[("1a", "7")]);
    assert_eq!(ask("Too soon.").status, 409);
    course.ok("release hw.yaml");
    assert_eq!(
        ["", "<b>I rounded</b>", "<b>I rounded</b>"].map(|reason| ask(reason).status),
        [409, 303, 303]
    );
    assert!(
        ask("And another thing.")
            .body
            .contains("And another thing.")
    );
    let page = server.get(&links[0]).body;
    assert!(page.contains("&lt;b&gt;I rounded") && page.contains("no reply yet"));
    assert!(!read(&server, &links[1]).contains("I rounded"));

    let workspace = Workspace::new(&probset::BUILT_IN, &course.path("hw.yaml"), None);
    let issue = Current::open(&workspace, &Silent).unwrap().issue;
    let ledger = Ledger::open(&course.path("")).unwrap();
    let [review] = &ledger.reviews(issue).unwrap()[..] else {
        panic!("there should be one request");
    };
    let reply = ReviewReply {
        words: "Too far, sorry.".into(),
        who: "lecturer".into(),
        when: jiff::Timestamp::now(),
    };
    reply_to_review(&ledger, issue, review.student, review.part, reply).unwrap();
    assert!(read(&server, &links[0]).contains("Too far, sorry."));
    assert!(read(&server, &homes(&course)[0]).contains("about 1a has a reply"));
}
