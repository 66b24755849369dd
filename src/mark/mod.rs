//! Keys, the answer reader and the one marker.
