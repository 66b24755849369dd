//! What the docs say of the source.

use std::path::Path;

use regex::Regex;

fn files(folder: &str, extension: &str) -> Vec<(std::path::PathBuf, String)> {
    let entries = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let paths = entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|own| own == extension));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn modules_use_one_another_only_as_the_architecture_says() {
    let architecture = &files("docs/architecture.md", "md")[0].1;
    let (used, printing) =
        (Regex::new(r"crate::(\w+)").unwrap(), Regex::new(r"\be?print(ln)?!|process::exit").unwrap());
    let rows: Vec<Vec<&str>> = architecture
        .lines()
        .take_while(|line| !line.starts_with("## "))
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').collect())
        .collect();
    assert_eq!(rows.len(), files("src/lib.rs", "rs")[0].1.matches("pub mod").count());
    for row in rows {
        let module = row[1].trim().trim_matches('`');
        for (path, source) in files(&format!("src/{module}"), "rs") {
            for other in used.captures_iter(&source).map(|found| found[1].to_owned()) {
                let allowed = other == module
                    || other == "base"
                    || row[3].contains(&format!("`{other}`"))
                    || row[3].contains("all");
                assert!(allowed && (other != "cli" || module == "cli"), "{} uses {other}", path.display());
            }
            assert!(module == "cli" || !printing.is_match(&source), "{} prints", path.display());
        }
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let (link, code) =
        (Regex::new(r"\]\(([^)#:]+)[)#]").unwrap(), Regex::new(r"(?s)```.*?```|`[^`\n]*`").unwrap());
    for (path, page) in files("docs", "md").into_iter().chain(files("README.md", "md")) {
        for found in link.captures_iter(&code.replace_all(&page, "")) {
            assert!(path.with_file_name(&found[1]).exists(), "{} links to {}", path.display(), &found[1]);
        }
    }
}
