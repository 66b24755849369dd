//! 2,000 students in the last week of a term, on the loopback address: eleven assignments are
//! released and the twelfth is due. Each load is a fixed number of requests, and stops by itself.

// A benchmark reports by printing.
#![allow(clippy::print_stdout)]

#[path = "../tests/common/course.rs"]
mod course;
#[path = "../tests/common/site.rs"]
mod site;

use std::time::Instant;

use course::{Course, Row};
use site::{Client, Server};

const STUDENTS: usize = 2000;
const RELEASED: usize = 11;
const PROBLEMS_EACH: usize = 5;
const CONNECTIONS: usize = 50;
/// So many parts of the open sheet are saved, and then checked.
const PARTS_EACH: usize = 10;

/// One student's way in, and the key to their open sheet.
struct Student {
    home: String,
    key: Row,
}

/// Makes one request. It is given the number of the pass over the class.
type Request = fn(&mut Client, &Student, usize);

/// Each load's name, and how often it passes over the class.
const LOADS: [(&str, usize, Request); 7] = [
    (
        "The open sheet, on each student's first visit",
        1,
        open_sheet,
    ),
    ("Saves, as the page's script sends them", PARTS_EACH, save),
    ("Checks", PARTS_EACH, check),
    (
        "The open sheet, with those answers and checks",
        10,
        open_sheet,
    ),
    ("The same, compressed as browsers ask", 10, compressed_sheet),
    ("Home pages, with eleven marks and the standing", 10, home),
    (
        "Released sheets with solutions, each on its first visit",
        RELEASED,
        released_sheet,
    ),
];

fn main() {
    let course = a_term();
    let mut server = Server::start(&course, "course.yaml");
    let mut keys = course.keys();
    let students: Vec<Student> = site::homes(&course)
        .into_iter()
        .zip(course::ids(STUDENTS))
        .map(|(home, id)| Student {
            home,
            key: keys.remove(&id).expect("everyone has a key"),
        })
        .collect();
    run(&server, &students, RELEASED, answer_an_earlier_sheet);
    for week in 0..RELEASED {
        course.ok(&format!("release week{week}.yaml"));
    }
    let start = Instant::now();
    home(&mut server.client(), &students[0], 0);
    let seconds = start.elapsed().as_secs_f64();
    println!("The first home page, which reads the work of eleven classes, took {seconds:.1} s.\n");

    println!("| Load | A second | 99th percentile, ms |\n|---|---|---|");
    for (name, passes, request) in LOADS {
        let start = Instant::now();
        let mut times = run(&server, &students, passes, request);
        let rate = times.len() as f64 / start.elapsed().as_secs_f64();
        times.sort_by(f64::total_cmp);
        let slow = times[times.len() * 99 / 100];
        println!("| {name} | {rate:.0} | {:.0} |", 1000.0 * slow);
    }

    server.kill();
    course.grade();
    let answers = course.table("out/hw/results/answers.csv");
    let kept = answers
        .iter()
        .filter(|row| row["verdict"] == "correct")
        .count();
    let sent = STUDENTS * PARTS_EACH;
    println!("\nAfter killing the site, {kept} of {sent} answers were graded.");
    assert_eq!(kept, sent);
}

/// `hw.yaml` is the open assignment. No two have a problem in common.
fn a_term() -> Course {
    let ids = probset_course::Bank::built_in(&probset::BUILT_IN).ids();
    let problems_of = |week: usize| -> Vec<&str> {
        let spread = ids.iter().skip(week).step_by(2 * (RELEASED + 1));
        spread.take(PROBLEMS_EACH).map(String::as_str).collect()
    };
    let course = Course::new(&problems_of(RELEASED), STUDENTS, "");
    let rules =
        "roster: roster.csv\ncategory: homework\ncategories: {homework: {weight: 1, drop: 2}}";
    course.write("course.yaml", rules);
    course.generate();
    for week in 0..RELEASED {
        let problems = problems_of(week).join(", ");
        course.write(
            &format!("week{week}.yaml"),
            format!("title: Week {week}\nproblems: [{problems}]"),
        );
        course.ok(&format!("generate week{week}.yaml --format md"));
    }
    course
}

/// The seconds that each request took, with the students shared out among the connections.
fn run(server: &Server, students: &[Student], passes: usize, request: Request) -> Vec<f64> {
    let on_one_connection = |group: &[Student]| {
        let mut client = server.client();
        let mut times = Vec::new();
        for pass in 0..passes {
            for student in group {
                let start = Instant::now();
                request(&mut client, student, pass);
                times.push(start.elapsed().as_secs_f64());
            }
        }
        times
    };
    std::thread::scope(|scope| {
        let groups = students.chunks(STUDENTS / CONNECTIONS);
        let threads: Vec<_> = groups
            .map(|group| scope.spawn(|| on_one_connection(group)))
            .collect();
        let times = threads.into_iter().map(|thread| thread.join());
        times
            .flat_map(|times| times.expect("every request is met"))
            .collect()
    })
}

fn answer_an_earlier_sheet(client: &mut Client, student: &Student, week: usize) {
    let answers =
        ["1a", "1b", "2a", "2b", "3a", "3b", "4a", "4b", "5a", "5b"].map(|part| (part, "0.5"));
    let reply = client.post(&format!("{}/week{week}", student.home), &answers);
    assert_eq!(reply.map(|reply| reply.status), Some(303));
}

fn save(client: &mut Client, student: &Student, pass: usize) {
    send(client, student, pass, false);
}

fn check(client: &mut Client, student: &Student, pass: usize) {
    send(client, student, pass, true);
}

fn send(client: &mut Client, student: &Student, pass: usize, is_check: bool) {
    let mut marked_parts = student.key.iter().filter(|(_, answer)| !answer.is_empty());
    let (part, answer) = marked_parts.nth(pass).expect("the sheet has enough parts");
    let number = if is_check { "2" } else { "1" };
    let mut fields = vec![
        ("device", "1"),
        ("number", number),
        (part.as_str(), answer.as_str()),
    ];
    fields.extend(is_check.then_some(("check", part.as_str())));
    let reply = client.post(&format!("{}/hw", student.home), &fields);
    assert_eq!(reply.map(|reply| reply.status), Some(200));
}

fn open_sheet(client: &mut Client, student: &Student, _: usize) {
    assert_eq!(client.get(&format!("{}/hw", student.home)).status, 200);
}

fn compressed_sheet(client: &mut Client, student: &Student, _: usize) {
    let page = client.get_compressed(&format!("{}/hw", student.home));
    assert!(page.headers.iter().any(|it| it == "content-encoding: gzip"));
}

fn home(client: &mut Client, student: &Student, _: usize) {
    assert!(client.get(&student.home).body.contains("id=\"standing\""));
}

fn released_sheet(client: &mut Client, student: &Student, week: usize) {
    let page = client.get(&format!("{}/week{week}", student.home));
    assert!(page.body.contains("class=\"total\""));
}
