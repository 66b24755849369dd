//! Files in; who, label and typed text out.
