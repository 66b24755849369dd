//! The addresses under a student's link.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Form, Multipart, Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use probset_base::Result;
use probset_course::site::{MOST_UPLOAD_BYTES, UploadRefusal};

use super::multipart::FormWithFiles;
use super::{AtSheet, Visitor, home};
use crate::Site;
use crate::fields::Fields;
use crate::reply::{Refusal, Reply};
use crate::routes::{MOST_BODY_BYTES, Shared, respond, respond_in_turn};
use crate::turns::Turns;

/// The pieces of an address under `/s/`.
#[derive(serde::Deserialize)]
struct Place {
    token: String,
    sheet: Option<String>,
    file: Option<String>,
}

pub fn router(turns: Arc<Turns>) -> Router<Arc<Site>> {
    let room_for_a_file = DefaultBodyLimit::max(MOST_UPLOAD_BYTES + MOST_BODY_BYTES);
    Router::new()
        .route("/s/{token}", get(page).post(save))
        .route("/s/{token}/{sheet}", get(page).post(save))
        .route(
            "/s/{token}/{sheet}/{file}",
            get(file).post(upload).layer(room_for_a_file),
        )
        .route("/p/{token}/", get(practice_index))
        .route("/p/{token}/practice", get(practice_problem))
        .layer(Extension(turns))
}

async fn page(
    State(site): Shared,
    Extension(turns): Extension<Arc<Turns>>,
    Path(place): Path<Place>,
) -> Response {
    respond_in_turn(site, &turns, move |site| {
        site.for_student(&place.token, place.root(), |visitor| {
            match (&place.sheet, visitor.pass.only) {
                (Some(name), _) => visitor.at_sheet(Some(name), |sheet| sheet.page()),
                (None, Some(_)) => visitor.at_sheet(None, |sheet| Ok(sheet.back_to(None))),
                (None, None) => home::page(visitor),
            }
        })
    })
    .await
}

async fn save(
    State(site): Shared,
    Path(place): Path<Place>,
    Form(fields): Form<Fields>,
) -> Response {
    respond(site, fields, move |site, fields| {
        place.visit(site, |sheet| sheet.save(fields, Vec::new()))
    })
    .await
}

async fn file(State(site): Shared, Path(place): Path<Place>) -> Response {
    respond(site, Fields::default(), move |site, _| {
        place.visit(site, |sheet| match place.file.as_deref() {
            // The page that refuses an upload links back to its own address.
            Some("uploads") | None => Ok(sheet.back_to(None)),
            Some(name) => sheet.file(name),
        })
    })
    .await
}

async fn upload(State(site): Shared, Path(place): Path<Place>, multipart: Multipart) -> Response {
    // Nobody without a link gets to put a large body in the site's memory.
    let has_a_link = {
        let site = site.clone();
        let token = place.token.clone();
        tokio::task::spawn_blocking(move || {
            site.holder_of(&token).is_ok_and(|holder| holder.is_some())
        })
    };
    let form = match has_a_link.await {
        Ok(true) => FormWithFiles::read(multipart).await,
        _ => FormWithFiles::default(),
    };
    let FormWithFiles {
        fields,
        files,
        is_cut_short,
    } = form;
    respond(site, fields, move |site, fields| {
        place.visit(site, |sheet| {
            if is_cut_short {
                return Ok(Refusal::Upload(UploadRefusal::TooLarge).into());
            }
            sheet.save(fields, files)
        })
    })
    .await
}

async fn practice_index(State(site): Shared, Path(token): Path<String>) -> Response {
    respond(site, Fields::default(), move |site, _| {
        site.for_student(&token, "../../", |visitor| visitor.practice_index_page())
    })
    .await
}

async fn practice_problem(
    State(site): Shared,
    Path(token): Path<String>,
    Form(fields): Form<Fields>,
) -> Response {
    respond(site, fields, move |site, fields| {
        site.for_student(&token, "../../", |visitor| visitor.practice_problem(fields))
    })
    .await
}

impl Place {
    /// The way from here up to the site's own address.
    fn root(&self) -> &'static str {
        match (&self.sheet, &self.file) {
            (None, _) => "../",
            (Some(_), None) => "../../",
            (Some(_), Some(_)) => "../../../",
        }
    }

    fn visit(&self, site: &Site, handle: impl FnOnce(&AtSheet) -> Result<Reply>) -> Result<Reply> {
        site.for_student(&self.token, self.root(), |visitor: &Visitor| {
            visitor.at_sheet(self.sheet.as_deref(), handle)
        })
    }
}
