//! The whole class's sheets as one PDF for the printer.

use std::collections::HashMap;
use std::io::Write;

use lopdf::content::{Content, Operation};
use lopdf::{Document, Object, ObjectId, dictionary};

use crate::base::{Error, Result};

const CATALOGUE: ObjectId = (1, 0);
const PAGE_TREE: ObjectId = (2, 0);

/// Joins PDFs as they come. Only the place of each object is kept, so a large class needs little memory.
pub struct ClassPdf<W> {
    out: W,
    written: usize,
    /// Where each object starts, by its number less one.
    offsets: Vec<usize>,
    pages: Vec<ObjectId>,
}

impl<W: Write> ClassPdf<W> {
    pub fn new(out: W) -> Result<Self> {
        let mut class = Self { out, written: 0, offsets: vec![0; 2], pages: Vec::new() };
        class.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")?;
        Ok(class)
    }

    /// Adds one student's PDF, and a blank page if the next student would otherwise start on its back.
    pub fn add(&mut self, pdf: &[u8]) -> Result<()> {
        let mut sheet = Document::load_mem(pdf).map_err(failure)?;
        let pages: Vec<ObjectId> = sheet.page_iter().collect();
        let mut copier =
            Copier { first_number: self.offsets.len() + 1, numbers: HashMap::new(), found: Vec::new() };
        self.pages.extend(pages.iter().map(|&page| copier.renumber(page)));
        let mut size = Object::Null;
        let mut done = 0;
        while let Some(&id) = copier.found.get(done) {
            let mut object = sheet.objects.remove(&id).unwrap_or(Object::Null);
            let is_page = done < pages.len();
            if is_page {
                let page = object.as_dict_mut().map_err(failure)?;
                page.remove(b"Parent");
                page.remove(b"StructParents");
                size = page.get(b"MediaBox").map_err(failure)?.clone();
            }
            copier.renumber_within(&mut object);
            if is_page {
                object.as_dict_mut().map_err(failure)?.set("Parent", PAGE_TREE);
            }
            self.append(object)?;
            done += 1;
        }
        if pages.len() % 2 == 1 {
            let blank = dictionary! { "Type" => "Page", "Parent" => PAGE_TREE, "MediaBox" => size, "Resources" => dictionary! {} };
            let id = self.append(blank.into())?;
            self.pages.push(id);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<W> {
        let kids: Vec<Object> = self.pages.iter().map(|&page| page.into()).collect();
        self.put(
            PAGE_TREE,
            dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids }.into(),
        )?;
        let preferences = dictionary! { "Duplex" => "DuplexFlipLongEdge" };
        self.put(
            CATALOGUE,
            dictionary! { "Type" => "Catalog", "Pages" => PAGE_TREE, "ViewerPreferences" => preferences }
                .into(),
        )?;
        let (table_start, size) = (self.written, self.offsets.len() + 1);
        self.write(format!("xref\n0 {size}\n0000000000 65535 f \n").as_bytes())?;
        for offset in std::mem::take(&mut self.offsets) {
            self.write(format!("{offset:010} 00000 n \n").as_bytes())?;
        }
        self.write(
            format!("trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{table_start}\n%%EOF\n").as_bytes(),
        )?;
        self.out.flush().map_err(failure)?;
        Ok(self.out)
    }

    fn append(&mut self, object: Object) -> Result<ObjectId> {
        self.offsets.push(0);
        let id = (self.offsets.len() as u32, 0);
        self.put(id, object).map(|()| id)
    }

    fn put(&mut self, (number, _): ObjectId, object: Object) -> Result<()> {
        self.offsets[number as usize - 1] = self.written;
        self.write(format!("{number} 0 obj\n").as_bytes())?;
        // lopdf writes a lone object only as the operand of an operator, which has the same syntax.
        let body = Content { operations: vec![Operation::new("\nendobj\n", vec![object])] };
        self.write(&body.encode().map_err(failure)?)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.written += bytes.len();
        self.out.write_all(bytes).map_err(failure)
    }
}

/// Numbers a sheet's objects in the order in which its pages lead to them.
struct Copier {
    first_number: usize,
    numbers: HashMap<ObjectId, ObjectId>,
    found: Vec<ObjectId>,
}

impl Copier {
    fn renumber(&mut self, id: ObjectId) -> ObjectId {
        *self.numbers.entry(id).or_insert_with(|| {
            self.found.push(id);
            ((self.first_number + self.found.len() - 1) as u32, 0)
        })
    }

    fn renumber_within(&mut self, object: &mut Object) {
        match object {
            Object::Reference(id) => *id = self.renumber(*id),
            Object::Array(items) => items.iter_mut().for_each(|item| self.renumber_within(item)),
            Object::Dictionary(entries) | Object::Stream(lopdf::Stream { dict: entries, .. }) => {
                entries.iter_mut().for_each(|(_, value)| self.renumber_within(value));
            }
            _ => {}
        }
    }
}

fn failure(error: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot join the sheets into one PDF: {error}"))
}
