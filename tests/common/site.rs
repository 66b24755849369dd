//! A running `probset serve` on a free port of the loopback address, and a plain HTTP client.

// Each test target uses its own share of this.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

use crate::course::Course;

/// The running site, which is killed when this is dropped.
pub struct Server {
    child: Child,
    output: BufReader<ChildStdout>,
    /// Such as `127.0.0.1:40123`.
    pub address: String,
    printed: String,
}

/// What the site answered, without its date, so that two can be compared.
#[derive(Debug, PartialEq)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<String>,
    pub body: String,
}

/// One connection, kept open from request to request.
pub struct Client(BufReader<TcpStream>);

impl Server {
    pub fn start(course: &Course, arguments: &str) -> Self {
        Self::start_on(course, 0, arguments)
    }

    pub fn start_on(course: &Course, port: u16, arguments: &str) -> Self {
        Self::run(
            course,
            course.command(format!("serve --port {port} {arguments}").trim()),
        )
    }

    /// `command` is a `serve` of the course.
    pub fn run(course: &Course, mut command: std::process::Command) -> Self {
        let log = std::fs::File::create(course.path("site.log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut printed = String::new();
        while !printed.contains("Serving") {
            let length = output.read_line(&mut printed).unwrap();
            assert!(length > 0, "{}", course.read("site.log"));
        }
        let (_, after_scheme) = printed.split_once("http://").unwrap();
        let address = after_scheme.split(' ').next().unwrap().to_owned();
        Self {
            child,
            output,
            address,
            printed,
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn client(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        Client(BufReader::new(stream))
    }

    pub fn get(&self, path: &str) -> Response {
        self.client().get(path)
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Response {
        self.client().post(path, fields).unwrap()
    }

    /// Asks it to stop, with a signal such as `-INT`, and waits until it has.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        let line = format!("kill {signal} {}", self.child.id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &line])
            .status();
        assert!(sent.unwrap().success());
        self.child.wait().unwrap()
    }

    /// Kills it without warning, and gives all that it wrote to standard output.
    pub fn kill(&mut self) -> String {
        let _ = self.child.kill();
        self.child.wait().unwrap();
        self.output.read_to_string(&mut self.printed).unwrap();
        self.printed.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Client {
    pub fn get(&mut self, path: &str) -> Response {
        self.send("GET", path, "").unwrap()
    }

    /// Asks for it as a browser does. A compressed body is received and thrown away.
    pub fn get_compressed(&mut self, path: &str) -> Response {
        self.request("GET", path, "Accept-Encoding: gzip\r\n", b"")
            .unwrap()
    }

    /// `None` if the connection broke.
    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Option<Response> {
        let form = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        self.send("POST", path, &form)
    }

    fn send(&mut self, method: &str, path: &str, body: &str) -> Option<Response> {
        let kind = "Content-Type: application/x-www-form-urlencoded\r\n";
        self.request(method, path, kind, body.as_bytes())
    }

    /// Each of the `headers` ends with a line break.
    pub fn request(
        &mut self,
        method: &str,
        path: &str,
        headers: &str,
        body: &[u8],
    ) -> Option<Response> {
        let head = format!(
            "{method} {path} HTTP/1.1\r\nHost: site\r\n{headers}Content-Length: {}\r\n\r\n",
            body.len()
        );
        self.0
            .get_mut()
            .write_all(&[head.as_bytes(), body].concat())
            .ok()?;
        self.receive()
    }

    fn receive(&mut self) -> Option<Response> {
        let lines = self
            .0
            .by_ref()
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty());
        let headers: Vec<String> = lines.filter(|line| !line.starts_with("date:")).collect();
        let length = headers
            .iter()
            .find_map(|line| line.strip_prefix("content-length: "));
        let body = match length {
            Some(length) => self.bytes(length.parse().ok()?)?,
            None => self.skip_chunks().map(|()| Vec::new())?,
        };
        Some(Response {
            status: headers[0].split(' ').nth(1)?.parse().ok()?,
            headers,
            body: String::from_utf8_lossy(&body).into_owned(),
        })
    }

    fn bytes(&mut self, length: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Each has its length on the line before it, and a line break after it.
    fn skip_chunks(&mut self) -> Option<()> {
        loop {
            let line = self.0.by_ref().lines().next()?.ok()?;
            let length = usize::from_str_radix(&line, 16).ok()?;
            self.bytes(length + 2)?;
            if length == 0 {
                return Some(());
            }
        }
    }
}

pub fn path_of(link: &str) -> String {
    format!("/{}", link.trim().splitn(4, '/').last().unwrap())
}

/// The path of each student's link, in the order of the roster.
pub fn links(course: &Course) -> Vec<String> {
    course
        .table("out/hw/private/links.csv")
        .iter()
        .map(|row| path_of(&row["link"]))
        .collect()
}

pub fn instructor_link(course: &Course) -> String {
    path_of(&course.read("out/hw/private/instructor-link.txt"))
}

/// The path of each student's home page, in the order of the roster.
pub fn homes(course: &Course) -> Vec<String> {
    let rows = course.table("out/private/links.csv");
    rows.iter().map(|row| path_of(&row["link"])).collect()
}

/// Waits for something that the site does by itself.
#[track_caller]
pub fn eventually(has_happened: impl Fn() -> bool) {
    for _ in 0..1200 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    panic!("it did not happen");
}

/// Sends a file for a written part, under a name and a type that must not be believed.
pub fn upload(server: &Server, link: &str, part: &str, bytes: &[u8]) -> Option<Response> {
    let head = format!(
        "--cut\r\nContent-Disposition: form-data; name=\"file-{part}\"; filename=\"x.html\"\r\n\
         Content-Type: text/html\r\n\r\n"
    );
    let body = [head.as_bytes(), bytes, b"\r\n--cut--\r\n"].concat();
    let kind = "Content-Type: multipart/form-data; boundary=cut\r\n";
    server
        .client()
        .request("POST", &format!("{link}/uploads"), kind, &body)
}
