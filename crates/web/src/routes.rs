//! From addresses to pages, with the limits and headers that every response gets.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Form, Path, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use probset_base::Result;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use crate::fields::Fields;
use crate::reply::{Refusal, Reply};
use crate::served::ServedCourse;
use crate::turns::Turns;
use crate::{Site, lti, staff, student};

pub const MOST_BODY_BYTES: usize = 512 * 1024;

const HEADERS: [(&str, &str); 4] = [
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
];

static USUAL_POLICY: LazyLock<HeaderValue> = LazyLock::new(|| content_policy("'self'", "'none'"));

pub type Shared = State<Arc<Site>>;

/// Each part of the site has a `Router<Arc<Site>>` of its own, which is merged in here.
pub fn router(site: Arc<Site>, turns: Arc<Turns>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/practice", get(practice_problem))
        .route("/assets/{name}", get(asset))
        .merge(student::router(turns))
        .layer(compression())
        .merge(lti::router())
        // No platform may frame the desk, which is merged in below.
        .layer(axum::middleware::map_response_with_state(
            site.clone(),
            lti::allow_framing,
        ))
        .merge(staff::router(site.offices.clone()))
        .fallback(not_found)
        .method_not_allowed_fallback(not_found)
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(axum::middleware::map_response(add_headers))
        .with_state(site)
}

/// Only for what is large enough to be slow on a phone.
fn compression() -> CompressionLayer<impl Predicate> {
    let is_worth_it = DefaultPredicate::new().and(SizeAbove::new(4096));
    CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(is_worth_it)
}

async fn asset(State(site): Shared, Path(name): Path<String>) -> Response {
    let Some(asset) = site.assets.named(&name).cloned() else {
        return not_found(State(site)).await;
    };
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
    ];
    (headers, asset.bytes).into_response()
}

/// A handler that sets one of these headers itself has its way.
async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .entry(HeaderName::from_static(name))
            .or_insert(HeaderValue::from_static(value));
    }
    let policy = response.headers_mut().entry("content-security-policy");
    policy.or_insert_with(|| USUAL_POLICY.clone());
    response
}

/// What a page may load, where its forms may go and who may frame it.
pub fn content_policy(form_action: &str, frame_ancestors: &str) -> HeaderValue {
    let policy = format!(
        "default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; font-src data:; connect-src 'self'; form-action {form_action}; \
         frame-src 'self'; frame-ancestors {frame_ancestors}; base-uri 'none'"
    );
    let strictest = HeaderValue::from_static("default-src 'none'; frame-ancestors 'none'");
    HeaderValue::try_from(policy).unwrap_or(strictest)
}

async fn front_page(State(site): Shared) -> Response {
    respond(site, Fields::default(), |site, _| {
        site.for_anyone(|| match &site.practice {
            Some(practice) => practice.index(&site.printer),
            None => Ok(Refusal::NeedsALink.into()),
        })
    })
    .await
}

async fn practice_problem(State(site): Shared, Form(fields): Form<Fields>) -> Response {
    respond(site, fields, |site, fields| {
        site.for_anyone(|| match &site.practice {
            Some(practice) => practice.problem(&site.printer, fields),
            None => Ok(Refusal::NotFound.into()),
        })
    })
    .await
}

async fn not_found(State(site): Shared) -> Response {
    respond(site, Fields::default(), |site, _| site.not_found()).await
}

/// Runs a handler where it may wait for the disk.
pub async fn respond(
    site: Arc<Site>,
    fields: Fields,
    handle: impl FnOnce(&Site, &Fields) -> Result<Reply> + Send + 'static,
) -> Response {
    let work = move || site.response(handle(&site, &fields), &fields);
    let response = tokio::task::spawn_blocking(work).await;
    response.unwrap_or_else(|_| broken())
}

/// The same for a student's page, which waits for its turn.
pub async fn respond_in_turn(
    site: Arc<Site>,
    turns: &Turns,
    handle: impl FnOnce(&Site) -> Result<Reply> + Send + 'static,
) -> Response {
    let work = move || site.response(handle(&site), &Fields::default());
    turns.take(work).await.unwrap_or_else(|_| broken())
}

/// For when not even a page that says so can be made.
fn broken() -> Response {
    StatusCode::INTERNAL_SERVER_ERROR.into_response()
}

impl Site {
    /// A refusal shows back any answers that were `sent`.
    fn response(&self, outcome: Result<Reply>, sent: &Fields) -> Response {
        let reply = outcome.unwrap_or_else(|error| {
            self.observer.warn(&error);
            Refusal::Broken.into()
        });
        let rules = self.courses.first().map(ServedCourse::rules);
        let printer = rules.as_ref().map_or(&self.printer, |rules| &rules.printer);
        reply.into_response(printer, sent).unwrap_or_else(|error| {
            self.observer.warn(&error);
            broken()
        })
    }
}

/// Each of these checks the link and its allowance of requests, and only then calls `handle`.
impl Site {
    pub(crate) fn for_anyone(&self, handle: impl FnOnce() -> Result<Reply>) -> Result<Reply> {
        self.within_allowance(None, handle)
    }

    pub(crate) fn not_found(&self) -> Result<Reply> {
        self.for_anyone(|| Ok(Refusal::NotFound.into()))
    }

    pub(crate) fn within_allowance(
        &self,
        link: Option<&str>,
        handle: impl FnOnce() -> Result<Reply>,
    ) -> Result<Reply> {
        if !self.limiter.allows(link) {
            return Ok(Refusal::TooFast.into());
        }
        handle()
    }
}
