//! Sheets, figures and one writer per format. Escaping happens here, once.
