//! A scene as a LaTeX `picture`: paths as PDF operators and labels as text, so no file or package is needed.

use std::fmt::Write;

use super::escape;
use crate::doc::figure::{Anchor, Colour, Outline, Scene, Shape};

/// How far a Bézier curve's handles reach, in radii, for a quarter of a circle.
const HANDLE: f32 = 0.5523;

pub fn picture(scene: &Scene) -> String {
    let Scene { width, height, font_size, .. } = *scene;
    let mut out = format!(
        "\\setlength{{\\unitlength}}{{1bp}}\\fontsize{{{font_size}}}{{{font_size}}}\\selectfont\n\
         \\begin{{picture}}({width},{height:.1})\n\\put(0,0){{\\pdfliteral{{q 1 0 0 -1 0 {height:.1} cm 1 j\n"
    );
    scene.shapes.iter().for_each(|each| shape(&mut out, each));
    out.push_str("Q}}\n");
    for label in &scene.labels {
        let words = escape(&label.words);
        let set = match label.anchor {
            Anchor::Start => words,
            Anchor::Middle => format!(r"\makebox[0pt]{{{words}}}"),
            Anchor::End => format!(r"\makebox[0pt][r]{{{words}}}"),
            Anchor::Upwards => format!(r"\rotatebox{{90}}{{\smash{{\makebox[0pt]{{{words}}}}}}}"),
        };
        let _ = writeln!(out, r"\put({:.1},{:.1}){{{set}}}", label.at[0], height - label.at[1]);
    }
    out + r"\end{picture}"
}

fn shape(out: &mut String, shape: &Shape) {
    let rgb = |colour: Colour| colour.map(|level| format!("{:.3}", f32::from(level) / 255.0)).join(" ");
    if let Some(fill) = shape.fill {
        let _ = writeln!(out, "{} rg", rgb(fill));
    }
    if let Some(stroke) = shape.stroke {
        let dash: Vec<String> = stroke.dash.iter().map(f32::to_string).collect();
        let _ = writeln!(out, "{} RG {} w [{}] 0 d", rgb(stroke.colour), stroke.width, dash.join(" "));
    }
    match &shape.outline {
        Outline::Open(runs) | Outline::Closed(runs) => {
            for run in runs.iter().filter(|run| !run.is_empty()) {
                for (at, [x, y]) in run.iter().enumerate() {
                    let _ = write!(
                        out,
                        "{x:.1} {y:.1} {}{}",
                        if at == 0 { 'm' } else { 'l' },
                        if at % 100 == 99 { '\n' } else { ' ' }
                    );
                }
                out.push_str(if matches!(shape.outline, Outline::Closed(_)) { "h\n" } else { "\n" });
            }
        }
        Outline::Circles { centres, radius } => {
            centres.iter().for_each(|&centre| circle(out, centre, *radius))
        }
    }
    out.push_str(match (shape.stroke, shape.fill) {
        (Some(_), Some(_)) => "B\n",
        (Some(_), None) => "S\n",
        (None, _) => "f\n",
    });
}

fn circle(out: &mut String, [x, y]: [f32; 2], radius: f32) {
    let _ = write!(out, "{:.2} {y:.2} m", x + radius);
    for [dx, dy] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
        for [along, across] in [[1.0, HANDLE], [HANDLE, 1.0], [0.0, 1.0]] {
            let _ = write!(out, " {:.2} {:.2}", x + along * dx - across * dy, y + along * dy + across * dx);
        }
        out.push_str(" c");
    }
    out.push_str(" h\n");
}
