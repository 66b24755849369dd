//! Typst markup. Words are written as string literals, in which nothing is markup.

use std::fmt::Write;

use super::{Attachments, Shown, code_lines, plain};
use crate::doc::Text;
use crate::doc::figure::Size;
use crate::doc::text::{Align, Block, Cell, Grid, Inline, Panel, Placed};

pub fn text(text: &Text, attachments: &mut Attachments) -> String {
    blocks(text.blocks(), attachments)
}

pub fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', r"\\").replace('"', "\\\""))
}

pub fn escape(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("#{};", quoted(words)) }
}

fn blocks(blocks: &[Block], attachments: &mut Attachments) -> String {
    blocks.iter().map(|each| block(each, attachments)).collect::<Vec<_>>().join("\n\n")
}

fn block(block: &Block, attachments: &mut Attachments) -> String {
    match block {
        Block::Paragraph(line) => inlines(line),
        Block::Heading(line) => format!("#heading(level:2)[{}];", inlines(line)),
        Block::Display(formula) => formula.typst().to_owned(),
        Block::List { first, items } => {
            let items: String =
                items.iter().map(|item| format!("[{}],", blocks(item, attachments))).collect();
            first.map_or_else(|| format!("#list({items});"), |first| format!("#enum(start:{first},{items});"))
        }
        Block::Quote(body) => format!("#quote(block:true)[{}];", blocks(body, attachments)),
        Block::Code(code) => {
            let (lines, size) = code_lines(code);
            let code = quoted(&lines.join("\n"));
            format!(
                "#align(center,block(breakable:{},text({size:.1}pt,raw(block:true,{code}))));",
                lines.len() > 30
            )
        }
        Block::Table(grid) => {
            let bands = grid.bands().into_iter();
            bands
                .map(|band| side_by_side(band.iter().map(|panel| table(grid, panel)).collect(), 2.5))
                .collect()
        }
        Block::Pictures(pictures) => {
            let size = attachments.size_among(pictures);
            let drawn: Vec<String> =
                pictures.iter().map(|placed| picture(placed, size, attachments)).collect();
            drawn.chunks(2).map(|pair| side_by_side(pair.to_vec(), 1.0)).collect()
        }
    }
}

fn side_by_side(items: Vec<String>, gap: f32) -> String {
    let body = match &items[..] {
        [only] => only.clone(),
        _ => format!("stack(dir:ltr,spacing:{gap}em,{})", items.join(",")),
    };
    format!("#align(center,block(breakable:false,spacing:1.2em,{body}));")
}

fn inlines(line: &[Inline]) -> String {
    let mut out = String::new();
    for run in line.chunk_by(|a, b| matches!((a, b), (Inline::Words(_), Inline::Words(_)))) {
        let _ = match &run[0] {
            Inline::Words(_) => out.write_str(&escape(&plain::inlines(run))),
            Inline::Maths(formula) => out.write_str(formula.typst()),
            Inline::Emphasis(body) => write!(out, "#emph[{}];", inlines(body)),
            Inline::Strong(body) => write!(out, "#strong[{}];", inlines(body)),
            Inline::Code(code) => write!(out, "#raw({});", quoted(&plain::inlines(code))),
            Inline::Link { address, body } => write!(out, "#link({})[{}];", quoted(address), inlines(body)),
            Inline::Break => out.write_str("#linebreak();"),
            Inline::Hole(_) => Ok(()),
        };
    }
    out
}

fn table(grid: &Grid, panel: &Panel) -> String {
    let (mut widths, mut aligns) = (String::new(), String::new());
    for column in panel.columns.iter().map(|&at| &grid.columns[at]) {
        widths.push_str(&if column.wraps {
            format!("{:.1}em,", column.width + 1.1)
        } else {
            "auto,".to_owned()
        });
        aligns.push_str(match column.align {
            Align::Left => "left,",
            Align::Centre => "center,",
            Align::Right => "right,",
        });
    }
    let row = |cells: &[Cell]| -> String {
        let cell = |Cell { content, pad }: &Cell| match inlines(content) {
            content if *pad > 0.0 => format!("[{content}#h({pad:.3}em)],"),
            content => format!("[{content}],"),
        };
        panel.columns.iter().map(|&at| cell(&cells[at])).collect()
    };
    let (heavy, light) = ("table.hline(stroke:0.8pt),", "table.hline(stroke:0.4pt),");
    let mut out = format!("table(columns:({widths}),align:({aligns}),{heavy}");
    if !grid.header.is_empty() {
        let _ = write!(out, "table.header(repeat:false,{}),{light}", row(&grid.header));
    }
    for at in panel.rows.clone() {
        out.extend([if grid.rules_before.contains(&at) { light } else { "" }, &row(&grid.rows[at])]);
    }
    out + heavy + ")"
}

fn picture(placed: &Placed, size: Size, attachments: &mut Attachments) -> String {
    let description = plain::inlines(&placed.description);
    let alt = quoted(&description);
    match attachments.show(placed, size) {
        Shown::Drawing(scene) => {
            let file = attachments.attach("svg", scene.svg(&description).into_bytes());
            format!(r#"image("{file}",width:{}pt,alt:{alt})"#, scene.width)
        }
        Shown::Image(kind, bytes) => {
            let (file, [width, height]) =
                (attachments.attach(kind.extension(), bytes.to_vec()), size.largest_image());
            let fitting = format!("calc.min({width}pt,own.width/own.height*{height}pt)");
            format!(
                r#"context{{let own=measure(image("{file}"));image("{file}",width:{fitting},alt:{alt})}}"#
            )
        }
        Shown::Missing => format!("emph({alt})"),
    }
}
